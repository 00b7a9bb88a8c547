// Loads, stores and atomics, for addresses that are already checked.
#include "isa/transfer.h"

#include <algorithm>

#include "isa/bits.h"
#include "isa/floats.h"
#include "isa/lane_group.h"
#include "isa/observer.h"

namespace device {
namespace {

bool is_full(u64 lanes) { return lanes == ~u64{0} || lanes == ~u32{0}; }

template <int words> void load_words(Row *__restrict rows, u64 lanes, const Addresses &addresses) {
  const auto load_lane = [&](int lane, u64 address) {
    for (int word = 0; word < words; ++word) rows[word][lane] = peek<u32>(address + 4 * word);
  };
  if (!is_full(lanes))
    return for_each_lane(lanes, [&](int lane) { load_lane(lane, addresses.lanes[lane]); });
  for (int first = 0; first < std::popcount(lanes); first += group_size) {
    const u64 *group = addresses.lanes + first;
    if (has_stride(group, 0)) {
      for (int word = 0; word < words; ++word)
        std::fill_n(&rows[word][first], group_size, peek<u32>(group[0] + 4 * word));
    } else if (words == 1 && has_stride(group, 4)) {
      std::memcpy(&rows[0][first], pointer_to(group[0]), 4 * group_size);
    } else {
      for (int lane = 0; lane < group_size; ++lane) load_lane(first + lane, group[lane]);
    }
  }
}

template <int words> void store_words(const Row *rows, u64 lanes, const Addresses &addresses) {
  const auto store_lane = [&](int lane) {
    const u64 address = addresses.lanes[lane];
    for (int word = 0; word < words; ++word) poke(address + 4 * word, rows[word][lane]);
  };
  if (words > 1 || !is_full(lanes)) return for_each_lane(lanes, store_lane);
  for (int first = 0; first < std::popcount(lanes); first += group_size) {
    if (has_stride(addresses.lanes + first, 4)) {
      std::memcpy(pointer_to(addresses.lanes[first]), &rows[0][first], 4 * group_size);
    } else {
      for (int lane = first; lane < first + group_size; ++lane) store_lane(lane);
    }
  }
}

template <class T>
void load_narrow(Row &row, const Transfer &transfer, u64 lanes, const Addresses &addresses) {
  const int shift = transfer.part == Part::high_half ? 16 : 0;
  const u32 written = transfer.part == Part::whole ? ~0u : 0xffffu << shift;
  const u32 kept = transfer.clears_other_half ? 0 : ~written;
  for_each_lane(lanes, [&](int lane) {
    row[lane] = (row[lane] & kept) | (u32(peek<T>(addresses.lanes[lane])) << shift & written);
  });
}

template <class T>
void store_narrow(const Row &row, Part part, u64 lanes, const Addresses &addresses) {
  const int shift = part == Part::high_half ? 16 : 0;
  for_each_lane(lanes, [&](int lane) { poke(addresses.lanes[lane], T(row[lane] >> shift)); });
}

void store_rows(const Row *rows, const Transfer &transfer, u64 lanes, const Addresses &addresses) {
  switch (transfer.bytes) {
    case 1: return store_narrow<u8>(*rows, transfer.part, lanes, addresses);
    case 2: return store_narrow<u16>(*rows, transfer.part, lanes, addresses);
    case 4: return store_words<1>(rows, lanes, addresses);
    case 8: return store_words<2>(rows, lanes, addresses);
    case 12: return store_words<3>(rows, lanes, addresses);
    case 16: return store_words<4>(rows, lanes, addresses);
  }
}

u32 add_pairs(u32 a, u32 b, float (*widen)(u16), u16 (*narrow)(float)) {
  return pack_halves(narrow(widen(a) + widen(b)), narrow(widen(a >> 16) + widen(b >> 16)));
}

template <class T> T updated(Atomic atomic, T old, T data, T second) {
  using Signed = std::make_signed_t<T>;
  using Float = std::conditional_t<sizeof(T) == 4, float, double>;
  switch (atomic) {
    case Atomic::swap: return data;
    case Atomic::compare_swap: return old == second ? data : old;
    case Atomic::add: return old + data;
    case Atomic::subtract: return old - data;
    case Atomic::reverse_subtract: return data - old;
    case Atomic::signed_min: return std::min<Signed>(old, data);
    case Atomic::unsigned_min: return std::min(old, data);
    case Atomic::signed_max: return std::max<Signed>(old, data);
    case Atomic::unsigned_max: return std::max(old, data);
    case Atomic::bit_and: return old & data;
    case Atomic::bit_or: return old | data;
    case Atomic::bit_xor: return old ^ data;
    case Atomic::increment: return old >= data ? 0 : old + 1;
    case Atomic::decrement: return old == 0 || old > data ? data : old - 1;
    case Atomic::mask_or: return (old & ~data) | second;
    case Atomic::float_add: return bit_cast<T>(bit_cast<Float>(old) + bit_cast<Float>(data));
    case Atomic::float_min:
      return bit_cast<T>(float_min(bit_cast<Float>(old), bit_cast<Float>(data)));
    case Atomic::float_max:
      return bit_cast<T>(float_max(bit_cast<Float>(old), bit_cast<Float>(data)));
    case Atomic::half_pair_add:
      return add_pairs(old, data, from_half, [](float sum) { return bit_cast<u16>(f16(sum)); });
    case Atomic::bfloat_pair_add: return add_pairs(old, data, from_bfloat, to_bfloat);
  }
}

// Truly atomic, because a host thread may share the word.
template <class T>
void update(Wave &wave, const Transfer &transfer, u32 destination, u64 lanes,
            const Addresses &addresses) {
  for (int lane; lanes; lanes ^= u64{1} << lane) {
    lane = reverses_order ? std::bit_width(lanes) - 1 : first_lane(lanes);
    const auto operand = [&](u32 index) {
      return T(wave.vector[index][lane] | u64{wave.vector[index + 1][lane]} << 32);
    };
    T *word = pointer_to<T>(addresses.lanes[lane]);
    T old = peek<T>(addresses.lanes[lane]), fresh;
    do {
      fresh = updated(transfer.atomic, old, operand(transfer.data), operand(transfer.second_data));
    } while (fresh != old && !__atomic_compare_exchange_n(word, &old, fresh, false,
                                                          __ATOMIC_RELAXED, __ATOMIC_RELAXED));
    wave.group->changed_memory |= fresh != old;
    if (!transfer.returns_old) continue;
    wave.vector[destination][lane] = old;
    if (sizeof(T) == 8) wave.vector[destination + 1][lane] = u64{old} >> 32;
  }
}

}  // namespace

void load_rows(Row *rows, const Transfer &transfer, u64 lanes, const Addresses &addresses) {
  const bool is_signed = transfer.sign_extends;
  switch (transfer.bytes) {
    case 1:
      return (is_signed ? load_narrow<i8> : load_narrow<u8>)(*rows, transfer, lanes, addresses);
    case 2:
      return (is_signed ? load_narrow<i16> : load_narrow<u16>)(*rows, transfer, lanes, addresses);
    case 4: return load_words<1>(rows, lanes, addresses);
    case 8: return load_words<2>(rows, lanes, addresses);
    case 12: return load_words<3>(rows, lanes, addresses);
    case 16: return load_words<4>(rows, lanes, addresses);
  }
}

void move_data(Wave &wave, const Instruction &instruction, const Transfer &transfer,
               u32 destination, u64 lanes, const Addresses &addresses) {
  const Access access = {wave, instruction, transfer, destination, lanes, addresses.lanes};
  if (observer) observer->before(access);
  if (transfer.kind == Transfer::Kind::load)
    load_rows(&wave.vector[destination], transfer, lanes, addresses);
  else if (transfer.kind == Transfer::Kind::store)
    store_rows(&wave.vector[transfer.data], transfer, lanes, addresses);
  else
    (transfer.bytes == 4 ? update<u32> : update<u64>)(wave, transfer, destination, lanes,
                                                      addresses);
  if (observer) observer->after(access);
}

}  // namespace device
