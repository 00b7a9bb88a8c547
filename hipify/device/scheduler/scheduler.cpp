// Decides which workgroup runs when, in rounds of two phases.
//
// First a batch of workgroups runs on every core. Each goes on until it ends, or comes to something
// whose order others could see: an atomic, a volatile access, a clock or a fault. Then those that
// wait take turns, by their numbers. So a program without races gives the same result in every run,
// on any number of cores.
#include <atomic>
#include <cfenv>
#include <mutex>
#include <utility>

#include "isa/observer.h"
#include "scheduler/deadlock.h"
#include "scheduler/dispatch.h"
#include "scheduler/workers.h"

namespace device {
namespace {

constexpr u64 max_resident_waves = 4096;
constexpr u64 smallest_batch = 64;
constexpr u64 rounds_between_extra_batches = 8;  // Before a deadlock could be declared.
constexpr int free_slices_per_round = 8;
constexpr u64 work_worth_sharing =
    20'000;  // Instructions: several times the cost of waking a core.
constexpr u64 launch_cycles = 2000;
// For a loop that polls and counts, and so never comes back to an earlier state.
constexpr u64 quiet_rounds_before_pause = 32;

class ResidentStore {
 public:
  std::unique_ptr<Resident> take() {
    const std::lock_guard lock(mutex_);
    if (idle_.empty()) return std::make_unique<Resident>();
    std::unique_ptr<Resident> resident = std::move(idle_.back());
    idle_.pop_back();
    return resident;
  }

  void give_back(std::unique_ptr<Resident> resident) {
    const std::lock_guard lock(mutex_);
    idle_.push_back(std::move(resident));
  }

 private:
  std::mutex mutex_;
  Residents idle_;
} store;

// Where the wave has stopped.
Problem problem_of(const char *kind, const char *message, const Wave &wave) {
  return problem_in_wave(kind, message, wave, *wave.resume, first_lane(wave.exec()));
}

// Returns the number of instructions.
u64 run_freely(Resident &resident) {
  for (int slice = 0; slice < free_slices_per_round; ++slice) {
    resident.run_slice(false);
    if (resident.count(WaveState::awaiting_turn) || !resident.count(WaveState::yielded)) break;
  }
  return std::exchange(resident.group.instructions, 0);
}

}  // namespace

class Scheduler {
 public:
  explicit Scheduler(const Launch &launch)
      : launch_(launch),
        group_count_(launch.group_count()),
        capacity_(max_resident_waves /
                  divide_up(launch.block[0] * launch.block[1] * launch.block[2],
                            launch.kernel->wave_size)) {}

  Progress run() {
    Progress so_far = Progress::stuck;
    deadlock_watch_.note_progress();
    while (started_ < group_count_ || !residents_.empty()) {
      const u64 fresh = groups_to_start();
      run_free_phase(fresh);
      batch_ = residents_.empty() ? std::min(2 * batch_, capacity_) : smallest_batch;
      run_ordered_phase();
      const bool progressed = retire() | release_grid_barrier() | forget_changes();
      if (progressed || fresh) {
        so_far = Progress::paused;
        deadlock_watch_.note_progress();
        for (const auto &resident : residents_) resident->group.polled_host_memory = false;
      } else if (deadlock_watch_.note_quiet_round(residents_)) {
        return so_far;
      } else if (deadlock_watch_.quiet_rounds() >= quiet_rounds_before_pause &&
                 polls_host_memory()) {
        return Progress::paused;
      }
    }
    return Progress::finished;
  }

  const Residents &residents() const { return residents_; }

 private:
  bool polls_host_memory() const {
    return std::ranges::any_of(
        residents_, [](const auto &resident) { return resident->group.polled_host_memory; });
  }

  // While many still run, more would only crowd the cache. But they may be waiting for the rest.
  u64 groups_to_start() {
    if (++rounds_ % rounds_between_extra_batches && residents_.size() >= smallest_batch) return 0;
    return std::min({batch_, group_count_ - started_, capacity_ - residents_.size()});
  }

