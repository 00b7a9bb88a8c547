// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* hipBLAS with cuBLAS's types. Before ROCm 7 it has complex, half and data types of its own unless
   these macros are set, so this header has to be the first to include it. */
#ifndef HIPIFY_SUPPORT_BLAS_H
#define HIPIFY_SUPPORT_BLAS_H

#if defined(HIPBLAS_H) && !defined(HIPBLAS_V2) && hipblasVersionMajor < 3
#error "hipblas.h was included first: build with -DHIPBLAS_V2 -DHIPBLAS_USE_HIP_HALF"
#endif

#ifndef HIPBLAS_V2
#define HIPBLAS_V2
#endif
#ifndef HIPBLAS_USE_HIP_HALF
#define HIPBLAS_USE_HIP_HALF
#endif
#include <hipblas/hipblas.h>

#endif
