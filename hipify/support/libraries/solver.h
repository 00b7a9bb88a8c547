// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* hipSOLVER. Programs count on cuSOLVER's headers to declare cuBLAS, which hipSOLVER's do not. */
#ifndef HIPIFY_SUPPORT_SOLVER_H
#define HIPIFY_SUPPORT_SOLVER_H

#include <hipsolver/hipsolver.h>
#include <stdio.h>
#include "blas.h"

#endif
