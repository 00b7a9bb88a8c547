// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Braced lists in templates and macros, whose type may or may not be a vector.
#ifndef HIPIFY_SUPPORT_VECTOR_LISTS_H
#define HIPIFY_SUPPORT_VECTOR_LISTS_H

#include <hip/hip_runtime.h>

#include <type_traits>
#include <utility>

namespace hipify {
namespace detail {

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wnarrowing"
template <class T> struct Braces {
  template <class... Values> __host__ __device__ static constexpr T fill(const Values &...values) {
    return T{values...};
  }
};
#pragma GCC diagnostic pop

template <class T, unsigned Size> struct Braces<HIP_vector_type<T, Size>> {
  using Vector = HIP_vector_type<T, Size>;

  __host__ __device__ static constexpr Vector fill(const Vector &other) { return other; }

  template <class... Values>
  __host__ __device__ static constexpr Vector fill(const Values &...values) {
    const T elements[Size] = {static_cast<T>(values)...};
    return from(elements, std::make_index_sequence<Size>());
  }

  template <size_t... Index>
  __host__ __device__ static constexpr Vector from(const T *elements,
                                                   std::index_sequence<Index...>) {
    return Vector{elements[Index]...};
  }
};

template <class Fill> struct Listed {
  Fill fill;

  template <class T> __host__ __device__ constexpr operator T() const { return fill(Braces<T>()); }
};

}  // namespace detail

// T{values...} as in CUDA, where the elements that a vector's list leaves out are zero.
template <class T, class... Values>
__host__ __device__ constexpr auto braced(const Values &...values) {
  return detail::Braces<std::decay_t<T>>::fill(values...);
}

// The same for whichever type it is converted to.
template <class... Values> __host__ __device__ constexpr auto listed(const Values &...values) {
  auto fill = [=](auto braces) { return braces.fill(values...); };
  return detail::Listed<decltype(fill)>{fill};
}

}  // namespace hipify

#endif
