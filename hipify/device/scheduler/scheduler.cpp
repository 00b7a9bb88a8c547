// Decides which wave runs. One host thread does all the work, in an order that never varies.
//
// Workgroups run one after another. One that outlasts its time slice may be waiting for another,
// so it stays resident while the next one starts. If no more can start, memory stays as it is and
// the resident waves come back to a state they were in before, they will do so for ever.
#include <algorithm>
#include <cfenv>
#include <memory>
#include <string_view>

#include "core/memory.h"
#include "isa/instruction.h"
#include "scheduler/dispatch.h"

namespace device {
namespace {

constexpr u32 jumps_per_slice = 512;
constexpr u64 max_resident_waves = 2560;  // As on the largest gfx900 GPU.
constexpr u64 rounds_between_checks = 8;
constexpr u64 launch_cycles = 2000;

struct Resident {
  Workgroup group;
  std::vector<std::unique_ptr<Wave>> waves;
};

// Waves are large, so they are reused.
std::vector<std::unique_ptr<Wave>> idle_waves;

std::unique_ptr<Wave> take_idle_wave() {
  if (idle_waves.empty()) return std::make_unique<Wave>();
  std::unique_ptr<Wave> wave = std::move(idle_waves.back());
  idle_waves.pop_back();
  return wave;
}

u64 count_waves(const Resident &resident, WaveState state) {
  return std::ranges::count(resident.waves, state, [](const auto &wave) { return wave->state; });
}

void change_state(Resident &resident, WaveState from, WaveState to) {
  for (auto &wave : resident.waves) {
    if (wave->state == from) wave->state = to;
  }
}

// Gives each wave one time slice, and says whether the workgroup has finished.
bool run_slice(Resident &resident) {
  for (auto &wave : resident.waves) wave->jumps_left = jumps_per_slice;
  change_state(resident, WaveState::yielded, WaveState::ready);
  for (;;) {
    for (auto &wave : resident.waves) {
      if (wave->state == WaveState::ready) run_wave(*wave);
    }
    // As on the hardware, a barrier does not wait for waves that have ended.
    const u64 running = resident.waves.size() - count_waves(resident, WaveState::finished);
    if (running == 0) return true;
    if (count_waves(resident, WaveState::at_barrier) < running) return false;
    change_state(resident, WaveState::at_barrier, WaveState::ready);
  }
}

class Scheduler {
 public:
  explicit Scheduler(const Launch &launch) : launch_(launch), group_count_(launch.group_count()) {}

  void run() {
    while (started_ < group_count_ || !residents_.empty()) {
      memory_changed = false;
      const u64 resident_before = residents_.size();
      std::erase_if(residents_, [&](auto &resident) { return run_and_retire(*resident); });
      bool progressed = residents_.size() < resident_before;
      progressed |= start_workgroups();
      progressed |= release_grid_barrier();
      if (progressed || memory_changed) quiet_rounds_ = 0;
      else watch_for_deadlock();
    }
  }

 private:
  bool run_and_retire(Resident &resident) {
    if (!run_slice(resident)) return false;
    resident_waves_ -= resident.waves.size();
    for (auto &wave : resident.waves) idle_waves.push_back(std::move(wave));
    return true;
  }

  // Runs new workgroups until one of them has to stay resident.
  bool start_workgroups() {
    const u64 started_before = started_;
    while (started_ < group_count_ && resident_waves_ < max_resident_waves) {
      auto resident = std::make_unique<Resident>();
      start_workgroup(launch_, started_++, resident->group);
      const auto [x, y, z] = resident->group.size;
      for (u32 thread = 0; thread < x * y * z; thread += wave_size) {
        start_wave(resident->group, thread, *resident->waves.emplace_back(take_idle_wave()));
      }
      resident_waves_ += resident->waves.size();
      if (run_and_retire(*resident)) continue;
      residents_.push_back(std::move(resident));
      break;
    }
    return started_ > started_before;
  }

  bool release_grid_barrier() {
    u64 arrived = 0;
    for (auto &resident : residents_) arrived += count_waves(*resident, WaveState::at_grid_barrier);
    if (arrived > 0 && !launch_.cooperative) {
      stop_at(WaveState::at_grid_barrier, "fault",
              "grid synchronisation in a launch that is not cooperative");
    }
    if (arrived < group_count_) return false;
    for (auto &resident : residents_)
      change_state(*resident, WaveState::at_grid_barrier, WaveState::yielded);
    return true;
  }

  u64 state_hash() const {
    u64 hash = 0;
    const auto add = [&](const void *data, u64 size) {
      hash = hash * 31 + std::hash<std::string_view>{}({static_cast<const char *>(data), size});
    };
    for (const auto &resident : residents_) {
      add(resident->group.lds.data(), resident->group.lds.size());
      for (const auto &wave : resident->waves) {
        add(wave->vector, launch_.kernel->vector_registers() * sizeof(Row));
        add(wave->scalar, sizeof wave->scalar);
        add(wave->scratch.data(), wave->scratch.size());
        add(&wave->resume, sizeof wave->resume);
      }
    }
    return hash;
  }

  // Brent's cycle detection: compare with the state saved at the last power of two.
  void watch_for_deadlock() {
    if (++quiet_rounds_ % rounds_between_checks != 0) return;
    const u64 check = quiet_rounds_ / rounds_between_checks;
    const u64 hash = state_hash();
    if (check == 1) {
      host_memory_used = false;
      ++memory_generation;  // Makes the loops look up their addresses again.
    } else if (hash == saved_hash_) {
      report_deadlock();
    }
    if (std::has_single_bit(check)) saved_hash_ = hash;
  }

  void report_deadlock() const {
    // The host might have ended the wait, had the launch returned before the kernel finished.
    if (host_memory_used)
      stop_at(WaveState::yielded, "unsupported",
              "unsupported by the device: a kernel that waits for the host");
    stop_at(WaveState::yielded, "deadlock",
            "deadlock: a loop waits for a change that no running thread can make");
    stop_at(WaveState::at_grid_barrier, "deadlock",
            "deadlock: some blocks never reach the grid barrier");
  }

  // Stops the program if a wave is in `state`.
  void stop_at(WaveState state, const char *kind, const char *message) const {
    for (const auto &resident : residents_) {
      for (const auto &wave : resident->waves) {
        if (wave->state == state)
          stop_wave(kind, message, *wave, *wave->resume, first_lane(wave->exec()));
      }
    }
  }

  const Launch &launch_;
  const u64 group_count_;
  std::vector<std::unique_ptr<Resident>> residents_;
  u64 started_ = 0;
  u64 resident_waves_ = 0;
  u64 quiet_rounds_ = 0;
  u64 saved_hash_ = 0;
};

}  // namespace

void run_launch(const Launch &launch) {
  if (++totals.launches == 1) report_totals();  // In case the program never exits in order.
  cycles += launch_cycles;
  prepare_dispatch(launch);
  // The program may have changed the host's rounding or denormal mode.
  std::fenv_t host_environment;
  std::fegetenv(&host_environment);
  std::fesetenv(FE_DFL_ENV);
  Scheduler(launch).run();
  std::fesetenv(&host_environment);
}

}  // namespace device
