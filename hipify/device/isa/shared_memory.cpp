// The DS instructions: LDS access, the lane permutes that go through it, and the grid barrier.
#include <algorithm>
#include <optional>

#include "isa/decoder.h"
#include "isa/transfer.h"

namespace device {
namespace {

const Instruction *lds_access(Wave &wave, const Instruction &instruction) {
  Addresses addresses;
  resolve_lds(wave, instruction, wave.vector[instruction.source[0].index], instruction.immediate,
              addresses);
  move_data(wave, instruction.memory.transfer, instruction.destination, wave.exec(), addresses);
  return instruction.next;
}

const Instruction *lds_pair_access(Wave &wave, const Instruction &instruction) {
  const u32 *offsets = wave.vector[instruction.source[0].index];
  Addresses first, second;
  resolve_lds(wave, instruction, offsets, instruction.immediate, first);
  resolve_lds(wave, instruction, offsets, instruction.memory.second_offset, second);
  Transfer transfer = instruction.memory.transfer;
  move_data(wave, transfer, instruction.destination, wave.exec(), first);
  transfer.data = transfer.second_data;
  move_data(wave, transfer, instruction.destination + transfer.bytes / 4, wave.exec(), second);
  return instruction.next;
}

// An inactive lane supplies zero.
template <class Source> void pull_lanes(Wave &wave, u32 destination, u32 data, Source source_of) {
  const u64 exec = wave.exec();
  Row values = {};
  for_each_lane(exec, [&](int lane) { values[lane] = wave.vector[data][lane]; });
  for_each_lane(exec, [&](int lane) { wave.vector[destination][lane] = values[source_of(lane)]; });
}

int addressed_lane(const Wave &wave, const Instruction &instruction, int lane) {
  return (wave.vector[instruction.source[0].index][lane] + instruction.immediate) / 4 % wave_size;
}

const Instruction *backward_permute(Wave &wave, const Instruction &instruction) {
  pull_lanes(wave, instruction.destination, instruction.memory.transfer.data,
             [&](int lane) { return addressed_lane(wave, instruction, lane); });
  return instruction.next;
}

const Instruction *forward_permute(Wave &wave, const Instruction &instruction) {
  Row values = {};
  for_each_lane(wave.exec(), [&](int lane) {
    values[addressed_lane(wave, instruction, lane)] =
        wave.vector[instruction.memory.transfer.data][lane];
  });
  for_each_lane(wave.exec(),
                [&](int lane) { wave.vector[instruction.destination][lane] = values[lane]; });
  return instruction.next;
}

const Instruction *swizzle(Wave &wave, const Instruction &instruction) {
  const u32 pattern = instruction.immediate;
  pull_lanes(wave, instruction.destination, instruction.source[0].index, [&](u32 lane) {
    if (bit(pattern, 15)) return (lane & ~3u) + field(pattern, 2 * (lane & 3), 2);
    return (lane & 32) +
           (((lane & field(pattern, 0, 5)) | field(pattern, 5, 5)) ^ field(pattern, 10, 5));
  });
  return instruction.next;
}

// ROCm's grid sync sends one wave of each workgroup here.
const Instruction *grid_barrier(Wave &wave, const Instruction &instruction) {
  if (!wave.exec()) return instruction.next;
  wave.state = WaveState::at_grid_barrier;
  wave.resume = instruction.next;
  return nullptr;
}

// Below 128, bit 6 of an atomic's opcode means 64 bits and bit 5 that the old value is returned.
std::optional<Atomic> lds_atomic(u32 opcode) {
  constexpr Atomic first_atomics[] = {
      Atomic::add,          Atomic::subtract,   Atomic::reverse_subtract, Atomic::increment,
      Atomic::decrement,    Atomic::signed_min, Atomic::signed_max,       Atomic::unsigned_min,
      Atomic::unsigned_max, Atomic::bit_and,    Atomic::bit_or,           Atomic::bit_xor,
      Atomic::mask_or};
  if (opcode >= 128) return {};
  if (opcode % 32 < std::size(first_atomics)) return first_atomics[opcode % 32];
  if (opcode % 64 == 45) return Atomic::swap;
  if (opcode % 32 == 16) return Atomic::compare_swap;
  if (opcode % 32 == 18) return Atomic::float_min;
  if (opcode % 32 == 19) return Atomic::float_max;
  if (opcode == 21 || opcode == 53) return Atomic::float_add;
  return {};
}

struct LdsOperation {
  u32 opcode;
  const char *name;
  Transfer transfer;
  u32 pair_stride = 0;  // In elements, for the instructions that take two offsets.
};

constexpr Transfer::Kind reads = Transfer::Kind::load, writes = Transfer::Kind::store;

constexpr LdsOperation lds_operations[] = {
    {13, "ds_write_b32", {writes, 4}},
    {14, "ds_write2_b32", {writes, 4}, 1},
    {15, "ds_write2st64_b32", {writes, 4}, 64},
    {30, "ds_write_b8", {writes, 1}},
    {31, "ds_write_b16", {writes, 2}},
    {77, "ds_write_b64", {writes, 8}},
    {78, "ds_write2_b64", {writes, 8}, 1},
    {79, "ds_write2st64_b64", {writes, 8}, 64},
    {84, "ds_write_b8_d16_hi", {writes, 1, Part::high_half}},
    {85, "ds_write_b16_d16_hi", {writes, 2, Part::high_half}},
    {222, "ds_write_b96", {writes, 12}},
    {223, "ds_write_b128", {writes, 16}},
    {54, "ds_read_b32", {reads, 4}},
    {55, "ds_read2_b32", {reads, 4}, 1},
    {56, "ds_read2st64_b32", {reads, 4}, 64},
    {57, "ds_read_i8", {reads, 1, Part::whole, true}},
    {58, "ds_read_u8", {reads, 1}},
    {59, "ds_read_i16", {reads, 2, Part::whole, true}},
    {60, "ds_read_u16", {reads, 2}},
    {86, "ds_read_u8_d16", {reads, 1, Part::low_half}},
    {87, "ds_read_u8_d16_hi", {reads, 1, Part::high_half}},
    {88, "ds_read_i8_d16", {reads, 1, Part::low_half, true}},
    {89, "ds_read_i8_d16_hi", {reads, 1, Part::high_half, true}},
    {90, "ds_read_u16_d16", {reads, 2, Part::low_half}},
    {91, "ds_read_u16_d16_hi", {reads, 2, Part::high_half}},
    {118, "ds_read_b64", {reads, 8}},
    {119, "ds_read2_b64", {reads, 8}, 1},
    {120, "ds_read2st64_b64", {reads, 8}, 64},
    {254, "ds_read_b96", {reads, 12}},
    {255, "ds_read_b128", {reads, 16}},
};

}  // namespace

void decode_ds(Encoding &encoding, Instruction &instruction) {
  const u32 first = encoding.first, second = encoding.second();
  const u32 opcode = field(first, 17, 8);
  if (opcode == 157) instruction.run = grid_barrier;
  if (bit(first, 16)) return;  // The rest of the global data share.

  Transfer &transfer = instruction.memory.transfer;
  instruction.immediate = field(first, 0, 16);
  instruction.source[0] = encoding.operand(first_vector_operand + field(second, 0, 8), Type::b32);
  instruction.destination = field(second, 24, 8);
  const auto *operation = std::ranges::find(lds_operations, opcode, &LdsOperation::opcode);
  if (operation != std::end(lds_operations)) {
    transfer = operation->transfer;
    instruction.run = operation->pair_stride ? lds_pair_access : lds_access;
    if (const u32 stride = operation->pair_stride * transfer.bytes) {
      instruction.immediate = field(first, 0, 8) * stride;
      instruction.memory.second_offset = field(first, 8, 8) * stride;
    }
  } else if (const auto atomic = lds_atomic(opcode)) {
    transfer = {.kind = Transfer::Kind::atomic,
                .bytes = u8(bit(opcode, 6) ? 8 : 4),
                .atomic = *atomic,
                .returns_old = bit(opcode, 5)};
    instruction.run = lds_access;
  } else if (opcode == 61 &&
             instruction.immediate < 0xc000) {  // Higher patterns rotate or do FFTs.
    instruction.run = swizzle;
  } else if (opcode == 62 || opcode == 63) {
    instruction.run = opcode == 62 ? forward_permute : backward_permute;
  }
  transfer.data = field(second, 8, 8);
  transfer.second_data = field(second, 16, 8);
  // Unlike its global counterpart, ds_cmpst takes the expected value first.
  if (transfer.atomic == Atomic::compare_swap) std::swap(transfer.data, transfer.second_data);
}

}  // namespace device
