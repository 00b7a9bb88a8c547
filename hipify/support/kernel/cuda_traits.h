// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The traits of C++20 and C++23 that libcu++ also gives to C++17.
#ifndef HIPIFY_SUPPORT_CUDA_TRAITS_H
#define HIPIFY_SUPPORT_CUDA_TRAITS_H

#include <cstddef>
#include <functional>
#include <type_traits>

namespace hipify {

template <class T> struct type_identity {
  using type = T;
};
template <class T> using type_identity_t = typename type_identity<T>::type;

template <class T> using remove_cvref_t = std::remove_cv_t<std::remove_reference_t<T>>;
template <class T> struct remove_cvref : type_identity<remove_cvref_t<T>> {};

template <class T> struct unwrap_reference : type_identity<T> {};
template <class T> struct unwrap_reference<std::reference_wrapper<T>> : type_identity<T &> {};
template <class T> using unwrap_reference_t = typename unwrap_reference<T>::type;
template <class T> struct unwrap_ref_decay : unwrap_reference<std::decay_t<T>> {};
template <class T> using unwrap_ref_decay_t = typename unwrap_ref_decay<T>::type;

template <class T> struct is_bounded_array : std::false_type {};
template <class T, std::size_t N> struct is_bounded_array<T[N]> : std::true_type {};
template <class T> constexpr bool is_bounded_array_v = is_bounded_array<T>::value;

template <class T> struct is_unbounded_array : std::false_type {};
template <class T> struct is_unbounded_array<T[]> : std::true_type {};
template <class T> constexpr bool is_unbounded_array_v = is_unbounded_array<T>::value;

template <class T>
struct is_scoped_enum
    : std::integral_constant<bool, std::is_enum<T>::value && !std::is_convertible<T, int>::value> {
};
template <class T> constexpr bool is_scoped_enum_v = is_scoped_enum<T>::value;

namespace traits_detail {

template <class To> void accept(To) noexcept;

template <class From, class To,
          bool = std::is_convertible<From, To>::value && !std::is_void<To>::value>
struct converts_safely : std::is_convertible<From, To> {};
template <class From, class To>
struct converts_safely<From, To, true>
    : std::integral_constant<bool, noexcept(accept<To>(std::declval<From>()))> {};

template <class A, class B>
using either_t = decltype(false ? std::declval<A (&)()>()() : std::declval<B (&)()>()());

// Each reference gets the other's `const`, so that a base and its derived class meet.
template <class T, class Other>
using as_const_as_t = std::conditional_t<
    std::is_reference<T>::value && std::is_reference<Other>::value &&
        (std::is_const<std::remove_reference_t<Other>>::value ||
         std::is_lvalue_reference<T>::value != std::is_lvalue_reference<Other>::value),
    std::conditional_t<std::is_lvalue_reference<T>::value || std::is_lvalue_reference<Other>::value,
                       std::add_lvalue_reference_t<const std::remove_reference_t<T>>,
                       std::add_rvalue_reference_t<const std::remove_reference_t<T>>>,
    T>;

template <class A, class B, class = void> struct common_reference : std::common_type<A, B> {};
template <class A, class B>
struct common_reference<
    A, B, decltype(void(type_identity<either_t<as_const_as_t<A, B>, as_const_as_t<B, A>>>()))>
    : type_identity<either_t<as_const_as_t<A, B>, as_const_as_t<B, A>>> {};

}  // namespace traits_detail

template <class From, class To>
struct is_nothrow_convertible : traits_detail::converts_safely<From, To> {};
template <class From, class To>
constexpr bool is_nothrow_convertible_v = is_nothrow_convertible<From, To>::value;

template <class... T> struct common_reference {};
template <class... T> using common_reference_t = typename common_reference<T...>::type;
template <class T> struct common_reference<T> : type_identity<T> {};
template <class A, class B>
struct common_reference<A, B> : traits_detail::common_reference<A, B> {};
template <class A, class B, class C, class... More>
struct common_reference<A, B, C, More...> : common_reference<common_reference_t<A, B>, C, More...> {
};

constexpr bool is_constant_evaluated() noexcept { return __builtin_is_constant_evaluated(); }

template <class Enum> constexpr std::underlying_type_t<Enum> to_underlying(Enum value) noexcept {
  return static_cast<std::underlying_type_t<Enum>>(value);
}

// Comparisons of integers by their values, whatever their signedness.

template <class A, class B> constexpr bool cmp_less(A a, B b) noexcept {
  using Common = std::make_unsigned_t<std::common_type_t<A, B>>;
  const bool is_a_negative = a < A(0), is_b_negative = b < B(0);
  return is_a_negative == is_b_negative ? Common(a) < Common(b) : is_a_negative;
}
template <class A, class B> constexpr bool cmp_greater(A a, B b) noexcept {
  return hipify::cmp_less(b, a);
}
template <class A, class B> constexpr bool cmp_less_equal(A a, B b) noexcept {
  return !hipify::cmp_less(b, a);
}
template <class A, class B> constexpr bool cmp_greater_equal(A a, B b) noexcept {
  return !hipify::cmp_less(a, b);
}
template <class A, class B> constexpr bool cmp_not_equal(A a, B b) noexcept {
  return hipify::cmp_less(a, b) || hipify::cmp_less(b, a);
}
template <class A, class B> constexpr bool cmp_equal(A a, B b) noexcept {
  return !hipify::cmp_not_equal(a, b);
}
template <class Range, class T> constexpr bool in_range(T value) noexcept {
  return hipify::cmp_equal(value, static_cast<Range>(value));
}

}  // namespace hipify

#endif
