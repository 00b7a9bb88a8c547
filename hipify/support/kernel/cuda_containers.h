// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// libcu++'s array, pair and tuple. Before C++20 a kernel cannot assign the standard library's pairs
// and tuples, nor fill or compare its arrays, because those members are not constexpr.
#ifndef HIPIFY_SUPPORT_CUDA_CONTAINERS_H
#define HIPIFY_SUPPORT_CUDA_CONTAINERS_H

#include <array>
#include <cstddef>
#include <functional>
#include <initializer_list>
#include <iterator>
#include <tuple>
#include <type_traits>
#include <utility>
#if __cplusplus >= 201703L
#include <variant>
#endif

namespace hipify {
// A namespace of their own keeps an unqualified `swap` from finding hipify's beside std's.
namespace containers {

template <class T, std::size_t Size> struct array {
  using value_type = T;
  using size_type = std::size_t;
  using difference_type = std::ptrdiff_t;
  using pointer = T *;
  using const_pointer = const T *;
  using reference = T &;
  using const_reference = const T &;
  using iterator = T *;
  using const_iterator = const T *;

  T elements_[Size ? Size : 1];

#define HIPIFY_ACCESSOR(declaration, expression)              \
  constexpr decltype(auto) declaration { return expression; } \
  constexpr decltype(auto) declaration const { return expression; }

  HIPIFY_ACCESSOR(operator[](std::size_t index), elements_[index])
  HIPIFY_ACCESSOR(at(std::size_t index), elements_[checked(index)])
  HIPIFY_ACCESSOR(front(), elements_[0])
  HIPIFY_ACCESSOR(back(), elements_[Size - 1])
  HIPIFY_ACCESSOR(data(), elements_ + 0)
  HIPIFY_ACCESSOR(begin(), elements_ + 0)
  HIPIFY_ACCESSOR(end(), elements_ + Size)
  HIPIFY_ACCESSOR(rbegin(), std::make_reverse_iterator(elements_ + Size))
  HIPIFY_ACCESSOR(rend(), std::make_reverse_iterator(elements_ + 0))
#undef HIPIFY_ACCESSOR

  constexpr const T *cbegin() const { return elements_; }
  constexpr const T *cend() const { return elements_ + Size; }
  constexpr std::size_t size() const { return Size; }
  constexpr std::size_t max_size() const { return Size; }
  constexpr bool empty() const { return Size == 0; }

  constexpr void fill(const T &value) {
    for (std::size_t i = 0; i != Size; ++i) elements_[i] = value;
  }

  constexpr void swap(array &other) {
    array old = std::move(other);
    other = std::move(*this);
    *this = std::move(old);
  }

  friend constexpr bool operator==(const array &a, const array &b) {
    for (std::size_t i = 0; i != Size; ++i) {
      if (!(a[i] == b[i])) return false;
    }
    return true;
  }

  friend constexpr bool operator<(const array &a, const array &b) {
    for (std::size_t i = 0; i != Size; ++i) {
      if (a[i] < b[i]) return true;
      if (b[i] < a[i]) return false;
    }
    return false;
  }

  friend constexpr bool operator!=(const array &a, const array &b) { return !(a == b); }
  friend constexpr bool operator>(const array &a, const array &b) { return b < a; }
  friend constexpr bool operator<=(const array &a, const array &b) { return !(b < a); }
  friend constexpr bool operator>=(const array &a, const array &b) { return !(a < b); }

 private:
  // The standard library throws on the host, and traps in a kernel.
  static constexpr std::size_t checked(std::size_t index) {
#ifdef __HIP_DEVICE_COMPILE__
    if (index >= Size) __builtin_trap();
#else
    if (index >= Size) (void)std::array<char, 0>{}.at(index);
#endif
    return index;
  }
};

template <std::size_t Index, class T, std::size_t Size> constexpr T &get(array<T, Size> &values) {
  return values[Index];
}

template <std::size_t Index, class T, std::size_t Size>
constexpr const T &get(const array<T, Size> &values) {
  return values[Index];
}

template <std::size_t Index, class T, std::size_t Size> constexpr T &&get(array<T, Size> &&values) {
  return std::move(values[Index]);
}

// In CUDA Thrust's tuples are libcu++'s. rocThrust's are not, and have `get` as a member.
template <std::size_t Index, class Tuple, class = typename std::decay_t<Tuple>::head_type>
constexpr decltype(auto) get(Tuple &&values) {
  return values.template get<Index>();
}

template <class To, class From, std::size_t... Index>
constexpr To &assign(To &to, From &&from, std::index_sequence<Index...>) {
  (void)std::initializer_list<int>{
      (void(std::get<Index>(to) = std::get<Index>(std::forward<From>(from))), 0)...};
  return to;
}

// Clang would make inherited constructors host functions, so the arguments are passed on instead.
template <class Base, class... Arguments>
using IfConstructs = std::enable_if_t<std::is_constructible<Base, Arguments...>::value>;

template <class First, class Second> struct pair : std::pair<First, Second> {
  using Base = std::pair<First, Second>;

  constexpr pair() : Base() {}
  pair(const pair &) = default;
  pair(pair &&) = default;
  constexpr pair(const First &first, const Second &second) : Base(first, second) {}
  template <class... Arguments, class = IfConstructs<Base, Arguments...>>
  constexpr pair(Arguments &&...arguments) : Base(std::forward<Arguments>(arguments)...) {}

  constexpr pair &operator=(pair other) {
    return assign(*this, std::move(other), std::make_index_sequence<2>{});
  }
};

template <class... Types> struct tuple : std::tuple<Types...> {
  using Base = std::tuple<Types...>;

  constexpr tuple() : Base() {}
  tuple(const tuple &) = default;
  tuple(tuple &&) = default;
  template <class = void> constexpr tuple(const Types &...values) : Base(values...) {}
  template <class... Arguments, class = IfConstructs<Base, Arguments...>>
  constexpr tuple(Arguments &&...arguments) : Base(std::forward<Arguments>(arguments)...) {}

  constexpr tuple &operator=(const tuple &other) { return assign(*this, other, Indices{}); }

  template <class Other, class = decltype(std::tuple_size<std::decay_t<Other>>::value)>
  constexpr tuple &operator=(Other &&other) {
    return assign(*this, std::forward<Other>(other), Indices{});
  }

 private:
  using Indices = std::index_sequence_for<Types...>;
};

#ifdef __cpp_deduction_guides
template <class T, class... Rest> array(T, Rest...) -> array<T, 1 + sizeof...(Rest)>;

template <class First, class Second> pair(First, Second) -> pair<First, Second>;

template <class... Types> tuple(Types...) -> tuple<Types...>;
#endif

template <class First, class Second>
constexpr pair<First, Second> from_standard(std::pair<First, Second> &&values) {
  return std::move(values);
}

template <class... Types> constexpr tuple<Types...> from_standard(std::tuple<Types...> &&values) {
  return std::move(values);
}

// std::tuple_cat takes only the standard library's own types.
template <class Values, std::size_t... Index>
constexpr auto to_standard(Values &&values, std::index_sequence<Index...>) {
  using std::get;
  return std::tuple<std::tuple_element_t<Index, std::decay_t<Values>>...>(
      get<Index>(std::forward<Values>(values))...);
}

}  // namespace containers

using containers::array;
using containers::get;
using containers::pair;
using containers::tuple;
using std::get;

template <class First, class Second> constexpr auto make_pair(First &&first, Second &&second) {
  return containers::from_standard(
      std::make_pair(std::forward<First>(first), std::forward<Second>(second)));
}

template <class... Types> constexpr auto make_tuple(Types &&...values) {
  return containers::from_standard(std::make_tuple(std::forward<Types>(values)...));
}

template <class... Types> constexpr tuple<Types &...> tie(Types &...variables) {
  return std::tie(variables...);
}

template <class... Tuples> constexpr auto tuple_cat(Tuples &&...tuples) {
  return containers::from_standard(std::tuple_cat(containers::to_standard(
      std::forward<Tuples>(tuples),
      std::make_index_sequence<std::tuple_size<std::decay_t<Tuples>>::value>{})...));
}

}  // namespace hipify

namespace std {

template <class T, size_t Size>
struct tuple_size<hipify::array<T, Size>> : integral_constant<size_t, Size> {};

template <size_t Index, class T, size_t Size>
struct tuple_element<Index, hipify::array<T, Size>> : tuple_element<Index, array<T, Size>> {};

template <class First, class Second>
struct tuple_size<hipify::pair<First, Second>> : integral_constant<size_t, 2> {};

template <size_t Index, class First, class Second>
struct tuple_element<Index, hipify::pair<First, Second>>
    : tuple_element<Index, pair<First, Second>> {};

template <class... Types>
struct tuple_size<hipify::tuple<Types...>> : integral_constant<size_t, sizeof...(Types)> {};

template <size_t Index, class... Types>
struct tuple_element<Index, hipify::tuple<Types...>> : tuple_element<Index, tuple<Types...>> {};

}  // namespace std

#endif
