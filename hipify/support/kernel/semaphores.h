// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// libcu++'s atomic_flag, semaphores and latch, for host and device code.
#ifndef HIPIFY_SUPPORT_SEMAPHORES_H
#define HIPIFY_SUPPORT_SEMAPHORES_H

#include <climits>

#include "cuda_atomic.h"

#ifdef __HIPCC__

namespace hipify {

class atomic_flag {
  using Order = std::memory_order;
  static constexpr Order strongest = std::memory_order_seq_cst;

 public:
  atomic_flag() = default;
  __host__ __device__ constexpr atomic_flag(bool is_set) : word_(is_set) {}

  __host__ __device__ bool test(Order order = strongest) const { return word_.load(order); }
  __host__ __device__ bool test_and_set(Order order = strongest) {
    return word_.exchange(1, order);
  }
  __host__ __device__ void clear(Order order = strongest) { word_.store(0, order); }
  __host__ __device__ void wait(bool old, Order order = strongest) const { word_.wait(old, order); }
  __host__ __device__ void notify_one() {}
  __host__ __device__ void notify_all() {}

 private:
  atomic<unsigned> word_;
};

template <thread_scope Scope, std::ptrdiff_t Most = INT_MAX> class counting_semaphore {
 public:
  __host__ __device__ constexpr counting_semaphore(std::ptrdiff_t count = 0) : count_(int(count)) {}

  __host__ __device__ static constexpr std::ptrdiff_t max() { return Most; }

  __host__ __device__ void release(std::ptrdiff_t count = 1) {
    count_.fetch_add(int(count), std::memory_order_release);
  }

  __host__ __device__ bool try_acquire() {
    int seen = count_.load(std::memory_order_relaxed);
    while (seen > 0) {
      if (count_.compare_exchange_strong(seen, seen - 1, std::memory_order_acquire)) return true;
    }
    return false;
  }

  __host__ __device__ void acquire() {
    while (!try_acquire()) {
    }
  }

 private:
  atomic<int, Scope> count_;
};

template <thread_scope Scope> using binary_semaphore = counting_semaphore<Scope, 1>;

template <thread_scope Scope> class latch {
 public:
  __host__ __device__ constexpr latch(std::ptrdiff_t count) : due_(count) {}

  __host__ __device__ static constexpr std::ptrdiff_t max() { return LONG_MAX; }

  __host__ __device__ void count_down(std::ptrdiff_t count = 1) {
    due_.fetch_sub(count, std::memory_order_release);
  }
  __host__ __device__ bool try_wait() const { return due_.load(std::memory_order_acquire) == 0; }
  __host__ __device__ void wait() const {
    while (!try_wait()) {
    }
  }
  __host__ __device__ void arrive_and_wait(std::ptrdiff_t count = 1) {
    count_down(count);
    wait();
  }

 private:
  atomic<std::ptrdiff_t, Scope> due_;
};

// Those of cuda::std.
template <std::ptrdiff_t Most = INT_MAX>
using system_counting_semaphore = counting_semaphore<thread_scope_system, Most>;
using system_binary_semaphore = binary_semaphore<thread_scope_system>;
using system_latch = latch<thread_scope_system>;

}  // namespace hipify

#endif
#endif
