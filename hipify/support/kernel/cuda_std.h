// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The parts of libcu++ that the C++17 standard library lacks, or cannot run in a kernel.
//
// The rest of cuda::std becomes std, because clang lets kernels call any constexpr function.
#ifndef HIPIFY_SUPPORT_CUDA_STD_H
#define HIPIFY_SUPPORT_CUDA_STD_H

#include <hip/hip_runtime.h>

#include <cstddef>
#include <functional>
#include <limits>
#include <type_traits>
#include <utility>

#include "cuda_traits.h"

namespace hipify {

// Function objects

struct identity {
  using is_transparent = void;

  // A temporary comes back by value: rocThrust's iterators deduce their type from that call.
  template <class T> constexpr T operator()(T &&value) const { return std::forward<T>(value); }
};

#define HIPIFY_EXTREME(name, expression)                                          \
  template <class T = void> struct name {                                         \
    constexpr T operator()(const T &a, const T &b) const { return expression; }   \
  };                                                                              \
  template <> struct name<void> {                                                 \
    template <class A, class B>                                                   \
    constexpr std::common_type_t<A, B> operator()(const A &a, const B &b) const { \
      return expression;                                                          \
    }                                                                             \
  };

HIPIFY_EXTREME(minimum, a < b ? a : b)
HIPIFY_EXTREME(maximum, a < b ? b : a)
#undef HIPIFY_EXTREME

// NVIDIA's host compiler cannot see the result type of a device lambda. Clang can.
template <class Result, class Function>
constexpr std::decay_t<Function> proclaim_return_type(Function &&function) {
  return std::forward<Function>(function);
}

// Utilities

template <class T, class U = T> constexpr T exchange(T &object, U &&value) {
  T old = std::move(object);
  object = std::forward<U>(value);
  return old;
}

template <class T> constexpr void swap(T &a, T &b) { a = hipify::exchange(b, std::move(a)); }

template <class Iterator, class T, class Operation = std::plus<>>
constexpr T accumulate(Iterator first, Iterator last, T total, Operation operation = {}) {
  for (; first != last; ++first) total = operation(std::move(total), *first);
  return total;
}

template <class A, class B> constexpr auto ceil_div(A a, B b) { return a / b + (a % b != 0); }

template <class A, class B> constexpr auto round_up(A a, B b) { return hipify::ceil_div(a, b) * b; }

template <class A, class B> constexpr auto round_down(A a, B b) { return a / b * b; }

template <std::size_t Alignment> struct aligned_size_t {
  static constexpr std::size_t align = Alignment;
  std::size_t value;

  constexpr explicit aligned_size_t(std::size_t size) : value(size) {}
  constexpr operator std::size_t() const { return value; }
};

// Bits

template <class To, class From> constexpr To bit_cast(const From &value) noexcept {
  return __builtin_bit_cast(To, value);
}

template <class T> constexpr int popcount(T x) noexcept { return __builtin_popcountll(x); }

template <class T> constexpr int bit_width(T x) noexcept {
  return x == 0 ? 0 : 64 - __builtin_clzll(x);
}

template <class T> constexpr int countl_zero(T x) noexcept {
  return std::numeric_limits<T>::digits - hipify::bit_width(x);
}

template <class T> constexpr int countr_zero(T x) noexcept {
  return x == 0 ? std::numeric_limits<T>::digits : __builtin_ctzll(x);
}

template <class T> constexpr int countl_one(T x) noexcept { return hipify::countl_zero(T(~x)); }

template <class T> constexpr int countr_one(T x) noexcept { return hipify::countr_zero(T(~x)); }

template <class T> constexpr bool has_single_bit(T x) noexcept { return hipify::popcount(x) == 1; }

template <class T> constexpr T bit_floor(T x) noexcept {
  return x == 0 ? 0 : T(1) << (hipify::bit_width(x) - 1);
}

template <class T> constexpr T bit_ceil(T x) noexcept {
  return x <= 1 ? 1 : T(1) << hipify::bit_width(T(x - 1));
}

template <class T> constexpr T rotl(T x, int places) noexcept {
  constexpr unsigned bits = std::numeric_limits<T>::digits;
  return T(x << unsigned(places) % bits | x >> -unsigned(places) % bits);
}

template <class T> constexpr T rotr(T x, int places) noexcept { return hipify::rotl(x, -places); }

// A view of consecutive elements

constexpr std::size_t dynamic_extent = std::size_t(-1);

template <class T, std::size_t Extent = dynamic_extent> class span {
  template <class Range>
  using IfViewable = std::enable_if_t<std::is_convertible<
      std::remove_pointer_t<decltype(std::declval<Range &>().data())> (*)[], T (*)[]>::value>;

 public:
  using element_type = T;
  using value_type = std::remove_cv_t<T>;
  using size_type = std::size_t;
  using difference_type = std::ptrdiff_t;
  using pointer = T *;
  using reference = T &;
  using iterator = T *;
  static constexpr std::size_t extent = Extent;

  constexpr span() = default;
  constexpr span(T *first, std::size_t count) : data_(first), size_(count) {}
  template <class End, class = std::enable_if_t<std::is_pointer<End>::value>>
  constexpr span(T *first, End last) : span(first, std::size_t(last - first)) {}
  template <std::size_t Count> constexpr span(T (&array)[Count]) : span(array, Count) {}
  template <class Range, class = IfViewable<Range>>
  constexpr span(Range &&range) : span(range.data(), range.size()) {}

  constexpr T *data() const { return data_; }
  constexpr T *begin() const { return data_; }
  constexpr T *end() const { return data_ + size_; }
  constexpr T &front() const { return data_[0]; }
  constexpr T &back() const { return data_[size_ - 1]; }
  constexpr T &operator[](std::size_t index) const { return data_[index]; }
  constexpr std::size_t size() const { return size_; }
  constexpr std::size_t size_bytes() const { return size_ * sizeof(T); }
  constexpr bool empty() const { return size_ == 0; }

  constexpr span<T> first(std::size_t count) const { return {data_, count}; }
  constexpr span<T> last(std::size_t count) const { return {end() - count, count}; }
  constexpr span<T> subspan(std::size_t offset, std::size_t count = dynamic_extent) const {
    return {data_ + offset, count == dynamic_extent ? size_ - offset : count};
  }

 private:
  T *data_ = nullptr;
  std::size_t size_ = 0;
};

#ifdef __cpp_deduction_guides
template <class Range>
span(Range &&) -> span<std::remove_pointer_t<decltype(std::declval<Range &>().data())>>;
#endif

}  // namespace hipify

#endif
