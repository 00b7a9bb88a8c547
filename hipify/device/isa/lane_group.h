// Neighbouring lanes mostly use one address or consecutive ones, and can then move as a group.
#pragma once

#include "core/types.h"

namespace device {

constexpr int group_size = 16;

template <class T> using Group = T __attribute__((ext_vector_type(group_size)));

constexpr Group<u32> places_in_group = {0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15};

template <class T> [[gnu::always_inline]] inline Group<T> group_at(const T *first) {
  return peek<Group<T>>(address_of(first));
}

// A bit for each lane in which a comparison of groups holds.
template <class Comparison> [[gnu::always_inline]] inline u16 lanes_where(Comparison comparison) {
  return bit_cast<u16>(__builtin_convertvector(comparison, Group<bool>));
}

// `moved[lane] = row[sources[lane]]`. A group seldom draws on more than one group.
inline void gather_lanes(u32 *__restrict moved, const u32 *row, const u32 *sources, u32 size) {
  for (u32 first = 0; first < size; first += group_size) {
    const Group<u32> places = group_at(sources + first) ^ (sources[first] & -group_size);
    if (lanes_where(places >= group_size)) {
      for (u32 lane = first; lane < first + group_size; ++lane) moved[lane] = row[sources[lane]];
    } else {
      poke(address_of(moved + first),
           __builtin_shufflevector(group_at(row + (sources[first] & -group_size)), places));
    }
  }
}

inline void keep_lanes(u32 *row, u64 lanes, u32 size) {
  for (u32 first = 0; first < size; first += group_size)
    poke(address_of(row + first),
         group_at(row + first) & -(Group<u32>(lanes >> first) >> places_in_group & 1));
}

template <class T> [[gnu::always_inline]] inline bool has_stride(const T *addresses, u32 stride) {
  const Group<T> steps = __builtin_convertvector(places_in_group * stride, Group<T>);
  return !lanes_where(group_at(addresses) != addresses[0] + steps);
}

}  // namespace device
