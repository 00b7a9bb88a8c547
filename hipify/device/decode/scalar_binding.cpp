// The scalar ALU, and the instructions that decide what runs next.
#include "decode/binding.h"
#include "isa/control.h"
#include "isa/scalar.h"

namespace device {
namespace {

// Memory operations finish at once and there are no caches, so these have nothing to do.
constexpr std::string_view idle_prefixes[] = {
    "s_nop",      "s_wait",      "s_delay_alu",      "s_clause",
    "s_setprio",  "s_wakeup",    "s_barrier_signal", "s_icache_",
    "s_dcache_",  "s_prefetch_", "s_inst_prefetch",  "s_set_inst_prefetch_",
    "v_nop",      "buffer_wb",   "buffer_inv",       "buffer_gl",
    "global_inv", "global_wb",
};

// The part of __threadfence() that lets other workgroups see what was written before it.
bool is_fence(const Assembly &assembly) {
  switch (target().family) {
    case Family::cdna3:
    case Family::cdna4: return assembly.name == "buffer_wbl2";
    case Family::rdna3: return assembly.name == "s_waitcnt_vscnt";
    case Family::rdna4: return assembly.names("storecnt");
    default: return assembly.name == "s_waitcnt" && assembly.operands.at(0) == "vmcnt(0)";
  }
}

// Moves `hwreg(HW_REG_MODE, 0, 2)` or `sendmsg(MSG_INTERRUPT)` from the operands into the name.
void take_symbol(Assembly &assembly) {
  for (const std::string_view start : {"hwreg(HW_REG_WAVE_", "hwreg(HW_REG_", "sendmsg(MSG_"}) {
    std::erase_if(assembly.operands, [&](const std::string &text) {
      if (!text.starts_with(start)) return false;
      assembly.name += ' ' + text.substr(start.size(), text.find_first_of(",)") - start.size());
      return true;
    });
  }
}

// The forms with a 16-bit immediate become the general ones.
void widen_immediate(Assembly &assembly) {
  const bool updates = assembly.rename("addk_", "add_") || assembly.rename("mulk_", "mul_");
  const bool moves = assembly.rename("movk_i32", "mov_b32");
  if (!updates && !moves && !assembly.rename("cmpk_", "cmp_")) return;
  const u16 bits = assembly.low_bits;
  assembly.operands.back() = std::to_string(assembly.names("u32") ? i32{bits} : i32{i16(bits)});
  if (updates) assembly.operands.insert(assembly.operands.begin(), assembly.operands[0]);
}

}  // namespace

bool is_idle(const Assembly &assembly) {
  const auto starts_name = [&](std::string_view prefix) {
    return assembly.name.starts_with(prefix);
  };
  return !is_fence(assembly) && std::ranges::any_of(idle_prefixes, starts_name);
}

bool bind_control(Assembly assembly, const CodeObject &code, Instruction &instruction) {
  if (is_idle(assembly)) assembly.name = "s_nop";
  if (is_fence(assembly)) assembly.name = "fence";
  take_symbol(assembly);
  const ControlOperation *operation = find_control_operation(assembly.name);
  if (!operation) return false;
  instruction.run = operation->run;
  instruction.immediate = assembly.low_bits;
  if (operation->has_destination)
    instruction.destination = destination_from(assembly.operands.at(0));
  if (operation->source != Type::none)
    instruction.source[0] =
        operand_from(assembly.operands.at(operation->has_destination), operation->source);
  if (assembly.name.find("branch") != assembly.name.npos)
    instruction.target = instruction_at(code, instruction.address + 4 + 4 * i16(assembly.low_bits));
  return true;
}

bool bind_scalar(Assembly assembly, Instruction &instruction) {
  widen_immediate(assembly);
  const bool saves_exec = assembly.rename("_saveexec_", "_");
  const ScalarOperation *operation = find_scalar_operation(assembly.name);
  if (!operation) return false;
  const auto &operands = assembly.operands;
  const bool has_result = operation->result != Type::none;
  if (has_result) instruction.destination = destination_from(operands.at(0));
  instruction.source[0] = operand_from(operands.at(has_result), operation->a);
  const bool has_second = operands.size() > 1u + has_result;
  instruction.source[1] = operand_from(has_second ? operands.back() : operands[0], operation->b);
  instruction.scalar = operation->compute;
  instruction.run = (saves_exec ? save_exec_handler : scalar_handler)(operation->result);
  return true;
}

}  // namespace device
