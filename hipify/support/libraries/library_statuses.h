// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Statuses that only NVIDIA's libraries return. Each keeps a value of its own, so that a switch or
// a table still tells them apart. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_LIBRARY_STATUSES_H
#define HIPIFY_SUPPORT_LIBRARY_STATUSES_H

// A cast to a value beyond the enumeration is not a constant expression in C++.
#ifdef __cplusplus
#define HIPIFY_STATUS(Type, number) __builtin_bit_cast(Type, number)
#else
#define HIPIFY_STATUS(Type, number) ((Type)(number))
#endif

#define HIPIFY_SOLVER_STATUS_INVALID_LICENSE HIPIFY_STATUS(hipsolverStatus_t, 111)
#define HIPIFY_SOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED HIPIFY_STATUS(hipsolverStatus_t, 112)
#define HIPIFY_SOLVER_STATUS_IRS_PARAMS_INVALID HIPIFY_STATUS(hipsolverStatus_t, 113)
#define HIPIFY_SOLVER_STATUS_IRS_PARAMS_INVALID_PREC HIPIFY_STATUS(hipsolverStatus_t, 114)
#define HIPIFY_SOLVER_STATUS_IRS_PARAMS_INVALID_REFINE HIPIFY_STATUS(hipsolverStatus_t, 115)
#define HIPIFY_SOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER HIPIFY_STATUS(hipsolverStatus_t, 116)
#define HIPIFY_SOLVER_STATUS_IRS_INTERNAL_ERROR HIPIFY_STATUS(hipsolverStatus_t, 120)
#define HIPIFY_SOLVER_STATUS_IRS_NOT_SUPPORTED HIPIFY_STATUS(hipsolverStatus_t, 121)
#define HIPIFY_SOLVER_STATUS_IRS_OUT_OF_RANGE HIPIFY_STATUS(hipsolverStatus_t, 122)
#define HIPIFY_SOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES \
  HIPIFY_STATUS(hipsolverStatus_t, 123)
#define HIPIFY_SOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED HIPIFY_STATUS(hipsolverStatus_t, 125)
#define HIPIFY_SOLVER_STATUS_IRS_INFOS_NOT_DESTROYED HIPIFY_STATUS(hipsolverStatus_t, 126)
#define HIPIFY_SOLVER_STATUS_IRS_MATRIX_SINGULAR HIPIFY_STATUS(hipsolverStatus_t, 130)
#define HIPIFY_SOLVER_STATUS_INVALID_WORKSPACE HIPIFY_STATUS(hipsolverStatus_t, 131)

#define HIPIFY_FFT_MISSING_DEPENDENCY HIPIFY_STATUS(hipfftResult, 117)
#define HIPIFY_FFT_NVRTC_FAILURE HIPIFY_STATUS(hipfftResult, 118)
#define HIPIFY_FFT_NVJITLINK_FAILURE HIPIFY_STATUS(hipfftResult, 119)
#define HIPIFY_FFT_NVSHMEM_FAILURE HIPIFY_STATUS(hipfftResult, 120)

#endif
