// Sees what a kernel does to memory, just before it happens.
#pragma once

#include "isa/instruction.h"

namespace device {

struct Access {
  const Wave &wave;
  const Instruction &instruction;
  const Transfer &transfer;
  u64 lanes;
  const u64 *addresses;  // The host's, for each lane.
};

class Observer {
 public:
  virtual void access(const Access &) = 0;
  virtual void start(const Workgroup &) {}
  virtual void fence(const Workgroup &) {}
  virtual void barrier(const Workgroup &) {}
  virtual void grid_barrier() {}

 protected:
  ~Observer() = default;
};

// While there is one, kernels run in one thread.
inline Observer *observer = nullptr;

}  // namespace device
