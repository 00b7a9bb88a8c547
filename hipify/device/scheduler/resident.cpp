#include "scheduler/resident.h"

#include "isa/observer.h"
#include "scheduler/dispatch.h"

namespace device {
namespace {

constexpr u32 jumps_per_slice = 512;

}  // namespace

void Resident::start(const Launch &launch, u64 group_number) {
  number = group_number;
  start_workgroup(launch, number, group);
  const u32 wave_size = launch.kernel->wave_size;
  wave_count_ = divide_up(group.size[0] * group.size[1] * group.size[2], wave_size);
  while (waves_.size() < wave_count_) waves_.push_back(std::make_unique_for_overwrite<Wave>());
  for (u32 index = 0; index < wave_count_; ++index)
    start_wave(launch, group, index * wave_size, *waves_[index]);
  if (observer) observer->start(group);
}

void Resident::run_slice(bool has_turn) {
  group.has_turn = has_turn;
  for (const auto &wave : waves()) wave->jumps_left = jumps_per_slice;
  change_state(WaveState::yielded, WaveState::ready);
  if (has_turn) change_state(WaveState::awaiting_turn, WaveState::ready);
  for (;;) {
    for (u64 index = 0; index < wave_count_; ++index) {
      Wave &wave = *waves_[has_turn && reverses_order ? wave_count_ - 1 - index : index];
      if (wave.state == WaveState::ready) run_wave(wave);
    }
    // As on the hardware, a barrier does not wait for waves that have ended.
    const u64 running = wave_count_ - count(WaveState::finished);
    if (running == 0 || count(WaveState::at_barrier) < running) return;
    change_state(WaveState::at_barrier, WaveState::ready);
    if (observer) observer->barrier(group);
  }
}

u64 Resident::count(WaveState state) const {
  return std::ranges::count(waves(), state, [](const auto &wave) { return wave->state; });
}

void Resident::change_state(WaveState from, WaveState to) {
  for (const auto &wave : waves()) {
    if (wave->state == from) wave->state = to;
  }
}

const Wave *find_wave(const Residents &residents, WaveState state) {
  for (const auto &resident : residents) {
    for (const auto &wave : resident->waves()) {
      if (wave->state == state) return wave.get();
    }
  }
  return nullptr;
}

}  // namespace device
