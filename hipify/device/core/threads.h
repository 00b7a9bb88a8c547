// The device's own threads.
#pragma once

#include <atomic>
#include <thread>

namespace device {

inline std::atomic<int> own_thread_count = 0;

// It runs until the process ends.
template <class Body> void start_thread(Body body) {
  std::thread(body).detach();
  ++own_thread_count;
}

}  // namespace device
