// Branches, calls, barriers and the other instructions that decide what runs next.
#include "isa/decoder.h"
#include "scheduler/hostcall.h"

namespace device {
namespace {

const Instruction *suspend(Wave &wave, WaveState state, const Instruction *resume) {
  wave.state = state;
  wave.resume = resume;
  return nullptr;
}

// Every loop jumps backward, so this is the only place where a time slice needs to end.
const Instruction *jump(Wave &wave, const Instruction &from, const Instruction *to) {
  if (to->address > from.address || --wave.jumps_left > 0) return to;
  return suspend(wave, WaveState::yielded, to);
}

const Instruction *branch(Wave &wave, const Instruction &instruction) {
  return jump(wave, instruction, instruction.target);
}

template <u32 tested, bool if_set>
const Instruction *branch_if(Wave &wave, const Instruction &instruction) {
  const bool set = tested == scc_register ? wave.scalar[tested] : wave.pair(tested);
  return set == if_set ? branch(wave, instruction) : instruction.next;
}

const Instruction *get_pc(Wave &wave, const Instruction &instruction) {
  wave.set_pair(instruction.destination, instruction.next->address);
  return instruction.next;
}

const Instruction *set_pc(Wave &wave, const Instruction &instruction) {
  const u64 address = read_scalar(wave, instruction.source[0]);
  if (wave.calls.empty() || wave.calls.back()->next->address != address)
    return jump(wave, instruction, instruction_at(address));
  const Instruction *call = wave.calls.back();
  wave.calls.pop_back();
  return call->next;
}

const Instruction *swap_pc(Wave &wave, const Instruction &instruction) {
  const Instruction *callee = instruction_at(read_scalar(wave, instruction.source[0]));
  get_pc(wave, instruction);
  wave.calls.push_back(&instruction);
  return callee;
}

const Instruction *end_program(Wave &wave, const Instruction &) {
  return suspend(wave, WaveState::finished, nullptr);
}

const Instruction *barrier(Wave &wave, const Instruction &instruction) {
  return suspend(wave, WaveState::at_barrier, instruction.next);
}

const Instruction *sleep_wave(Wave &wave, const Instruction &instruction) {
  cycles += 64 * field(instruction.immediate, 0, 7);
  return serve_hostcalls() ? instruction.next : suspend(wave, WaveState::yielded, instruction.next);
}

// ROCm ends the process on a trap. A failed assert prints its message and then traps.
const Instruction *trap(Wave &wave, const Instruction &instruction) {
  const std::string assertion = last_error_output();
  stop_wave(assertion.empty() ? "fault" : "assert", assertion.empty() ? "trap" : assertion, wave,
            instruction, first_lane(wave.exec()));
}

const Instruction *stop_indexing(Wave &wave, const Instruction &instruction) {
  wave.mode &= ~mode_register_indexing;
  return instruction.next;
}

Handler sopp_handler(u32 opcode) {
  switch (opcode) {
    case 0:                      // s_nop
    case 3:                      // s_wakeup
    case 12:                     // s_waitcnt: memory operations finish at once.
    case 15:                     // s_setprio
    case 19: return do_nothing;  // s_icache_inv
    case 1: return end_program;
    case 2: return branch;
    case 4: return branch_if<scc_register, false>;
    case 5: return branch_if<scc_register, true>;
    case 6: return branch_if<vcc_register, false>;
    case 7: return branch_if<vcc_register, true>;
    case 8: return branch_if<exec_register, false>;
    case 9: return branch_if<exec_register, true>;
    case 10: return barrier;
    case 14: return sleep_wave;
    case 18: return trap;
    case 28: return stop_indexing;
    default: return nullptr;
  }
}

}  // namespace

void decode_sopp(Encoding &encoding, Instruction &instruction) {
  const u32 opcode = field(encoding.first, 16, 7);
  instruction.immediate = i16(encoding.first);
  instruction.run = sopp_handler(opcode);
  if (opcode >= 2 && opcode <= 9) {
    instruction.target = instruction_at(instruction.address + 4 + 4 * instruction.immediate);
  }
}

void decode_jump(u32 sop1_opcode, Encoding &encoding, Instruction &instruction) {
  instruction.run = sop1_opcode == 28 ? get_pc : sop1_opcode == 29 ? set_pc : swap_pc;
  if (instruction.run != get_pc)
    instruction.source[0] = encoding.operand(field(encoding.first, 0, 8), Type::b64);
}

}  // namespace device