  // The fresh workgroups that do not end here join the residents.
  void run_free_phase(u64 fresh) {
    const u64 old = residents_.size(), count = old + fresh;
    if (count == 0) return;
    residents_.resize(count);
    std::atomic<u64> next = 0, instructions = 0;
    u64 &usual_work = launch_.kernel->usual_work;
    const bool is_shared = count > 1 && usual_work >= work_worth_sharing / count && has_workers() &&
                           (!observer || observer->allows_threads());
    Observer *const batch_observer = is_shared ? observer : nullptr;
    const auto work = [&] {
      std::unique_ptr<Resident> spare;
      u64 done = 0;
      for (u64 index; (index = next++) < count;) {
        if (batch_observer) batch_observer->enter(index);
        if (index < old) {
          done += run_freely(*residents_[index]);
        } else {
          if (!spare) spare = store.take();
          spare->start(launch_, started_ + index - old);
          done += run_freely(*spare);
          if (!spare->has_finished()) residents_[index] = std::move(spare);
        }
        if (batch_observer) batch_observer->leave();
      }
      if (spare) store.give_back(std::move(spare));
      instructions += done;
    };
    if (batch_observer) batch_observer->start_batch();
    if (is_shared) share_with_workers(work);
    else work();
    if (batch_observer) batch_observer->end_batch();
    usual_work = instructions / count;
    started_ += fresh;
    cycles += instructions;
    totals.instructions += instructions;
    std::erase(residents_, nullptr);
  }

  void run_ordered_phase() {
    for (u64 index = 0; index < residents_.size(); ++index) {
      const auto &resident = residents_[reverses_order ? residents_.size() - 1 - index : index];
      if (!resident->count(WaveState::awaiting_turn)) continue;
      resident->run_slice(true);
      totals.instructions += std::exchange(resident->group.instructions, 0);
    }
  }

  bool retire() {
    for (auto &resident : residents_) {
      if (resident->has_finished()) store.give_back(std::move(resident));
    }
    return std::erase(residents_, nullptr) > 0;
  }

  bool release_grid_barrier() {
    u64 arrived = 0;
    for (const auto &resident : residents_) arrived += resident->count(WaveState::at_grid_barrier);
    if (arrived > 0 && !launch_.cooperative) {
      stop(problem_of("fault", "grid synchronisation in a launch that is not cooperative",
                      *find_wave(residents_, WaveState::at_grid_barrier)));
    }
    if (arrived < group_count_) return false;
    for (const auto &resident : residents_)
      resident->change_state(WaveState::at_grid_barrier, WaveState::yielded);
    if (observer) observer->grid_barrier();
    return true;
  }

  // Says whether any workgroup had changed memory.
  bool forget_changes() {
    bool changed = false;
    for (const auto &resident : residents_)
      changed |= std::exchange(resident->group.changed_memory, false);
    return changed;
  }

  const Launch launch_;
  const u64 group_count_;
  const u64 capacity_;
  Residents residents_;
  u64 started_ = 0;
  u64 batch_ = smallest_batch;
  u64 rounds_ = 0;
  DeadlockWatch deadlock_watch_;
};

RunningLaunch::RunningLaunch(const Launch &launch) : scheduler_(new Scheduler(launch)) {
  cycles += launch_cycles;
  replace_hidden_arguments(launch);
}

RunningLaunch::~RunningLaunch() = default;

Progress RunningLaunch::run() {
  // The program may have changed the host's rounding or denormal mode.
  std::fenv_t host_environment;
  std::fegetenv(&host_environment);
  std::fesetenv(FE_DFL_ENV);
  const Progress progress = scheduler_->run();
  std::fesetenv(&host_environment);
  return progress;
}

Problem RunningLaunch::deadlock() const {
  const Residents &residents = scheduler_->residents();
  if (const Wave *wave = find_wave(residents, WaveState::yielded))
    return problem_of("deadlock",
                      "deadlock: a loop waits for a change that no running thread can make", *wave);
  if (const Wave *wave = find_wave(residents, WaveState::at_grid_barrier))
    return problem_of("deadlock", "deadlock: some blocks never reach the grid barrier", *wave);
  return {"deadlock", "deadlock: a kernel cannot go on"};
}

}  // namespace device
