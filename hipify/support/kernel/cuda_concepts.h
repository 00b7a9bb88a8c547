// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The concepts of C++20. Under C++17, libcu++ gives each as a constant of type bool.
#ifndef HIPIFY_SUPPORT_CUDA_CONCEPTS_H
#define HIPIFY_SUPPORT_CUDA_CONCEPTS_H

#include "cuda_traits.h"

#if __cplusplus >= 202002L
#include <concepts>

namespace hipify {
using std::same_as, std::derived_from, std::convertible_to, std::common_reference_with,
    std::common_with, std::integral, std::signed_integral, std::unsigned_integral,
    std::floating_point, std::assignable_from, std::swappable, std::swappable_with,
    std::destructible, std::constructible_from, std::default_initializable, std::move_constructible,
    std::copy_constructible, std::equality_comparable, std::equality_comparable_with,
    std::totally_ordered, std::totally_ordered_with, std::movable, std::copyable, std::semiregular,
    std::regular, std::invocable, std::regular_invocable, std::predicate, std::relation,
    std::equivalence_relation, std::strict_weak_order;
}

#else

namespace hipify {
namespace concepts_detail {

template <class, template <class...> class Expression, class... T>
constexpr bool is_valid_if = false;
template <template <class...> class Expression, class... T>
constexpr bool is_valid_if<std::void_t<Expression<T...> >, Expression, T...> = true;
template <template <class...> class Expression, class... T>
constexpr bool is_valid = is_valid_if<void, Expression, T...>;

template <class T> const std::remove_reference_t<T> &constant();
template <class Result> using is_boolean = std::enable_if_t<std::is_convertible_v<Result, bool> >;
template <class Result, class Expected>
using is = std::enable_if_t<std::is_same_v<Result, Expected> >;

template <class From, class To> using casts = decltype(static_cast<To>(std::declval<From>()));
template <class To, class From>
using assigns = is<decltype(std::declval<To>() = std::declval<From>()), To>;
template <class T> using is_braced = decltype(T{});
template <class A, class B>
using meets = std::enable_if_t<std::is_convertible_v<A, common_reference_t<A, B> > &&
                               std::is_convertible_v<B, common_reference_t<A, B> > >;
template <class A, class B>
using equates = std::void_t<is_boolean<decltype(constant<A>() == constant<B>())>,
                            is_boolean<decltype(constant<A>() != constant<B>())> >;
template <class A, class B>
using orders = std::void_t<is_boolean<decltype(constant<A>() < constant<B>())>,
                           is_boolean<decltype(constant<A>() > constant<B>())>,
                           is_boolean<decltype(constant<A>() <= constant<B>())>,
                           is_boolean<decltype(constant<A>() >= constant<B>())> >;
template <class A, class B> using has_common_type = std::common_type_t<A, B>;
template <class T>
using copies_in = std::void_t<assigns<T &, T &>, assigns<T &, const T &>, assigns<T &, const T> >;
template <class T>
using is_copied =
    std::enable_if_t<std::is_convertible_v<T &, T> && std::is_convertible_v<const T &, T> >;
template <class T> using moves_in = assigns<T &, T>;

}  // namespace concepts_detail

template <class A, class B> constexpr bool same_as = std::is_same_v<A, B>;
template <class Derived, class Base>
constexpr bool derived_from = std::is_base_of_v<Base, Derived> &&
                              std::is_convertible_v<std::add_pointer_t<const volatile Derived>,
                                                    std::add_pointer_t<const volatile Base> >;
template <class From, class To>
constexpr bool convertible_to =
    std::is_convertible_v<From, To> && concepts_detail::is_valid<concepts_detail::casts, From, To>;
template <class A, class B>
constexpr bool common_reference_with = concepts_detail::is_valid<concepts_detail::meets, A, B>;
template <class A, class B>
constexpr bool common_with = concepts_detail::is_valid<concepts_detail::has_common_type, A, B>;

template <class T> constexpr bool integral = std::is_integral_v<T>;
template <class T> constexpr bool signed_integral = integral<T> && std::is_signed_v<T>;
template <class T> constexpr bool unsigned_integral = integral<T> && !std::is_signed_v<T>;
template <class T> constexpr bool floating_point = std::is_floating_point_v<T>;

template <class To, class From>
constexpr bool assignable_from =
    std::is_lvalue_reference_v<To> && concepts_detail::is_valid<concepts_detail::assigns, To, From>;
template <class T> constexpr bool swappable = std::is_swappable_v<T>;
template <class A, class B> constexpr bool swappable_with = std::is_swappable_with_v<A, B>;
template <class T> constexpr bool destructible = std::is_nothrow_destructible_v<T>;
template <class T, class... Arguments>
constexpr bool constructible_from = destructible<T> && std::is_constructible_v<T, Arguments...>;
template <class T>
constexpr bool default_initializable =
    constructible_from<T> && concepts_detail::is_valid<concepts_detail::is_braced, T>;
template <class T>
constexpr bool move_constructible = constructible_from<T, T> && convertible_to<T, T>;
template <class T>
constexpr bool copy_constructible =
    move_constructible<T> && concepts_detail::is_valid<concepts_detail::is_copied, T>;

template <class T>
constexpr bool equality_comparable = concepts_detail::is_valid<concepts_detail::equates, T, T>;
template <class A, class B>
constexpr bool equality_comparable_with =
    equality_comparable<A> && equality_comparable<B> &&
    concepts_detail::is_valid<concepts_detail::equates, A, B> &&
    concepts_detail::is_valid<concepts_detail::equates, B, A>;
template <class T>
constexpr bool totally_ordered =
    equality_comparable<T> && concepts_detail::is_valid<concepts_detail::orders, T, T>;
template <class A, class B>
constexpr bool totally_ordered_with =
    totally_ordered<A> && totally_ordered<B> && equality_comparable_with<A, B> &&
    concepts_detail::is_valid<concepts_detail::orders, A, B> &&
    concepts_detail::is_valid<concepts_detail::orders, B, A>;

template <class T>
constexpr bool movable = std::is_object_v<T> && move_constructible<T> && swappable<T> &&
                         concepts_detail::is_valid<concepts_detail::moves_in, T>;
template <class T>
constexpr bool copyable =
    movable<T> && copy_constructible<T> && concepts_detail::is_valid<concepts_detail::copies_in, T>;
template <class T> constexpr bool semiregular = copyable<T> && default_initializable<T>;
template <class T> constexpr bool regular = semiregular<T> && equality_comparable<T>;

template <class F, class... Arguments>
constexpr bool invocable = std::is_invocable_v<F, Arguments...>;
template <class F, class... Arguments>
constexpr bool regular_invocable = invocable<F, Arguments...>;
template <class F, class... Arguments>
constexpr bool predicate = std::is_invocable_r_v<bool, F, Arguments...>;
template <class F, class A, class B>
constexpr bool relation =
    predicate<F, A, A> && predicate<F, B, B> && predicate<F, A, B> && predicate<F, B, A>;
template <class F, class A, class B> constexpr bool equivalence_relation = relation<F, A, B>;
template <class F, class A, class B> constexpr bool strict_weak_order = relation<F, A, B>;

}  // namespace hipify

#endif
#endif
