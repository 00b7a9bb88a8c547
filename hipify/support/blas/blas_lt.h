// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* hipBLASLt includes hipBLAS, which has to be set up first. */
#ifndef HIPIFY_SUPPORT_BLAS_LT_H
#define HIPIFY_SUPPORT_BLAS_LT_H

#include <hipblaslt/hipblaslt.h>
#include "blas.h"

#endif
