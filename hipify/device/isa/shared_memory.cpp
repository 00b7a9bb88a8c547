// The instructions that read and write LDS.
#include "isa/memory_access.h"
#include "isa/transfer.h"

namespace device {

const Instruction *lds_access(Wave &wave, const Instruction &instruction) {
  Addresses addresses;
  resolve_lds(wave, instruction, wave.vector[instruction.source[0].index], instruction.immediate,
              addresses);
  move_data(wave, instruction, instruction.memory.transfer, instruction.destination, wave.exec(),
            addresses);
  return instruction.next;
}

const Instruction *lds_pair_access(Wave &wave, const Instruction &instruction) {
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
