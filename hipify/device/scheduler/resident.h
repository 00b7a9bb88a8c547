// A workgroup that has started, with its waves.
#pragma once

#include <memory>
#include <span>

#include "scheduler/launch.h"

namespace device {

class Resident {
 public:
  // May be called again, for another workgroup: waves are large, so they are reused.
  void start(const Launch &launch, u64 group_number);

  // Gives each wave one time slice.
  void run_slice(bool has_turn);

  std::span<const std::unique_ptr<Wave>> waves() const { return {waves_.data(), wave_count_}; }
  u64 count(WaveState state) const;
  void change_state(WaveState from, WaveState to);
  bool has_finished() const { return count(WaveState::finished) == wave_count_; }

  Workgroup group;
  u64 number;

 private:
  std::vector<std::unique_ptr<Wave>> waves_;
  u64 wave_count_;
};

using Residents = std::vector<std::unique_ptr<Resident>>;

// The first that is in `state`, or null.
const Wave *find_wave(const Residents &residents, WaveState state);

}  // namespace device
