// Vector instructions that move values between lanes, or between a lane and a scalar register.
#include <map>
#include <utility>

#include "isa/vector_operation.h"

namespace device {
namespace {

u32 lane_value(const Wave &wave, const Operand &operand, int lane) {
  return operand.kind == Operand::Kind::vector ? wave.vector[operand.index][lane]
                                               : read_scalar(wave, operand);
}

int chosen_lane(const Wave &wave, const Instruction &instruction) {
  return read_scalar(wave, instruction.source[1]) % wave_size;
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

const Instruction *swap_registers(Wave &wave, const Instruction &instruction) {
  for_each_lane(wave.exec(), [&](int lane) {
    std::swap(wave.vector[instruction.destination][lane],
              wave.vector[instruction.source[0].index][lane]);
  });
  return instruction.next;
}

constexpr int no_lane = -1;
constexpr int unknown_control = -2;

int dpp_source(u32 control, int lane) {
  const int row = lane & ~15, column = lane & 15, distance = control & 15;
  if (control < 0x100) return (lane & ~3) + field(control, 2 * (lane & 3), 2);     // quad_perm
  if (control < 0x110) return column + distance < 16 ? lane + distance : no_lane;  // row_shl
  if (control < 0x120) return column >= distance ? lane - distance : no_lane;      // row_shr
  if (control < 0x130) return row + ((column - distance) & 15);                    // row_ror
  switch (control) {
    case 0x130: return lane < 63 ? lane + 1 : no_lane;  // wave_shl
    case 0x134: return (lane + 1) & 63;                 // wave_rol
    case 0x138: return lane > 0 ? lane - 1 : no_lane;   // wave_shr
    case 0x13c: return (lane - 1) & 63;                 // wave_ror
    case 0x140: return lane ^ 15;                       // row_mirror
    case 0x141: return lane ^ 7;                        // row_half_mirror
    case 0x142: return row > 0 ? row - 1 : no_lane;     // row_bcast:15
    case 0x143: return lane >= 32 ? 31 : no_lane;       // row_bcast:31
    default: return unknown_control;
  }
}

}  // namespace

Handler cross_lane_handler(u32 opcode) {
  switch (opcode) {
    case vop1 + 2: return read_first_lane;
    case vop1 + 81: return swap_registers;
    case 649: return read_chosen_lane;
    case 650: return write_chosen_lane;
    default: return nullptr;
  }
}

const i8 *shuffle_sources(u32 dpp_control) {
  static std::map<u32, std::array<i8, wave_size>> tables;
  if (dpp_source(dpp_control, 0) == unknown_control) return nullptr;
  auto &table = tables[dpp_control];
  for (int lane = 0; lane < wave_size; ++lane) table[lane] = dpp_source(dpp_control, lane);
  return table.data();
}

}  // namespace device
