#include "isa/wave.h"

#include "isa/instruction.h"
#include "loader/debug_info.h"

namespace device {

void stop_wave(const char *kind, const std::string &message, const Wave &wave,
               const Instruction &instruction, int lane) {
  const auto &[kernel, entry, id, size, lds] = *wave.group;
  const u32 thread = wave.first_thread + lane;
  std::vector<u64> addresses = {instruction.address};
  for (auto call = wave.calls.rbegin(); call != wave.calls.rend(); ++call)
    addresses.push_back((*call)->address);
  stop({kind, message, demangle(kernel->name),
        format("block (%u,%u,%u) thread (%u,%u,%u)", id[0], id[1], id[2], thread % size[0],
               thread / size[0] % size[1], thread / size[0] / size[1]),
        source_location(*kernel->code, addresses)});
}

void run_wave(Wave &wave) {
  u64 count = 0;
  for (const Instruction *instruction = wave.resume; instruction; ++count) {
    instruction = instruction->run(wave, *instruction);
  }
  totals.instructions += count;
  cycles += count;
}

}  // namespace device
