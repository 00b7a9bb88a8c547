// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuda::std as one namespace, for a macro that stands for it. What is not named here is std's.
#ifndef HIPIFY_SUPPORT_CUDA_STD_NAMESPACE_H
#define HIPIFY_SUPPORT_CUDA_STD_NAMESPACE_H

#include <atomic>

#if __cplusplus >= 201703L
#include "cuda_iterators.h"
#endif

#ifdef __HIPCC__
#include "cuda_atomic.h"
#include "cuda_containers.h"
#include "cuda_std.h"
#endif

namespace hipify {
namespace cuda_std {

using namespace ::std;

#if __cplusplus >= 201703L
using hipify::type_identity, hipify::type_identity_t, hipify::remove_cvref_t, hipify::remove_cvref,
    hipify::unwrap_reference, hipify::unwrap_reference_t, hipify::unwrap_ref_decay,
    hipify::unwrap_ref_decay_t, hipify::is_bounded_array, hipify::is_unbounded_array,
    hipify::is_scoped_enum, hipify::is_nothrow_convertible, hipify::common_reference,
    hipify::common_reference_t, hipify::is_bounded_array_v, hipify::is_unbounded_array_v,
    hipify::is_scoped_enum_v, hipify::is_nothrow_convertible_v, hipify::is_constant_evaluated,
    hipify::to_underlying, hipify::cmp_less, hipify::cmp_greater, hipify::cmp_less_equal,
    hipify::cmp_greater_equal, hipify::cmp_not_equal, hipify::cmp_equal, hipify::in_range,
    hipify::same_as, hipify::derived_from, hipify::convertible_to, hipify::common_reference_with,
    hipify::common_with, hipify::integral, hipify::signed_integral, hipify::unsigned_integral,
    hipify::floating_point, hipify::assignable_from, hipify::swappable, hipify::swappable_with,
    hipify::destructible, hipify::constructible_from, hipify::default_initializable,
    hipify::move_constructible, hipify::copy_constructible, hipify::equality_comparable,
    hipify::equality_comparable_with, hipify::totally_ordered, hipify::totally_ordered_with,
    hipify::movable, hipify::copyable, hipify::semiregular, hipify::regular, hipify::invocable,
    hipify::regular_invocable, hipify::predicate, hipify::relation, hipify::equivalence_relation,
    hipify::strict_weak_order, hipify::contiguous_iterator_tag, hipify::default_sentinel_t,
    hipify::iter_reference_t, hipify::iter_value_t, hipify::iter_difference_t,
    hipify::iter_rvalue_reference_t, hipify::iter_common_reference_t, hipify::default_sentinel,
    hipify::indirectly_readable, hipify::indirectly_writable, hipify::weakly_incrementable,
    hipify::incrementable, hipify::input_or_output_iterator, hipify::sentinel_for,
    hipify::sized_sentinel_for, hipify::input_iterator, hipify::output_iterator,
    hipify::forward_iterator, hipify::bidirectional_iterator, hipify::random_access_iterator,
    hipify::contiguous_iterator, hipify::ssize, hipify::to_address;
#endif

#ifdef __HIPCC__
using hipify::atomic, hipify::atomic_ref, hipify::array, hipify::pair, hipify::tuple,
    hipify::identity, hipify::span, hipify::dynamic_extent, hipify::atomic_thread_fence,
    hipify::get, hipify::make_pair, hipify::make_tuple, hipify::tie, hipify::tuple_cat,
    hipify::accumulate, hipify::swap, hipify::exchange, hipify::bit_cast, hipify::popcount,
    hipify::bit_width, hipify::bit_floor, hipify::bit_ceil, hipify::has_single_bit,
    hipify::countl_zero, hipify::countl_one, hipify::countr_zero, hipify::countr_one, hipify::rotl,
    hipify::rotr;
#endif

}  // namespace cuda_std
}  // namespace hipify

#endif
