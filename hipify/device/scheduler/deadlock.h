// Finds waves that will wait for ever. If memory stays as it is, and the waves come back to a
// state that they were in before, they will go on doing so.
#pragma once

#include "scheduler/resident.h"

namespace device {

class DeadlockWatch {
 public:
  void note_progress() { quiet_rounds_ = 0; }
  // For a round in which no workgroup started or ended, and none changed memory. Says whether the
  // waves have come back to an earlier state.
  bool note_quiet_round(const Residents &residents);
  u64 quiet_rounds() const { return quiet_rounds_; }

 private:
  u64 quiet_rounds_ = 0;
  u64 saved_hash_ = 0;
};

}  // namespace device
