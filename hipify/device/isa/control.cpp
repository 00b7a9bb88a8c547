#include "isa/control.h"

#include <algorithm>

#include "isa/bits.h"
#include "isa/observer.h"
#include "scheduler/hostcall.h"

namespace device {
namespace {

// Reading a clock takes this long, so that a loop that waits for it ends soon.
constexpr u64 clock_read_cycles = 500;
// So long that even a loop that waits for a set time sees another time at its end.
constexpr u64 reversed_clock_read_cycles = 1'000'003;

const Instruction *code_at(const Wave &wave, u64 address) {
  return instruction_at(*wave.group->kernel->code, address);
}

// Every loop jumps backward, so this is the only place where a time slice needs to end.
const Instruction *jump(Wave &wave, const Instruction &from, const Instruction *to) {
  if (to->address > from.address || --wave.jumps_left > 0) return to;
  return wave.suspend(WaveState::yielded, to);
}

const Instruction *branch(Wave &wave, const Instruction &instruction) {
  return jump(wave, instruction, instruction.target);
}

template <u32 tested, bool if_set>
const Instruction *branch_if(Wave &wave, const Instruction &instruction) {
  const bool set = tested == scc_register ? wave.scalar[tested] : wave.mask(tested);
  return set == if_set ? branch(wave, instruction) : instruction.next;
}

// For the two that save it. `next` may lie further on.
u64 address_after(const Instruction &instruction) { return instruction.address + 4; }

const Instruction *get_pc(Wave &wave, const Instruction &instruction) {
  wave.set_pair(instruction.destination, address_after(instruction));
  return instruction.next;
}

const Instruction *set_pc(Wave &wave, const Instruction &instruction) {
  const u64 address = read_scalar(wave, instruction.source[0]);
  if (wave.calls.empty() || address_after(*wave.calls.back()) != address)
    return jump(wave, instruction, code_at(wave, address));
  const Instruction *call = wave.calls.back();
  wave.calls.pop_back();
  return call->next;
}

const Instruction *swap_pc(Wave &wave, const Instruction &instruction) {
  const Instruction *callee = code_at(wave, read_scalar(wave, instruction.source[0]));
  get_pc(wave, instruction);
  wave.calls.push_back(&instruction);
  return callee;
}

const Instruction *end_program(Wave &wave, const Instruction &) {
  return wave.suspend(WaveState::finished, nullptr);
}

const Instruction *barrier(Wave &wave, const Instruction &instruction) {
  return wave.suspend(WaveState::at_barrier, instruction.next);
}

// ROCm's grid sync sends one wave of each workgroup here.
const Instruction *grid_barrier(Wave &wave, const Instruction &instruction) {
  return wave.exec() ? wave.suspend(WaveState::at_grid_barrier, instruction.next)
                     : instruction.next;
}

// Every write is visible at once, so a fence matters only to the search for races.
const Instruction *fence(Wave &wave, const Instruction &instruction) {
  if (observer) observer->fence(*wave.group);
  return instruction.next;
}

const Instruction *sleep_wave(Wave &wave, const Instruction &instruction) {
  if (wave.group->has_turn) {
    cycles += 64 * field(instruction.immediate, 0, 7);
    if (serve_hostcalls(wave.group->device)) return instruction.next;
  }
  return wave.suspend(WaveState::yielded, instruction.next);
}

template <u64 (*reading)(), int words>
const Instruction *read_clock(Wave &wave, const Instruction &instruction) {
  if (!wave.group->has_turn) return await_turn(wave, instruction);
  if (!wave.is_twin) cycles += reverses_order ? reversed_clock_read_cycles : clock_read_cycles;
  wave.group->changed_memory = true;  // A loop that watches the clock is not stuck.
  const u64 time = reading();
  std::memcpy(&wave.scalar[instruction.destination], &time, 4 * words);
  return instruction.next;
}

u64 cycle_count() { return cycles; }
u64 high_cycle_count() { return cycles >> 32; }
u64 short_cycle_count() {
  return cycles & low_bits<u64>(target().family == Family::rdna3 ? 20 : 32);
}

// ROCm ends the process on a trap. A failed assert prints its message and then traps.
const Instruction *trap(Wave &wave, const Instruction &instruction) {
  const std::string assertion = last_error_output();
  stop_wave(assertion.empty() ? "fault" : "assert", assertion.empty() ? "trap" : assertion, wave,
            instruction, first_lane(wave.exec()));
}

const Instruction *start_indexing(Wave &wave, const Instruction &instruction) {
  u32 &m0 = wave.scalar[m0_register];
  const u32 operands = field(instruction.immediate, 8, 4);
  m0 = (m0 & ~0xf0ffu) | u8(read_scalar(wave, instruction.source[0])) | operands << 12;
  wave.mode |= mode_register_indexing;
  return instruction.next;
}

const Instruction *stop_indexing(Wave &wave, const Instruction &instruction) {
  wave.mode &= ~mode_register_indexing;
  return instruction.next;
}

// s_movrels and s_movreld add M0 to the number of the source or of the destination.
template <bool indexes_source, int words>
const Instruction *move_relative(Wave &wave, const Instruction &instruction) {
  const u32 index = wave.scalar[m0_register];
  Operand source = instruction.source[0];
  if (indexes_source) source.index = (source.index + index) % 128;
  const u64 value = read_scalar(wave, source);
  std::memcpy(&wave.scalar[(instruction.destination + (indexes_source ? 0 : index)) % 128], &value,
              4 * words);
  return instruction.next;
}

// The immediate of s_getreg and s_setreg holds a register number, a bit offset and a width.
u32 selected_bits(u32 selector) {
  return low_bits<u64>(field(selector, 11, 5) + 1) << field(selector, 6, 5);
}

template <u32 (*contents)(const Wave &)>
const Instruction *get_register(Wave &wave, const Instruction &instruction) {
  const u32 selector = instruction.immediate;
  wave.scalar[instruction.destination] =
      (contents(wave) & selected_bits(selector)) >> field(selector, 6, 5);
  return instruction.next;
}

u32 mode_of(const Wave &wave) { return wave.mode; }
u32 chiplet_of(const Wave &) { return 0; }
u32 place_of(const Wave &wave) {
  return wave.group->id[0] % compute_units << (target().is_rdna() ? 10 : 8);
}

const Instruction *set_mode(Wave &wave, const Instruction &instruction) {
  const u32 selected = selected_bits(instruction.immediate);
  const u32 value = read_scalar(wave, instruction.source[0]) << field(instruction.immediate, 6, 5);
  wave.mode = (wave.mode & ~selected) | (value & selected);
  return instruction.next;
}

template <int first> const Instruction *set_mode_field(Wave &wave, const Instruction &instruction) {
  wave.mode = (wave.mode & ~(15u << first)) | field(instruction.immediate, 0, 4) << first;
  return instruction.next;
}

// A hardware register or a message is a part of the name.
constexpr ControlOperation control_table[] = {
    {"s_nop", do_nothing},
    {"s_endpgm", end_program},
    {"s_branch", branch},
    {"s_cbranch_scc0", branch_if<scc_register, false>},
    {"s_cbranch_scc1", branch_if<scc_register, true>},
    {"s_cbranch_vccz", branch_if<vcc_register, false>},
    {"s_cbranch_vccnz", branch_if<vcc_register, true>},
    {"s_cbranch_execz", branch_if<exec_register, false>},
    {"s_cbranch_execnz", branch_if<exec_register, true>},
    {"s_getpc_b64", get_pc, true},
    {"s_setpc_b64", set_pc, false, Type::b64},
    {"s_swappc_b64", swap_pc, true, Type::b64},
    {"s_barrier", barrier},
    {"ds_gws_barrier", grid_barrier},
    {"fence", fence},
    {"s_sleep", sleep_wave},
    {"s_trap", trap},
    {"s_memtime", read_clock<cycle_count, 2>, true},
    {"s_memrealtime", read_clock<wall_clock, 2>, true},
    {"s_sendmsg_rtn_b64 RTN_GET_REALTIME", read_clock<wall_clock, 2>, true},
    {"s_sendmsg DEALLOC_VGPRS", do_nothing},
    {"s_getreg_b32 SHADER_CYCLES", read_clock<short_cycle_count, 1>, true},
    {"s_getreg_b32 SHADER_CYCLES_LO", read_clock<short_cycle_count, 1>, true},
    {"s_getreg_b32 SHADER_CYCLES_HI", read_clock<high_cycle_count, 1>, true},
    {"s_getreg_b32 MODE", get_register<mode_of>, true},
    {"s_getreg_b32 HW_ID", get_register<place_of>, true},
    {"s_getreg_b32 HW_ID1", get_register<place_of>, true},
    {"s_getreg_b32 XCC_ID", get_register<chiplet_of>, true},
    {"s_setreg_b32 MODE", set_mode, false, Type::b32},
    {"s_setreg_b32 SCHED_MODE", do_nothing},
    {"s_round_mode", set_mode_field<0>},
    {"s_denorm_mode", set_mode_field<4>},
    {"s_set_gpr_idx_on", start_indexing, false, Type::b32},
    {"s_set_gpr_idx_off", stop_indexing},
    {"s_movrels_b32", move_relative<true, 1>, true, Type::b32},
    {"s_movrels_b64", move_relative<true, 2>, true, Type::b64},
    {"s_movreld_b32", move_relative<false, 1>, true, Type::b32},
    {"s_movreld_b64", move_relative<false, 2>, true, Type::b64},
};

}  // namespace

const ControlOperation *find_control_operation(std::string_view name) {
  return find_named(control_table, name);
}

}  // namespace device
