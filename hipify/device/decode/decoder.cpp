// Decodes each instruction when it first runs, in whichever thread gets there.
#include <mutex>
#include <utility>

#include "decode/binding.h"

namespace device {
namespace {

std::recursive_mutex decoding;

bool bind(const std::string &text, const Wave &wave, Instruction &instruction) {
  constexpr std::string_view dual_issue = " :: ";
  if (const u64 middle = text.find(dual_issue); middle != text.npos) {
    bind_together(Assembly(text.substr(0, middle)),
                  Assembly(text.substr(middle + dual_issue.size())), instruction);
    return true;
  }
  Assembly assembly(text);
  assembly.low_bits = peek<u16>(instruction.address);
  return bind_control(assembly, *code_holding(instruction.address), instruction) ||
         bind_cross_lane(assembly, instruction) || bind_memory(assembly, instruction) ||
         bind_scalar(assembly, instruction) || bind_matrix(assembly, wave.size, instruction) ||
         bind_vector(assembly, instruction);
}

// A third of RDNA's instructions only wait.
u64 skip_idle(const CodeObject &code, u64 address) {
  for (Disassembly next; code.holds(address); address += next.size) {
    next = disassemble(address);
    if (!is_idle(Assembly(next.text))) break;
  }
  return address;
}

const Instruction *decode_and_run(Wave &wave, const Instruction &placeholder);

void fill_in(Wave &wave, Instruction &placeholder) {
  const std::lock_guard lock(decoding);
  if (placeholder.run != decode_and_run) return;
  const auto [text, size] = disassemble(placeholder.address);
  Instruction decoded = {.address = placeholder.address};
  try {
    require_known(bind(text, wave, decoded));
  } catch (...) {
    const std::string shown = text.empty() ? format("0x%08x", peek<u32>(decoded.address)) : text;
    stop_wave("unsupported", "unsupported by the device: instruction " + shown, wave, placeholder,
              first_lane(wave.exec()));
  }
  const CodeObject &code = *code_holding(decoded.address);
  decoded.next = instruction_at(code, skip_idle(code, decoded.address + size));
  // Other threads may see the new handler only with everything else.
  const Handler run = std::exchange(decoded.run, decode_and_run);
  placeholder = decoded;
  __atomic_store_n(&placeholder.run, run, __ATOMIC_RELEASE);
}

const Instruction *decode_and_run(Wave &wave, const Instruction &placeholder) {
  decode(wave, placeholder);
  return placeholder.run(wave, placeholder);
}

const Instruction *leave_code(Wave &wave, const Instruction &instruction) {
  stop_wave("fault", format("jump to 0x%lx, which is not device code", instruction.address), wave,
            instruction, first_lane(wave.exec()));
}

}  // namespace

void decode(Wave &wave, const Instruction &instruction) {
  if (__atomic_load_n(&instruction.run, __ATOMIC_ACQUIRE) == decode_and_run)
    fill_in(wave, const_cast<Instruction &>(instruction));  // Only instruction_at() makes them.
}

const Instruction *instruction_at(const CodeObject &code, u64 address) {
  if (!code.holds(address)) {
    if (const CodeObject *other = code_holding(address)) return instruction_at(*other, address);
    return new Instruction{.run = leave_code, .address = address};
  }
  Instruction **place = &code.instructions[(address - code.base) / 4];
  if (const Instruction *known = __atomic_load_n(place, __ATOMIC_ACQUIRE)) return known;
  const std::lock_guard lock(decoding);
  if (!*place)
    __atomic_store_n(place, new Instruction{.run = decode_and_run, .address = address},
                     __ATOMIC_RELEASE);
  return *place;
}

}  // namespace device
