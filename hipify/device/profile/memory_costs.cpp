#include "profile/memory_costs.h"

#include <algorithm>

#include "isa/bits.h"

namespace device {
namespace {

constexpr u64 segment_bytes = 64;
constexpr u64 bank_bytes = 4;

// The numbers of the pieces of that size which these lanes touch, each once.
std::vector<u64> pieces_of(const Access &access, u64 lanes, u64 origin, u64 size) {
  std::vector<u64> pieces;
  for_each_lane(lanes, [&](int lane) {
    const u64 offset = access.addresses[lane] - origin;
    const u64 last = (offset + access.transfer.bytes - 1) / size;
    for (u64 piece = offset / size; piece <= last; ++piece) pieces.push_back(piece);
  });
  std::ranges::sort(pieces);
  pieces.erase(std::unique(pieces.begin(), pieces.end()), pieces.end());
  return pieces;
}

}  // namespace

Segments segments_of(const Access &access) {
  const u64 unit = std::min<u64>(access.transfer.bytes, bank_bytes);
  const u64 bytes = unit * pieces_of(access, access.lanes, 0, unit).size();
  return {pieces_of(access, access.lanes, 0, segment_bytes).size(),
          divide_up(bytes, segment_bytes)};
}

// LDS serves as many lanes at a time as fill its banks.
u64 bank_conflicts_of(const Access &access) {
  const u64 banks = target().family == Family::cdna4 ? 64 : 32;
  const u64 lanes_at_once = banks / std::bit_ceil(divide_up(access.transfer.bytes, bank_bytes));
  const u64 origin = address_of(access.wave.group->lds.data());
  u64 conflicts = 0;
  for (u64 first = 0; first < access.wave.size; first += lanes_at_once) {
    const u64 lanes = access.lanes & low_bits<u64>(lanes_at_once) << first;
    std::vector<u64> words_in_bank(banks);
    for (const u64 word : pieces_of(access, lanes, origin, bank_bytes))
      ++words_in_bank[word % banks];
    if (lanes) conflicts += std::ranges::max(words_in_bank) - 1;
  }
  return conflicts;
}

}  // namespace device
