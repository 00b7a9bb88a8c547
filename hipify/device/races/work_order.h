// Which launches and copies a GPU could still be running, although this device has finished them.
#pragma once

#include <map>
#include <mutex>
#include <span>

#include "core/mode.h"
#include "loader/debug_info.h"
#include "races/shadow.h"

namespace device {

// A stream is a queue of the runtime's, or a chain of copies.
// For each, by its number, the last epoch that is known to be over.
using Clock = std::map<u64, Epoch>;
void join(Clock &clock, const Clock &other);

struct UnfinishedWork {
  u64 stream;
  std::string name;  // Such as "a copy".
  HostCalls calls;
  Epoch first, last;
  std::vector<std::pair<u64, u64>> host_pages = {};  // Each run's start and end.

  // With the line of the access that left `stamp`, or else that of the call.
  std::string describe(const Stamp &stamp) const;
};

// Lives while one piece of work runs, and advances its stream's clock.
class RunningWork {
 public:
  RunningWork(u64 stream, Clock &clock, std::string name, const HostCalls &calls);
  ~RunningWork();

  const UnfinishedWork &record() const { return record_; }
  // Every epoch before this one is over.
  Epoch settled() const { return settled_; }
  // The earlier work of which `epoch` is a part, unless this work waits for it.
  const UnfinishedWork *concurrent_at(Epoch epoch) const;

  // In the device's own buffers only atomics count: a grid barrier is made of them.
  Cell &cell(u64 address, bool writes, Manner manner = Manner::plain) {
    if (!page_ || address - page_->address >= page_size) page_ = &open_page(address);
    page_->has_unfinished_write |= writes;
    return page_->is_internal && manner == Manner::plain ? unwatched_ = {} : page_->cell(address);
  }

  // For plain accesses. Empty unless the words are aligned and in one of the program's pages.
  std::span<Cell> cells(u64 address, u32 words, bool writes) {
    Cell &first = cell(address, writes);
    const bool fits = address % 4 == 0 && address % page_size + words * 4 <= page_size;
    return {&first, fits && !page_->is_internal ? words : 0};
  }

  // For the page of the latest cell. Null unless it is written in a batch.
  u8 *copy_of(u64 address) const {
    u8 *copy = page_->copy.load(std::memory_order_acquire);
    return copy ? copy + address % page_size : nullptr;
  }

  // By any thread of a batch, before it touches the page.
  void prepare_page(u64 address, bool writes);
  void drop_copies();

 private:
  // Any thread may call it.
  ShadowPage &open_page(u64 address);

  Clock &clock_;
  UnfinishedWork record_;
  Epoch settled_;
  ShadowPage *page_ = nullptr;
  Cell unwatched_;
  std::mutex pages_mutex_;
  std::vector<ShadowPage *> host_pages_, copied_pages_;
};

inline RunningWork *running_work = nullptr;

// The host's threads count as one, which can hide a race but never invents one.
void host_waits_for(const Clock &clock);
// For the work of which `epoch` is a part, and that before it in its stream.
void host_waits_for_epoch(Epoch epoch);
const UnfinishedWork *unfinished_for_host(Epoch epoch);
bool has_host_waited_for(const Clock &clock);
Clock all_work();

u64 new_stream_number();
// For a copy that starts at `clock`: a chain whose copies are all over by then.
u64 stream_for_copy(const Clock &clock);

}  // namespace device
