// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The parts of CUB that hipCUB 5 no longer has, on rocPRIM.
#ifndef HIPIFY_SUPPORT_CUB_RETIRED_H
#define HIPIFY_SUPPORT_CUB_RETIRED_H

#define HIPIFY_CUB_MIN(a, b) ((b) < (a) ? (b) : (a))
#define HIPIFY_CUB_MAX(a, b) ((b) > (a) ? (b) : (a))
#define HIPIFY_CUB_QUOTIENT_FLOOR(x, y) ((x) / (y))
#define HIPIFY_CUB_QUOTIENT_CEILING(x, y) (((x) + (y) - 1) / (y))
#define HIPIFY_CUB_ROUND_DOWN_NEAREST(x, y) (HIPIFY_CUB_QUOTIENT_FLOOR(x, y) * (y))
#define HIPIFY_CUB_ROUND_UP_NEAREST(x, y) (HIPIFY_CUB_QUOTIENT_CEILING(x, y) * (y))

#ifdef __HIPCC__

#include <cstddef>
#include <hipcub/hipcub.hpp>
#include <rocprim/iterator/constant_iterator.hpp>
#include <rocprim/iterator/counting_iterator.hpp>
#include <rocprim/iterator/discard_iterator.hpp>
#include <rocprim/iterator/transform_iterator.hpp>
#include <type_traits>

namespace hipify {

template <class Value, class Offset = std::ptrdiff_t>
using ConstantInputIterator = rocprim::constant_iterator<Value, Offset>;

template <class Value, class Offset = std::ptrdiff_t>
using CountingInputIterator = rocprim::counting_iterator<Value, Offset>;

template <class Offset = std::ptrdiff_t> using DiscardOutputIterator = rocprim::discard_iterator;

template <class Value, class Conversion, class Input, class Offset = std::ptrdiff_t>
using TransformInputIterator = rocprim::transform_iterator<Input, Conversion, Value>;

template <class A, class B>
__host__ __device__ constexpr std::common_type_t<A, B> cub_min(A a, B b) {
  return HIPIFY_CUB_MIN(a, b);
}

template <class A, class B>
__host__ __device__ constexpr std::common_type_t<A, B> cub_max(A a, B b) {
  return HIPIFY_CUB_MAX(a, b);
}

}  // namespace hipify

#endif
#endif
