// Bit operations that the scalar and vector ALUs share.
#pragma once

#include <type_traits>

#include "core/types.h"

namespace device {

template <class T> constexpr T low_bits(u32 count) {
  return count < 8 * sizeof(T) ? (T{1} << count) - 1 : ~T{0};
}

// Sign-extends the field when T is signed. `width` is less than T's.
template <class T> T bit_field(T value, u32 offset, u32 width) {
  const u32 unused = (8 * sizeof(T) - width) % (8 * sizeof(T));
  return width ? T(std::make_unsigned_t<T>(value >> offset) << unused) >> unused : 0;
}

template <class T> i32 lowest_one(T value) { return value ? std::countr_zero(value) : -1; }
template <class T> i32 leading_zeros(T value) { return value ? std::countl_zero(value) : -1; }

constexpr u32 pack_halves(u16 low, u16 high) { return low | u32{high} << 16; }

}  // namespace device
