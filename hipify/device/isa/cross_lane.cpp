// Vector instructions that move values between lanes, or between a lane and a scalar register.
#include "isa/lane_group.h"
#include "isa/vector_operation.h"

namespace device {
namespace {

u32 lane_value(const Wave &wave, const Operand &operand, int lane) {
  return operand.kind == Operand::Kind::vector ? wave.vector[operand.index][lane]
                                               : read_scalar(wave, operand);
}

int chosen_lane(const Wave &wave, const Instruction &instruction) {
  return read_scalar(wave, instruction.source[1]) % wave.size;
}

const Instruction *read_first_lane(Wave &wave, const Instruction &instruction) {
  wave.scalar[instruction.destination] =
      lane_value(wave, instruction.source[0], first_lane(wave.exec()));
  return instruction.next;
}

const Instruction *read_chosen_lane(Wave &wave, const Instruction &instruction) {
  wave.scalar[instruction.destination] =
      lane_value(wave, instruction.source[0], chosen_lane(wave, instruction));
  return instruction.next;
}

const Instruction *write_chosen_lane(Wave &wave, const Instruction &instruction) {
  wave.vector[instruction.destination][chosen_lane(wave, instruction)] =
      read_scalar(wave, instruction.source[0]);
  return instruction.next;
}

template <class Source>
const Instruction *pull_lanes(Wave &wave, const Instruction &instruction, const u32 *data,
                              u64 readable, Source source_of) {
  alignas(64) Row values, sources, moved;
  std::memcpy(values, data, sizeof values);
  keep_lanes(values, readable, wave.size);
  for_all_lanes(wave.size, [&](int lane) { sources[lane] = source_of(lane); });
  gather_lanes(moved, values, sources, wave.size);
  u32 *destination = wave.vector[instruction.destination];
  for_each_lane(wave.exec(), [&](int lane) { destination[lane] = moved[lane]; });
  return instruction.next;
}

const u32 *source_row(const Wave &wave, const Instruction &instruction, int index) {
  return wave.vector[instruction.source[index].index];
}

// On gfx11, the two halves of a wave of 64 lanes cannot reach each other.
int addressed_lane(const Wave &wave, const Instruction &instruction, int lane, u32 reach) {
  return (lane & -reach) +
         ((source_row(wave, instruction, 0)[lane] + instruction.immediate) / 4 & (reach - 1));
}

u32 permute_reach(const Wave &wave) { return target().family == Family::rdna3 ? 32 : wave.size; }

// An inactive lane supplies zero.
const Instruction *backward_permute(Wave &wave, const Instruction &instruction) {
  const u32 reach = permute_reach(wave);
  return pull_lanes(wave, instruction, source_row(wave, instruction, 1), wave.exec(),
                    [&](int lane) { return addressed_lane(wave, instruction, lane, reach); });
}

const Instruction *forward_permute(Wave &wave, const Instruction &instruction) {
  Row pushed = {};
  for_each_lane(wave.exec(), [&](int lane) {
    pushed[addressed_lane(wave, instruction, lane, permute_reach(wave))] =
        source_row(wave, instruction, 1)[lane];
  });
  return pull_lanes(wave, instruction, pushed, wave.all_lanes, [](int lane) { return lane; });
}

const Instruction *swizzle(Wave &wave, const Instruction &instruction) {
  const u32 pattern = instruction.immediate;
  if (pattern >= 0xc000) {
    stop_wave("unsupported", "unsupported by the device: a swizzle that rotates", wave, instruction,
              first_lane(wave.exec()));
  }
  return pull_lanes(
      wave, instruction, source_row(wave, instruction, 0), wave.exec(), [&](u32 lane) {
        if (bit(pattern, 15)) return (lane & ~3u) + field(pattern, 2 * (lane & 3), 2);
        return (lane & 32) +
               (((lane & field(pattern, 0, 5)) | field(pattern, 5, 5)) ^ field(pattern, 10, 5));
      });
}

// Two scalars hold a selector for each lane of a row. The immediate's bits are those of op_sel:
// read inactive lanes, and take them for zero.
template <int other_row>
const Instruction *permute_rows(Wave &wave, const Instruction &instruction) {
  const u64 selectors = u32(read_scalar(wave, instruction.source[1])) |
                        read_scalar(wave, instruction.source[2]) << 32;
  const u64 readable = bit(instruction.immediate, 0) ? wave.all_lanes : wave.exec();
  Row values;
  for_each_lane(wave.exec(), [&](int lane) {
    const int from = ((lane & ~15) ^ other_row) + (selectors >> 4 * (lane & 15) & 15);
    const u32 missing =
        bit(instruction.immediate, 1) ? 0 : wave.vector[instruction.destination][lane];
    values[lane] = bit(readable, from) ? source_row(wave, instruction, 0)[from] : missing;
  });
  return pull_lanes(wave, instruction, values, wave.exec(), [](int lane) { return lane; });
}

const Instruction *swap_halves(Wave &wave, const Instruction &instruction) {
  if (wave.size < max_lanes) return instruction.next;
  return pull_lanes(wave, instruction, source_row(wave, instruction, 0), wave.all_lanes,
                    [](int lane) { return lane ^ 32; });
}

// The odd runs of the destination's lanes change places with the even runs of the source's.
template <int run> const Instruction *swap_runs(Wave &wave, const Instruction &instruction) {
  u32 *first = wave.vector[instruction.destination],
      *second = wave.vector[instruction.source[0].index];
  for (int lane = 0; lane < max_lanes; ++lane) {
    if (!(lane & run)) continue;
    const u32 odd = first[lane], even = second[lane - run];
    if (bit(wave.exec(), lane)) first[lane] = even;
    if (bit(wave.exec(), lane - run)) second[lane - run] = odd;
  }
  return instruction.next;
}

// M0 is added to the number of the source, of the destination, or of both.
template <bool indexes_source, bool indexes_destination>
const Instruction *move_indexed(Wave &wave, const Instruction &instruction) {
  const u32 index = wave.scalar[m0_register];
  Operand source = instruction.source[0];
  if (indexes_source) source.index = u8(source.index + index);
  u32 *destination = wave.vector[u8(instruction.destination + (indexes_destination ? index : 0))];
  for_each_lane(wave.exec(), [&](int lane) { destination[lane] = lane_value(wave, source, lane); });
  return instruction.next;
}

constexpr struct {
  const char *name;
  Handler run;
} cross_lane_table[] = {
    {"v_readfirstlane_b32", read_first_lane},     {"v_readlane_b32", read_chosen_lane},
    {"v_writelane_b32", write_chosen_lane},       {"v_permlane16_b32", permute_rows<0>},
    {"v_permlanex16_b32", permute_rows<16>},      {"v_permlane64_b32", swap_halves},
    {"v_movrels_b32", move_indexed<true, false>}, {"v_movreld_b32", move_indexed<false, true>},
    {"v_movrelsd_b32", move_indexed<true, true>}, {"ds_bpermute_b32", backward_permute},
    {"ds_permute_b32", forward_permute},          {"ds_swizzle_b32", swizzle},
    {"v_permlane16_swap_b32", swap_runs<16>},     {"v_permlane32_swap_b32", swap_runs<32>},
};

}  // namespace

Handler cross_lane_handler(std::string_view name) {
  const auto *found = find_named(cross_lane_table, name);
  return found ? found->run : nullptr;
}

}  // namespace device
