// Number types and bit helpers that every part of the device uses.
#pragma once

#include <algorithm>
#include <bit>
#include <cstdint>
#include <cstring>
#include <string_view>

namespace device {

using u8 = std::uint8_t;
using u16 = std::uint16_t;
using u32 = std::uint32_t;
using u64 = std::uint64_t;
using i8 = std::int8_t;
using i16 = std::int16_t;
using i32 = std::int32_t;
using i64 = std::int64_t;
using f16 = _Float16;
using std::bit_cast;

constexpr u32 field(u32 word, int first, int width) { return word >> first & ((1u << width) - 1); }
constexpr bool bit(u64 word, int position) { return word >> position & 1; }
constexpr i32 sign_extend(u32 value, int width) {
  return i32(value << (32 - width)) >> (32 - width);
}
constexpr u64 divide_up(u64 value, u64 unit) { return (value + unit - 1) / unit; }
constexpr u64 round_up(u64 value, u64 unit) { return divide_up(value, unit) * unit; }

// The row of a table that has this name, or null.
template <class Table> auto find_named(const Table &table, std::string_view name) {
  const auto found = std::ranges::find(table, name, [](const auto &row) { return row.name; });
  return found == std::end(table) ? nullptr : &*found;
}

template <class T = void> T *pointer_to(u64 address) { return reinterpret_cast<T *>(address); }
template <class T> u64 address_of(T *pointer) { return reinterpret_cast<u64>(pointer); }

template <class T> T peek(u64 address) {
  T value;
  std::memcpy(&value, pointer_to(address), sizeof value);
  return value;
}

template <class T> void poke(u64 address, T value) {
  std::memcpy(pointer_to(address), &value, sizeof value);
}

}  // namespace device
