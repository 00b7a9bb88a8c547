// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* cusolverSp.h declares cuSPARSE as well. */
#ifndef HIPIFY_SUPPORT_SOLVER_SPARSE_H
#define HIPIFY_SUPPORT_SOLVER_SPARSE_H

#include <hipsparse/hipsparse.h>
#include "solver.h"

#endif
