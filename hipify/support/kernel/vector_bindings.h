// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Lets `auto [x, y] = v` take a vector apart. HIP keeps the elements in a union, which cannot be.
#ifndef HIPIFY_SUPPORT_VECTOR_BINDINGS_H
#define HIPIFY_SUPPORT_VECTOR_BINDINGS_H

#include <hip/hip_runtime.h>

#include <cstddef>
#include <utility>

template <std::size_t Index, class T, unsigned Size>
__host__ __device__ T &get(HIP_vector_type<T, Size> &vector) {
  return reinterpret_cast<T *>(&vector)[Index];
}

template <std::size_t Index, class T, unsigned Size>
__host__ __device__ const T &get(const HIP_vector_type<T, Size> &vector) {
  return reinterpret_cast<const T *>(&vector)[Index];
}

template <std::size_t Index, class T, unsigned Size>
__host__ __device__ T &&get(HIP_vector_type<T, Size> &&vector) {
  return std::move(reinterpret_cast<T *>(&vector)[Index]);
}

namespace std {

template <class T, unsigned Size>
struct tuple_size<HIP_vector_type<T, Size>> : integral_constant<size_t, Size> {};

template <size_t Index, class T, unsigned Size>
struct tuple_element<Index, HIP_vector_type<T, Size>> {
  using type = T;
};

}  // namespace std

#endif
