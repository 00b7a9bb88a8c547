// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Shifts by the whole width or more, which on NVIDIA GPUs leave only the sign.
// A kernel may call any constexpr function, so a host compiler needs nothing of HIP's here.
#ifndef HIPIFY_SUPPORT_SHIFTS_H
#define HIPIFY_SUPPORT_SHIFTS_H

#include <type_traits>

namespace hipify {

struct Clamped {
  unsigned long long amount;
};

template <class T> constexpr Clamped clamped(T amount) {
  return {static_cast<unsigned long long>(amount)};
}

template <class T> constexpr auto operator<<(T value, Clamped by) {
  using Result = decltype(+value);
  const auto bits = static_cast<std::make_unsigned_t<Result>>(value);
  return static_cast<Result>(by.amount < 8 * sizeof bits ? bits << by.amount : 0);
}

template <class T> constexpr auto operator>>(T value, Clamped by) {
  constexpr unsigned width = 8 * sizeof(+value);
  return by.amount < width ? value >> by.amount : value >> (width - 1) >> 1;
}

}  // namespace hipify

#endif
