// Races of a kernel's threads with each other, and with the work of other streams.
#pragma once

#include "isa/observer.h"
#include "races/thread_order.h"

namespace device {

// Observes one launch, for as long as it lives.
class RaceFinder final : public Observer {
 public:
  RaceFinder() { observer = this; }
  ~RaceFinder() { observer = nullptr; }

  void access(const Access &access) override;
  void start(const Workgroup &group) override { order_.start(group); }
  void fence(const Workgroup &group) override { order_.fence(group); }
  void barrier(const Workgroup &group) override { order_.barrier(group); }
  void grid_barrier() override { order_.grid_barrier(); }

 private:
  ThreadOrder order_;
};

}  // namespace device
