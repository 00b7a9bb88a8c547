// One kernel launch, as its dispatch packet gives it.
#pragma once

#include <memory>

#include "core/memory.h"
#include "isa/wave.h"

namespace device {

struct Launch {
  const Kernel *kernel;
  Size3 threads;  // In the whole grid. The last workgroup of a dimension may be partial.
  Size3 block;
  u32 lds_size;
  u32 scratch_size;  // For each lane.
  bool cooperative;
  int device;
  // The kernel may ask for these.
  u64 arguments, packet, queue, packet_index;

  u32 groups(int dimension) const { return divide_up(threads[dimension], block[dimension]); }
  u64 group_count() const { return u64{groups(0)} * groups(1) * groups(2); }
};

enum class Progress {
  finished,
  paused,  // It seems to wait for something outside it.
  stuck,   // It has done nothing since it paused, and will not until memory changes.
};

class Scheduler;

class RunningLaunch {
 public:
  explicit RunningLaunch(const Launch &launch);
  ~RunningLaunch();

  // As far as it gets by itself. May be called again until it has finished.
  Progress run();

  // What to report if it stays stuck.
  Problem deadlock() const;

 private:
  std::unique_ptr<Scheduler> scheduler_;
};

}  // namespace device
