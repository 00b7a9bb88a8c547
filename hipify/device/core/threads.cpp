#include "core/threads.h"

#include <dirent.h>
#include <linux/futex.h>
#include <sys/syscall.h>
#include <unistd.h>

#include <cstdio>
#include <fstream>
#include <memory>
#include <mutex>
#include <set>

#include "core/report.h"

namespace device {
namespace {

std::mutex passive_mutex;
std::multiset<pid_t> passive_threads;

bool is_passive(pid_t thread) {
  const std::lock_guard lock(passive_mutex);
  return passive_threads.contains(thread);
}

std::string about_thread(pid_t thread, const char *file) {
  std::string text;
  std::getline(std::ifstream(format("/proc/self/task/%d/%s", thread, file)), text, '\0');
  return text;
}

// As for a mutex, a condition variable or another thread's end, with no time limit.
bool sleeps_until_woken(pid_t thread) {
  long call;
  u64 operation, timeout;
  const std::string text = about_thread(thread, "syscall");
  if (std::sscanf(text.c_str(), "%ld %*x %lx %*x %lx", &call, &operation, &timeout) != 3)
    return false;
  operation &= FUTEX_CMD_MASK;
  return call == SYS_futex && (operation == FUTEX_WAIT || operation == FUTEX_WAIT_BITSET) &&
         timeout == 0;
}

}  // namespace

PassiveThread::PassiveThread() {
  const std::lock_guard lock(passive_mutex);
  passive_threads.insert(gettid());
}

PassiveThread::~PassiveThread() {
  const std::lock_guard lock(passive_mutex);
  passive_threads.extract(gettid());
}

std::optional<std::string> state_of_sleeping_threads() {
  const std::unique_ptr<DIR, int (*)(DIR *)> threads(opendir("/proc/self/task"), closedir);
  if (!threads) return {};
  std::string state;
  while (const dirent *entry = readdir(threads.get())) {
    const pid_t thread = std::atoi(entry->d_name);
    if (thread == 0 || is_passive(thread)) continue;
    if (!sleeps_until_woken(thread)) return {};
    state += about_thread(thread, "status");  // It counts the times that the thread has slept.
  }
  return state;
}

bool is_asleep(pid_t thread) {
  const std::string status = about_thread(thread, "stat");
  return status.empty() || status[status.rfind(')') + 2] == 'S';
}

}  // namespace device
