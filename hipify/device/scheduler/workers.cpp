#include "scheduler/workers.h"

#include <sched.h>

#include <condition_variable>
#include <mutex>

#include "core/threads.h"
#include "core/types.h"

namespace device {
namespace {

int core_count() {
  static const int count = [] {
    cpu_set_t cores;
    return sched_getaffinity(0, sizeof cores, &cores) ? 1 : CPU_COUNT(&cores);
  }();
  return count;
}

// Nothing waits for a worker to start, so a forked child, which has none, still works.
class Workers {
 public:
  Workers() {
    for (int core = 1; core < core_count(); ++core) start_thread([this] { serve(); });
  }

  void share(const std::function<void()> &task) {
    std::unique_lock lock(mutex_);
    task_ = &task;
    ++offers_;
    lock.unlock();
    offered_.notify_all();
    task();
    lock.lock();
    task_ = nullptr;
    finished_.wait(lock, [&] { return busy_ == 0; });
  }

 private:
  void serve() {
    std::unique_lock lock(mutex_);
    for (u64 seen = 0;;) {
      offered_.wait(lock, [&] { return task_ && offers_ != seen; });
      seen = offers_;
      const std::function<void()> &task = *task_;
      ++busy_;
      lock.unlock();
      task();
      lock.lock();
      if (--busy_ == 0) finished_.notify_one();
    }
  }

  std::mutex mutex_;
  std::condition_variable offered_, finished_;
  const std::function<void()> *task_ = nullptr;
  u64 offers_ = 0;
  int busy_ = 0;
};

}  // namespace

bool has_workers() { return core_count() > 1; }

void share_with_workers(const std::function<void()> &task) {
  static Workers workers;
  workers.share(task);
}

}  // namespace device
