// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// For a template that may make a bfloat16 from a 64-bit integer, which HIP's type cannot do.
#ifndef HIPIFY_SUPPORT_BFLOAT16_ARGUMENTS_H
#define HIPIFY_SUPPORT_BFLOAT16_ARGUMENTS_H

#include <hip/hip_runtime_api.h>

#include <type_traits>

struct __hip_bfloat16;

namespace hipify {

template <class Target, class Value> __host__ __device__ constexpr auto argument_for(Value value) {
  constexpr bool is_bfloat16 = std::is_same<std::remove_cv_t<Target>, __hip_bfloat16>::value;
  return std::conditional_t < is_bfloat16 && std::is_integral<Value>::value, double,
         Value > (value);
}

}  // namespace hipify

#endif
