// Atomics that also hold on managed and pinned memory, and on another GPU's.
#ifndef HIPIFY_SUPPORT_ANY_MEMORY_H
#define HIPIFY_SUPPORT_ANY_MEMORY_H

#include <hip/hip_runtime.h>

#ifdef __HIPCC__

// Goes before a block. Newer compilers assume that an atomic is on the GPU's own memory, and then
// pick instructions that are lost on their way over PCIe.
#if __has_extension(clang_atomic_attributes)
#define HIPIFY_ON_ANY_MEMORY [[clang::atomic(fine_grained_memory, remote_memory)]]
#else
#define HIPIFY_ON_ANY_MEMORY
#endif

namespace hipify {
namespace detail {

// PCIe has no wrapping increment or decrement, and their builtins ignore the attribute above.
template <int Scope, int Order, class Next>
__device__ inline unsigned update_atomically(unsigned *address, Next next) {
  unsigned seen = __hip_atomic_load(address, __ATOMIC_RELAXED, Scope);
  HIPIFY_ON_ANY_MEMORY {
    while (!__hip_atomic_compare_exchange_strong(address, &seen, next(seen), Order,
                                                 __ATOMIC_RELAXED, Scope)) {
    }
  }
  return seen;
}

template <int Scope, int Order = __ATOMIC_RELAXED>
__device__ inline unsigned wrapping_inc(unsigned *address, unsigned limit) {
  return update_atomically<Scope, Order>(address,
                                         [=](unsigned old) { return old >= limit ? 0 : old + 1; });
}

template <int Scope, int Order = __ATOMIC_RELAXED>
__device__ inline unsigned wrapping_dec(unsigned *address, unsigned limit) {
  return update_atomically<Scope, Order>(
      address, [=](unsigned old) { return old == 0 || old > limit ? limit : old - 1; });
}

}  // namespace detail
}  // namespace hipify

#endif
#endif
