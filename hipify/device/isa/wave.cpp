#include "isa/wave.h"

#include "isa/observer.h"
#include "loader/debug_info.h"

namespace device {
namespace {

struct NeedsTurn {};

}  // namespace

std::string describe_thread(const Size3 &id, const Size3 &size, u32 thread) {
  return format("block (%u,%u,%u) thread (%u,%u,%u)", id[0], id[1], id[2], thread % size[0],
                thread / size[0] % size[1], thread / size[0] / size[1]);
}

std::string source_line(const CodeObject &code, std::span<const Instruction *const> calls,
                        const Instruction &instruction) {
  std::vector<u64> addresses = {instruction.address};
  for (auto call = calls.rbegin(); call != calls.rend(); ++call)
    addresses.push_back((*call)->address);
  return source_location(code, addresses);
}

Problem problem_in_wave(const char *kind, const std::string &message, const Wave &wave,
                        const Instruction &instruction, int lane) {
  const Workgroup &group = *wave.group;
  return {kind, message, demangle(group.kernel->name),
          describe_thread(group.id, group.size, wave.first_thread + lane),
          source_line(wave, instruction)};
}

void stop_wave(const char *kind, const std::string &message, const Wave &wave,
               const Instruction &instruction, int lane) {
  if (!wave.group->has_turn) throw NeedsTurn{};
  stop(problem_in_wave(kind, message, wave, instruction, lane));
}

void run_wave(Wave &wave) {
  u64 count = 0;
  const Instruction *instruction = wave.resume;
  try {
    if (const Handler step = observer ? observer->step : nullptr) {
      for (; instruction; ++count) instruction = step(wave, *instruction);
    }
    for (; instruction; ++count) {
      instruction = __atomic_load_n(&instruction->run, __ATOMIC_ACQUIRE)(wave, *instruction);
    }
  } catch (NeedsTurn) {
    await_turn(wave, *instruction);
    ++count;
  }
  count -= wave.state == WaveState::awaiting_turn;  // That one will run again.
  wave.group->instructions += count;
  if (wave.group->has_turn) cycles += count;
}

}  // namespace device
