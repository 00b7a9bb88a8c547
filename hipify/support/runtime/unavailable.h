// Stands in for a function that cannot be ported, so that only a call of it stops the build.
#ifndef HIPIFY_SUPPORT_UNAVAILABLE_H
#define HIPIFY_SUPPORT_UNAVAILABLE_H

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
#define HIPIFY_UNAVAILABLE_MEMBER(name, why)    \
  template <class... Types, class... Arguments> \
  __attribute__((unavailable(why))) __host__ __device__ static int name(Arguments &&...)
#define HIPIFY_UNAVAILABLE(name, why)                        \
  extern "C++" template <class... Types, class... Arguments> \
  __attribute__((unavailable(why))) __host__ __device__ int name(Arguments &&...)
#else
#define HIPIFY_UNAVAILABLE(name, why) __attribute__((unavailable(why))) int name()
#endif

#endif
