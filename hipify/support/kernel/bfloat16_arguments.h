// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// For a template that may make a bfloat16 from a 64-bit integer or a half, or a half from a
// bfloat16, which HIP's types cannot do.
#ifndef HIPIFY_SUPPORT_BFLOAT16_ARGUMENTS_H
#define HIPIFY_SUPPORT_BFLOAT16_ARGUMENTS_H

#include <hip/hip_runtime_api.h>

#include <type_traits>

struct __half;
struct __hip_bfloat16;

namespace hipify {

template <class Target, class Value> __host__ __device__ constexpr auto argument_for(Value value) {
  constexpr bool is_bfloat16 = std::is_same<std::remove_cv_t<Target>, __hip_bfloat16>::value;
  constexpr bool is_half = std::is_same<std::remove_cv_t<Target>, __half>::value;
  constexpr bool lacks_constructor =
      is_bfloat16 ? std::is_integral<Value>::value || std::is_same<Value, __half>::value
                  : is_half && std::is_same<Value, __hip_bfloat16>::value;
  return static_cast<std::conditional_t<lacks_constructor, double, Value>>(value);
}

}  // namespace hipify

#endif
