// Turns a function of one lane into a vector ALU operation.
//
// An operation is written as a lambda, whose signature gives the operand types. It becomes one
// loop over all lanes with no branches, which the compiler vectorises. Masking and modifiers
// are applied around that loop, in vector.cpp.
#pragma once

#include <span>
#include <type_traits>

#include "isa/instruction.h"

namespace device {

// As a parameter, `bool` is the lane's bit of a mask; as a result, it sets that bit.
struct LaneNumber {
  u32 value;
};

template <class T> struct WithCarry {
  T value;
  bool carry;
};

template <class T>
constexpr Type type_of = sizeof(T) == 8   ? Type::b64
                         : sizeof(T) == 4 ? Type::b32
                                          : Type::b16;
template <> inline constexpr Type type_of<i64> = Type::i64;
template <> inline constexpr Type type_of<f16> = Type::f16;
template <> inline constexpr Type type_of<float> = Type::f32;
template <> inline constexpr Type type_of<double> = Type::f64;
template <> inline constexpr Type type_of<bool> = Type::lane_mask;
template <> inline constexpr Type type_of<LaneNumber> = Type::none;
template <class T> constexpr Type type_of<WithCarry<T>> = type_of<T>;

template <class T> constexpr bool has_carry = false;
template <class T> constexpr bool has_carry<WithCarry<T>> = true;

template <class T> [[gnu::always_inline]] inline T read_lane(const u32 *rows, u32 half, u32 index) {
  const u32 lane = 32 * half + index;
  if constexpr (std::is_same_v<T, bool>) return rows[half] >> index & 1;
  else if constexpr (std::is_same_v<T, LaneNumber>) return {lane};
  else if constexpr (sizeof(T) == 8)
    return bit_cast<T>(rows[lane] | u64{rows[lane + max_lanes]} << 32);
  else if constexpr (sizeof(T) == 4) return bit_cast<T>(rows[lane]);
  else return bit_cast<T>(u16(rows[lane]));
}

// Returns the lane's bit of the resulting mask.
template <class T> [[gnu::always_inline]] inline bool write_lane(u32 *rows, u32 lane, T value) {
  if constexpr (std::is_same_v<T, bool>) {
    return value;
  } else if constexpr (has_carry<T>) {
    write_lane(rows, lane, value.value);
    return value.carry;
  } else if constexpr (sizeof(T) == 8) {
    rows[lane] = bit_cast<u64>(value);
    rows[lane + max_lanes] = bit_cast<u64>(value) >> 32;
  } else if constexpr (sizeof(T) == 4) {
    rows[lane] = bit_cast<u32>(value);
  } else {
    rows[lane] = bit_cast<u16>(value);
  }
  return false;
}

template <class Function, class A, class B = void, class C = void>
u64 compute_lanes(u32 *result, const u32 *a, const u32 *b, const u32 *c, u32 lanes) {
  u64 mask = 0;
#pragma clang loop unroll(disable)
  for (u32 half = 0; half < lanes / 32; ++half) {
    u32 bits = 0;
    // The result may be a source too, but a lane only ever touches its own column.
#pragma clang loop vectorize(assume_safety)
    for (u32 index = 0; index < 32; ++index) {
      const u32 lane = 32 * half + index;
      const A first = read_lane<A>(a, half, index);
      bool flag;
      if constexpr (std::is_void_v<B>) {
        flag = write_lane(result, lane, Function{}(first));
      } else if constexpr (std::is_void_v<C>) {
        flag = write_lane(result, lane, Function{}(first, read_lane<B>(b, half, index)));
      } else {
        flag = write_lane(
            result, lane,
            Function{}(first, read_lane<B>(b, half, index), read_lane<C>(c, half, index)));
      }
      bits |= u32{flag} << index;
    }
    mask |= u64{bits} << 32 * half;
  }
  return mask;
}

struct Computation {
  LaneFunction compute = nullptr;
  Type result = Type::none;
  Type sources[3] = {};
  bool writes_mask = false;

  constexpr Computation() = default;
  template <class Function> constexpr Computation(Function) : Computation(&Function::operator()) {}

 private:
  template <class Function, class Value, class... Sources>
  constexpr Computation(Value (Function::*)(Sources...) const)
      : compute(compute_lanes<Function, Sources...>),
        result(std::is_same_v<Value, bool> ? Type::none : type_of<Value>),
        sources{type_of<Sources>...},
        writes_mask(std::is_same_v<Value, bool> || has_carry<Value>) {}
};

enum class Result : u8 {
  usual,
  accumulates,  // The destination is also the third source.
  keeps_half,   // A result of 16 bits leaves the other half alone, as all do on RDNA.
};

struct VectorOperation {
  const char *name;
  Computation computation;
  Result result = Result::usual;
  Computation saturating = {};  // What an integer operation becomes with the clamp bit.
};

std::span<const VectorOperation> integer_operations();
std::span<const VectorOperation> float_operations();
std::span<const VectorOperation> conversions();
// Takes a condition such as "nlt" or "class", and a type such as "f32".
Computation comparison(std::string_view condition, std::string_view type);

// Handlers, in vector.cpp.
const Instruction *run_on_rows(Wave &, const Instruction &);  // No source has to be spread.
const Instruction *run_plain_vector(Wave &, const Instruction &);
const Instruction *run_modified_vector(Wave &, const Instruction &);
const Instruction *run_packed_vector(Wave &, const Instruction &);
const Instruction *run_truth_table(Wave &, const Instruction &);  // The table is the immediate.
const Instruction *run_in_parts(Wave &, const Instruction &);
const Instruction *run_on_scalars(Wave &, const Instruction &);

// In cross_lane.cpp.
Handler cross_lane_handler(std::string_view name);

}  // namespace device
