#include "scheduler/deadlock.h"

#include <string_view>

namespace device {
namespace {

constexpr u64 rounds_between_checks = 8;

u64 state_hash(const Residents &residents) {
  u64 hash = 0;
  const auto add = [&](const void *data, u64 size) {
    hash = hash * 31 + std::hash<std::string_view>{}({static_cast<const char *>(data), size});
  };
  for (const auto &resident : residents) {
    add(resident->group.lds.data(), resident->group.lds.size());
    for (const auto &wave : resident->waves()) {
      add(wave->vector, resident->group.kernel->vector_registers * sizeof(Row));
      add(wave->scalar, sizeof wave->scalar);
      add(wave->scratch.data(), wave->scratch.size());
      add(&wave->resume, sizeof wave->resume);
    }
  }
  return hash;
}

void report_deadlock(const Residents &residents) {
  // The host might have ended the wait, had the launch returned before the kernel finished.
  if (std::ranges::any_of(residents,
                          [](const auto &each) { return each->group.polled_host_memory; }))
    stop_if_any(residents, WaveState::yielded, "unsupported",
                "unsupported by the device: a kernel that waits for the host");
  stop_if_any(residents, WaveState::yielded, "deadlock",
              "deadlock: a loop waits for a change that no running thread can make");
  stop_if_any(residents, WaveState::at_grid_barrier, "deadlock",
              "deadlock: some blocks never reach the grid barrier");
}

}  // namespace

// Brent's cycle detection: compare with the state saved at the last power of two.
void DeadlockWatch::note_quiet_round(const Residents &residents) {
  if (++quiet_rounds_ % rounds_between_checks != 0) return;
  const u64 check = quiet_rounds_ / rounds_between_checks;
  const u64 hash = state_hash(residents);
  if (check == 1) {
    for (const auto &resident : residents) resident->group.polled_host_memory = false;
  } else if (hash == saved_hash_) {
    report_deadlock(residents);
  }
  if (std::has_single_bit(check)) saved_hash_ = hash;
}

}  // namespace device
