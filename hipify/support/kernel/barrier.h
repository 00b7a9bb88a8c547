// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuda::barrier, PTX's mbarrier and cuda::memcpy_async. AMD GPUs have no engine for asynchronous
// copies, so a copy is done at once, and its thread's next arrival publishes it.
#ifndef HIPIFY_SUPPORT_BARRIER_H
#define HIPIFY_SUPPORT_BARRIER_H

#include <new>

#include "cuda_atomic.h"
#include "cuda_std.h"
#include "groups_algorithms.h"
#include "waiting.h"

#ifdef __HIPCC__

namespace hipify {

// From the low bits: 20 for the arrivals still due, 20 for those of each phase, and the phase.
template <thread_scope Scope = thread_scope_block> struct BarrierWord {
  static constexpr int scope = detail::hip_scope(Scope);
  static constexpr unsigned long long expected = 1ull << 20, phase = 1ull << 40;

  unsigned long long bits;

  __host__ __device__ void init(unsigned count) { bits = count * (expected + 1); }

  // `complete` runs between the last arrival and the start of the next phase.
  template <class Completion>
  __device__ unsigned long long arrive(unsigned count, bool drops, Completion &&complete) {
    const unsigned long long change = count * (drops ? expected + 1 : 1);
    const unsigned long long before =
        __hip_atomic_fetch_add(&bits, -change, __ATOMIC_ACQ_REL, scope);
    if (before % expected == count) {
      complete();
      __hip_atomic_fetch_add(&bits, phase + (before - change) % phase / expected, __ATOMIC_RELEASE,
                             scope);
    }
    __builtin_amdgcn_wave_barrier();
    return before;
  }

  __device__ unsigned long long arrive(unsigned count = 1, bool drops = false) {
    return arrive(count, drops, [] {});
  }

  __device__ bool has_passed_parity(unsigned parity) const {
    return __hip_atomic_load(&bits, __ATOMIC_ACQUIRE, scope) / phase % 2 != parity % 2;
  }
  __device__ bool has_passed(unsigned long long token) const {
    return has_passed_parity(token / phase);
  }

  __device__ void wait_for_parity(unsigned parity) const {
    detail::wait_until([&] { return has_passed_parity(parity); });
  }
};

__device__ inline BarrierWord<> &mbarrier(void *word) {
  return *static_cast<BarrierWord<> *>(word);
}

struct NoCompletion {
  __host__ __device__ void operator()() const {}
};

template <thread_scope Scope, class Completion = NoCompletion> class barrier : Completion {
 public:
  using arrival_token = unsigned long long;

  barrier() = default;
  barrier(const barrier &) = delete;
  __host__ __device__ barrier(std::ptrdiff_t count, Completion completion = Completion())
      : Completion(completion) {
    word_.init(count);
  }

  __host__ __device__ friend void init(barrier *made, std::ptrdiff_t count) {
    new (made) barrier(count);
  }
  __host__ __device__ friend void init(barrier *made, std::ptrdiff_t count, Completion completion) {
    new (made) barrier(count, completion);
  }

  static constexpr std::ptrdiff_t max() { return BarrierWord<Scope>::expected - 1; }

  __device__ arrival_token arrive(std::ptrdiff_t count = 1) {
    return word_.arrive(count, false, completion());
  }
  __device__ void arrive_and_drop() { word_.arrive(1, true, completion()); }
  __device__ void arrive_and_wait() { wait(arrive()); }
  __device__ void wait(arrival_token token) const { word_.wait_for_parity(token / word_.phase); }
  __device__ void wait_parity(bool parity) const { word_.wait_for_parity(parity); }

  __device__ friend unsigned long *native_handle(barrier &self) {
    return reinterpret_cast<unsigned long *>(&self.word_);
  }

 private:
  __device__ Completion &completion() { return *this; }

  BarrierWord<Scope> word_;
};

template <class Completion = NoCompletion>
using system_barrier = barrier<thread_scope_system, Completion>;

template <class Barrier> __device__ inline unsigned long *barrier_native_handle(Barrier &barrier) {
  return native_handle(barrier);
}

enum class async_contract_fulfillment { none, async };

namespace detail {

template <class Size> struct Alignment : std::integral_constant<std::size_t, 1> {};
template <std::size_t Bytes>
struct Alignment<aligned_size_t<Bytes>> : std::integral_constant<std::size_t, Bytes> {};

}  // namespace detail

// The last parameter is a barrier or a pipeline.
template <class To, class From, class Size, class Synchroniser>
__device__ inline async_contract_fulfillment memcpy_async(To *target, const From *source, Size size,
                                                          Synchroniser &) {
  constexpr std::size_t promised = detail::Alignment<Size>::value;
  constexpr std::size_t natural = alignof(std::conditional_t<std::is_void<To>::value, char, To>);
  constexpr std::size_t alignment = promised > natural ? promised : natural;
  __builtin_memcpy(__builtin_assume_aligned(target, alignment),
                   __builtin_assume_aligned(source, alignment), size);
  return async_contract_fulfillment::none;
}

template <class Group, class Size, class Synchroniser>
__device__ inline async_contract_fulfillment memcpy_async(const Group &group, void *target,
                                                          const void *source, Size size,
                                                          Synchroniser &) {
  cooperative_groups::memcpy_async(group, static_cast<char *>(target),
                                   static_cast<const char *>(source), std::size_t(size));
  return async_contract_fulfillment::none;
}

}  // namespace hipify

#endif
#endif
