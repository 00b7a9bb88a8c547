// v_cmp and v_cmpx. The low bits of an opcode list the outcomes for which the result is true.
#include <utility>

#include "isa/floats.h"
#include "isa/vector_operation.h"

namespace device {
namespace {

template <class T, u32 outcomes> struct Compare {
  bool operator()(T a, T b) const {
    return (bit(outcomes, 0) && a < b) || (bit(outcomes, 1) && a == b) ||
           (bit(outcomes, 2) && a > b) || (bit(outcomes, 3) && (a != a || b != b));
  }
};

template <class T, u32... outcomes>
Computation pick_comparison(u32 wanted, std::integer_sequence<u32, outcomes...>) {
  constexpr Computation all[] = {Compare<T, outcomes>{}...};
  return all[wanted % sizeof...(outcomes)];
}

template <class T> Computation compare_as(u32 opcode) {
  return pick_comparison<T>(opcode,
                            std::make_integer_sequence<u32, is_float(type_of<T>) ? 16 : 8>{});
}

// The mask's bits are signalling NaN, quiet NaN, then from -infinity up to +infinity.
template <class T, int fraction_bits> struct HasClass {
  bool operator()(T value, u32 mask) const {
    using Bits = BitsOf<T>;
    constexpr Bits sign = Bits{1} << (8 * sizeof(T) - 1);
    constexpr Bits smallest_normal = Bits{1} << fraction_bits;
    constexpr Bits infinity = sign - smallest_normal;
    const Bits magnitude = bit_cast<Bits>(value) & ~sign;
    const u32 rank = (magnitude != 0) + (magnitude >= smallest_normal) + (magnitude == infinity);
    const u32 number_class = bit_cast<Bits>(value) & sign ? 5 - rank : 6 + rank;
    return mask >> (magnitude > infinity ? bit(magnitude, fraction_bits - 1) : number_class) & 1;
  }
};

}  // namespace

Computation comparison(u32 opcode) {
  const bool is_unsigned = bit(opcode, 3);
  switch (opcode >> 1) {
    case 8: return HasClass<float, 23>{};
    case 9: return HasClass<double, 52>{};
    case 10: return HasClass<f16, 10>{};
  }
  switch (opcode >> 5) {
    case 1: return compare_as<f16>(opcode);
    case 2: return compare_as<float>(opcode);
    case 3: return compare_as<double>(opcode);
    case 5: return is_unsigned ? compare_as<u16>(opcode) : compare_as<i16>(opcode);
    case 6: return is_unsigned ? compare_as<u32>(opcode) : compare_as<i32>(opcode);
    case 7: return is_unsigned ? compare_as<u64>(opcode) : compare_as<i64>(opcode);
    default: return {};
  }
}

}  // namespace device
