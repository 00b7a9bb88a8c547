// The instructions that read and write LDS.
#include "isa/lane_group.h"
#include "isa/memory_access.h"
#include "isa/observer.h"
#include "isa/transfer.h"

namespace device {
namespace {

template <int words, bool loads>
[[gnu::always_inline]] inline void move_words(Row *rows, u64 start, const u32 *offsets, u64 lanes) {
  for (int first = 0; lanes; first += group_size, lanes >>= group_size) {
    const bool is_full = u16(lanes) == 0xffff;
    const u64 address = start + offsets[first];
    if (is_full && words == 1 && has_stride(offsets + first, 4)) {
      if (loads) std::memcpy(&rows[0][first], pointer_to(address), 4 * group_size);
      else std::memcpy(pointer_to(address), &rows[0][first], 4 * group_size);
    } else if (is_full && loads && has_stride(offsets + first, 0)) {
      for (int word = 0; word < words; ++word)
        poke(address_of(&rows[word][first]), Group<u32>(peek<u32>(address + 4 * word)));
    } else {
      for (u32 rest = u16(lanes); rest; rest &= rest - 1) {
        const int lane = first + std::countr_zero(rest);
        const u64 own = start + offsets[lane];
        for (int word = 0; word < words; ++word) {
          if (loads) rows[word][lane] = peek<u32>(own + 4 * word);
          else poke(own + 4 * word, rows[word][lane]);
        }
      }
    }
  }
}

// Most of what tiled kernels do. It takes half the time without a 64-bit address for each lane.
template <int words, bool loads, bool is_pair>
bool move_directly(Wave &wave, const Instruction &instruction) {
  const std::vector<u8> &lds = wave.group->lds;
  const MemoryForm &form = instruction.memory;
  const u64 reach = std::max<u32>(instruction.immediate, form.second_offset) + 4 * words;
  if (reach > lds.size()) return false;
  const u64 lanes = wave.exec(), start = address_of(lds.data());
  const u32 *source = wave.vector[instruction.source[0].index];
  alignas(64) Row offsets;  // A load may overwrite their register.
  u64 outside = 0;
  for (u32 first = 0; first < wave.size; first += group_size) {
    poke(address_of(offsets + first), group_at(source + first));
    outside |= u64{lanes_where(group_at(source + first) > u32(lds.size() - reach))} << first;
  }
  if (outside & lanes) return false;
  Row *rows = &wave.vector[loads ? instruction.destination : form.transfer.data];
  move_words<words, loads>(rows, start + instruction.immediate, offsets, lanes);
  if (is_pair)
    move_words<words, loads>(loads ? rows + words : &wave.vector[form.transfer.second_data],
                             start + form.second_offset, offsets, lanes);
  return true;
}

template <bool is_pair> bool try_directly(Wave &wave, const Instruction &instruction) {
  const Transfer &transfer = instruction.memory.transfer;
  if (observer || transfer.kind == Transfer::Kind::atomic) return false;
  const bool loads = transfer.kind == Transfer::Kind::load;
  switch (transfer.bytes) {
    case 4:
      return (loads ? move_directly<1, true, is_pair>
                    : move_directly<1, false, is_pair>)(wave, instruction);
    case 8:
      return (loads ? move_directly<2, true, is_pair>
                    : move_directly<2, false, is_pair>)(wave, instruction);
    case 16:
      return (loads ? move_directly<4, true, is_pair>
                    : move_directly<4, false, is_pair>)(wave, instruction);
    default: return false;
  }
}

}  // namespace

const Instruction *lds_access(Wave &wave, const Instruction &instruction) {
  if (try_directly<false>(wave, instruction)) return instruction.next;
  const bool is_atomic = instruction.memory.transfer.kind == Transfer::Kind::atomic;
  if (reverses_order && is_atomic && !wave.group->has_turn) return await_turn(wave, instruction);
  Addresses addresses;
  resolve_lds(wave, instruction, wave.vector[instruction.source[0].index], instruction.immediate,
              addresses);
  move_data(wave, instruction, instruction.memory.transfer, instruction.destination, wave.exec(),
            addresses);
  return instruction.next;
}

const Instruction *lds_pair_access(Wave &wave, const Instruction &instruction) {
  if (try_directly<true>(wave, instruction)) return instruction.next;
  const u32 *offsets = wave.vector[instruction.source[0].index];
  Addresses first, second;
  resolve_lds(wave, instruction, offsets, instruction.immediate, first);
  resolve_lds(wave, instruction, offsets, instruction.memory.second_offset, second);
  Transfer transfer = instruction.memory.transfer;
  move_data(wave, instruction, transfer, instruction.destination, wave.exec(), first);
  transfer.data = transfer.second_data;
  move_data(wave, instruction, transfer, instruction.destination + transfer.bytes / 4, wave.exec(),
            second);
  return instruction.next;
}

const Instruction *lds_row_store(Wave &wave, const Instruction &instruction) {
  Row offsets;
  for (int lane = 0; lane < max_lanes; ++lane) offsets[lane] = 4 * lane;
  Addresses addresses;
  resolve_lds(wave, instruction, offsets, u16(wave.scalar[m0_register]) + instruction.immediate,
              addresses);
  move_data(wave, instruction, instruction.memory.transfer, 0, wave.exec(), addresses);
  return instruction.next;
}

}  // namespace device
