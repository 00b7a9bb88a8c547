#include "runtime/work.h"

#include "races/kernel_accesses.h"
#include "races/transfers.h"
#include "runtime/allocation.h"
#include "runtime/stream.h"

namespace device {
namespace {

struct Performer {
  void operator()(const EmptyWork &) const {}
  void operator()(const KernelWork &work) const {
    std::optional<RaceFinder> finder;
    if (running_work && !observer) finder.emplace();
    run_launch(work.launch);
  }
  void operator()(const CopyWork &work) const { perform_copy(work); }
  void operator()(const FillWork &work) const { perform_fill(work); }
  void operator()(const HostWork &work) const { work.call.fn(work.call.userData); }
  void operator()(const ChildGraphWork &work) const { work.graph->run(); }
  void operator()(const RecordWork &work) const { Event::from(work.event).time = ++cycles; }
  void operator()(const WaitWork &) const {}

  void operator()(const FreeWork &work) const {
    if (work.pointer)
      note_transfer(address_of(work.pointer), allocation_holding(work.pointer).size, Use::write);
    free_for_program(work.pointer);
  }

  void operator()(const AllocateWork &work) const {
    if (!work.dptr) return;
    poison(work.dptr, work.bytesize);
    add_allocation({address_of(work.dptr), work.bytesize, MemoryKind::graph});
  }
};

}  // namespace

void perform(const Work &work) { std::visit(Performer{}, work); }

AllocateWork graph_allocation(size_t size, void *&pointer) {
  require(size <= memory_capacity, hipErrorOutOfMemory);
  pointer = size ? pointer_to(reserve_pages(size)) : nullptr;
  return {.bytesize = size, .dptr = pointer};
}

}  // namespace device
