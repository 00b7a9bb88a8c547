// Which threads of the process might yet change memory, or submit work.
#pragma once

#include <optional>
#include <string>
#include <thread>

namespace device {

// While one lives, its thread does nothing unless the device wakes it.
class PassiveThread {
 public:
  PassiveThread();
  ~PassiveThread();
};

// It runs until the process ends.
template <class Body> void start_thread(Body body) {
  std::thread([body] {
    const PassiveThread passive;
    body();
  }).detach();
}

// If every other thread sleeps until one wakes it, a text that changes when any of them has run.
std::optional<std::string> state_of_sleeping_threads();

bool is_asleep(pid_t thread);

}  // namespace device
