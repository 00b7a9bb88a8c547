// One kernel launch, with its arguments already copied.
#pragma once

#include <vector>

#include "core/memory.h"
#include "isa/wave.h"

namespace device {

struct Launch {
  const Kernel *kernel;
  Size3 threads;  // In the whole grid. The last workgroup of a dimension may be partial.
  Size3 block;
  u32 dynamic_lds_size = 0;
  bool cooperative = false;
  int device = current_device;
  std::vector<u8> arguments = {};

  u32 groups(int dimension) const { return divide_up(threads[dimension], block[dimension]); }
  u64 group_count() const { return u64{groups(0)} * groups(1) * groups(2); }
  u32 lds_size() const { return kernel->descriptor.lds_size + dynamic_lds_size; }
};

// The stack that a kernel gets when the compiler could not bound it (recursion, indirect calls).
inline u64 dynamic_stack_size = 1024;

// Runs the kernel to its end.
void run_launch(const Launch &launch);

}  // namespace device
