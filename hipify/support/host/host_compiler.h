// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// HIP's runtime header as a file that GCC compiles needs it, in C or C++. Include it before any of
// ROCm's headers, which would give that file other layouts than kernels have.
#ifndef HIPIFY_SUPPORT_HOST_COMPILER_H
#define HIPIFY_SUPPORT_HOST_COMPILER_H

#if !defined(__HIP_PLATFORM_AMD__) && !defined(__HIP_PLATFORM_NVIDIA__)
#define __HIP_PLATFORM_AMD__
#endif

#ifdef __cplusplus
extern "C++" {  // A header for C may include this within `extern "C"`.
#endif

#if defined(__HIP_PLATFORM_AMD__) && !defined(__HIP__)
#define HIPIFY_HOST_COMPILER
#include "host_vectors.h"
#endif

// hipError_t is [[nodiscard]] and cudaError_t is not, so ignoring one would fail under -Werror.
#if defined(__cplusplus) && __cplusplus >= 201703L
// HIP includes these, and they must not see the macro.
#include <array>
#include <climits>
#include <cstdint>
#include <cstdlib>
#include <iosfwd>
#include <utility>
#pragma push_macro("nodiscard")
#undef nodiscard
#define nodiscard
#include <hip/hip_runtime_api.h>
#pragma pop_macro("nodiscard")
#endif

#include <hip/hip_runtime.h>

#ifdef __cplusplus
}
#endif

#ifdef HIPIFY_HOST_COMPILER
// HIP's macro breaks <format>.
#undef __noinline__

// CUDA gives these to a host compiler too, and HIP does not.
#ifndef __align__
#define __align__(n) __attribute__((aligned(n)))
#endif
#ifndef __builtin_align__
#define __builtin_align__(n) __align__(n)
#endif
#ifndef __launch_bounds__
#define __launch_bounds__(...)
#endif
#ifndef __managed__
#define __managed__
#endif

// ROCm's pairs of half take their alignment from here, where host_halves.h does not replace them.
#if defined(__cplusplus) && !defined(HIP_INCLUDE_HIP_AMD_DETAIL_HIP_FP16_H)
struct __attribute__((aligned(4))) __half2;
struct __attribute__((aligned(4))) __half2_raw;
#endif
#endif

#endif
