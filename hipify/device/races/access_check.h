// Holds one memory instruction of one wave against the accesses that came before it.
#pragma once

#include "races/thread_order.h"

namespace device {

// All that the check needs of the wave, which may have moved on.
struct WaveAccess {
  const Instruction *instruction;
  Transfer transfer;
  Manner manner;
  u32 first_thread;
  u64 lanes;
  const u64 *addresses;
  const Row *data;
  std::span<const Instruction *const> calls;

  bool releases() const { return manner != Manner::plain && transfer.kind != Transfer::Kind::load; }
};

// The cells of a workgroup's shared memory. Their epochs are counted for the workgroup alone, so
// that it can be checked before its predecessors have ended.
struct SharedCells {
  u64 start = 0;  // Of the memory.
  std::vector<Cell> cells;
  Epoch since_barrier = 1;  // It stands for the first of the history's epochs.
  Epoch latest = 0;
};

// Only in the order of the batch.
void check_global_access(const WaveAccess &access, ThreadOrder &order, GroupHistory &history);

// Calls `catch_up` before it needs `order`, or the history to be up to date.
void check_shared_access(const WaveAccess &access, ThreadOrder &order, GroupHistory &history,
                         SharedCells &shared, void (*catch_up)());

}  // namespace device
