// v_cmp and v_cmpx. The bits of a condition list the outcomes for which the result is true.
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

template <class T> Computation compare_as(std::string_view condition) {
  constexpr std::string_view conditions[] = {"f", "lt",  "eq",  "le",  "gt",  "lg",  "ge",  "o",
                                             "u", "nge", "nlg", "ngt", "nle", "neq", "nlt", "tru"};
  const auto found = std::ranges::find(conditions, condition == "ne"  ? "lg"
                                                   : condition == "t" ? "tru"
                                                                      : condition);
  if (found == std::end(conditions)) return {};
  return pick_comparison<T>(found - conditions,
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

Computation comparison(std::string_view condition, std::string_view type) {
  const bool classifies = condition == "class";
  if (type == "f16") return classifies ? HasClass<f16, 10>{} : compare_as<f16>(condition);
  if (type == "f32") return classifies ? HasClass<float, 23>{} : compare_as<float>(condition);
  if (type == "f64") return classifies ? HasClass<double, 52>{} : compare_as<double>(condition);
  if (type == "i16") return compare_as<i16>(condition);
  if (type == "u16") return compare_as<u16>(condition);
  if (type == "i32") return compare_as<i32>(condition);
  if (type == "u32") return compare_as<u32>(condition);
  if (type == "i64") return compare_as<i64>(condition);
  return type == "u64" ? compare_as<u64>(condition) : Computation{};
}

}  // namespace device
