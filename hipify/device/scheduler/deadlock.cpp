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

}  // namespace

// Brent's cycle detection: compare with the state saved at the last power of two.
bool DeadlockWatch::note_quiet_round(const Residents &residents) {
  if (++quiet_rounds_ % rounds_between_checks != 0) return false;
  const u64 check = quiet_rounds_ / rounds_between_checks;
  const u64 hash = state_hash(residents);
  if (check > 1 && hash == saved_hash_) return true;
  if (std::has_single_bit(check)) saved_hash_ = hash;
  return false;
}

}  // namespace device
