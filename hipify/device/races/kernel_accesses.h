// Races of a kernel's threads with each other, and with the work of other streams.
#pragma once

#include "isa/observer.h"
#include "races/journal.h"

namespace device {

// Observes one launch, for as long as it lives.
class RaceFinder final : public Observer {
 public:
  RaceFinder() { observer = this; }
  ~RaceFinder() { observer = nullptr; }

  void before(const Access &access) override;
  void start(Workgroup &group) override;
  void fence(const Workgroup &group) override;
  void barrier(const Workgroup &group) override;
  void grid_barrier() override { order_.grid_barrier(); }

  bool allows_threads() const override { return true; }
  void start_batch() override;
  void enter(u64 place) override;
  void leave() override;
  void end_batch() override;

 private:
  void note(GroupEvent event, const Workgroup &group);

  ThreadOrder order_;
};

}  // namespace device
