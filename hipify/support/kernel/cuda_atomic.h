// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// libcu++'s atomic and atomic_ref, for host and device code.
#ifndef HIPIFY_SUPPORT_CUDA_ATOMIC_H
#define HIPIFY_SUPPORT_CUDA_ATOMIC_H

#include <atomic>
#include <cstddef>
#include <type_traits>

#include "any_memory.h"

namespace hipify {

enum thread_scope {
  thread_scope_system,
  thread_scope_device,
  thread_scope_block,
  thread_scope_thread
};

}  // namespace hipify

#ifdef __HIPCC__

namespace hipify {
namespace detail {

constexpr int hip_scope(thread_scope scope) {
  return scope == thread_scope_system   ? __HIP_MEMORY_SCOPE_SYSTEM
         : scope == thread_scope_device ? __HIP_MEMORY_SCOPE_AGENT
         : scope == thread_scope_block  ? __HIP_MEMORY_SCOPE_WORKGROUP
                                        : __HIP_MEMORY_SCOPE_SINGLETHREAD;
}

// The order of a compare-exchange that fails, and so stores nothing.
constexpr std::memory_order failure_order(std::memory_order order) {
  return order == std::memory_order_acq_rel   ? std::memory_order_acquire
         : order == std::memory_order_release ? std::memory_order_relaxed
                                              : order;
}

// The operations of an atomic whose value lies at `Owner::address()`.
template <class Owner, class T, thread_scope Scope> class AtomicOperations {
  static_assert(sizeof(T) <= 8 && (sizeof(T) & (sizeof(T) - 1)) == 0,
                "an atomic has 1, 2, 4 or 8 bytes");

  using Order = std::memory_order;
  using Bits = std::conditional_t<
      sizeof(T) == 8, unsigned long long,
      std::conditional_t<sizeof(T) == 4, unsigned,
                         std::conditional_t<sizeof(T) == 2, unsigned short, unsigned char>>>;
  using Step = std::conditional_t<std::is_pointer<T>::value, std::ptrdiff_t, T>;
  static constexpr int scope = hip_scope(Scope);
  static constexpr Order strongest = std::memory_order_seq_cst;

  __host__ __device__ T *where() const { return static_cast<const Owner *>(this)->address(); }
  __host__ __device__ Bits *bits() const { return reinterpret_cast<Bits *>(where()); }
  __host__ __device__ static Bits pack(T value) { return __builtin_bit_cast(Bits, value); }
  __host__ __device__ static T unpack(Bits value) { return __builtin_bit_cast(T, value); }

 public:
  using value_type = T;
  static constexpr bool is_always_lock_free = true;

  __host__ __device__ bool is_lock_free() const { return true; }

  __host__ __device__ T load(Order order = strongest) const {
    return unpack(__hip_atomic_load(bits(), int(order), scope));
  }
  __host__ __device__ void store(T value, Order order = strongest) const {
    __hip_atomic_store(bits(), pack(value), int(order), scope);
  }
  __host__ __device__ T exchange(T value, Order order = strongest) const {
    return unpack(detail::fetch_exchange<scope>(bits(), pack(value), int(order)));
  }

  __host__ __device__ bool compare_exchange_strong(T &expected, T value, Order success,
                                                   Order failure) const {
    Bits seen = pack(expected);
    HIPIFY_ON_ANY_MEMORY {
      if (__hip_atomic_compare_exchange_strong(bits(), &seen, pack(value), int(success),
                                               int(failure), scope))
        return true;
    }
    expected = unpack(seen);
    return false;
  }
  __host__ __device__ bool compare_exchange_strong(T &expected, T value,
                                                   Order order = strongest) const {
    return compare_exchange_strong(expected, value, order, failure_order(order));
  }
  template <class... Orders>
  __host__ __device__ bool compare_exchange_weak(T &expected, T value, Orders... orders) const {
    return compare_exchange_strong(expected, value, orders...);
  }

#define HIPIFY_FETCH(name, Operand)                                                  \
  __host__ __device__ T fetch_##name(Operand value, Order order = strongest) const { \
    return detail::fetch_##name<scope>(where(), value, int(order));                  \
  }
#define HIPIFY_COMPOUND(name, symbol, Operand)                      \
  HIPIFY_FETCH(name, Operand)                                       \
  __host__ __device__ T operator symbol## = (Operand value) const { \
    return fetch_##name(value) symbol value;                        \
  }

  HIPIFY_FETCH(min, T)
  HIPIFY_FETCH(max, T)
  HIPIFY_COMPOUND(add, +, Step)
  HIPIFY_COMPOUND(sub, -, Step)
  HIPIFY_COMPOUND(and, &, T)
  HIPIFY_COMPOUND(or, |, T)
  HIPIFY_COMPOUND(xor, ^, T)
#undef HIPIFY_COMPOUND
#undef HIPIFY_FETCH

  __host__ __device__ operator T() const { return load(); }
  __host__ __device__ T operator++() const { return *this += 1; }
  __host__ __device__ T operator--() const { return *this -= 1; }
  __host__ __device__ T operator++(int) const { return fetch_add(1); }
  __host__ __device__ T operator--(int) const { return fetch_sub(1); }

  // Waiting polls, so there is nobody to notify.
  __host__ __device__ void wait(T old, Order order = strongest) const {
    while (pack(load(order)) == pack(old)) {
    }
  }
  __host__ __device__ void notify_one() const {}
  __host__ __device__ void notify_all() const {}
};

}  // namespace detail

template <class T, thread_scope Scope = thread_scope_system>
class atomic_ref
    : public detail::AtomicOperations<atomic_ref<T, Scope>, std::remove_cv_t<T>, Scope> {
  using Value = std::remove_cv_t<T>;

 public:
  static constexpr std::size_t required_alignment = sizeof(T);

  __host__ __device__ explicit atomic_ref(T &object) : object_(const_cast<Value *>(&object)) {}
  atomic_ref(const atomic_ref &) = default;
  atomic_ref &operator=(const atomic_ref &) = delete;

  __host__ __device__ Value operator=(Value value) const {
    this->store(value);
    return value;
  }
  __host__ __device__ Value *address() const { return object_; }

 private:
  Value *object_;
};

template <class T, thread_scope Scope = thread_scope_system>
class atomic : public detail::AtomicOperations<atomic<T, Scope>, T, Scope> {
 public:
  atomic() = default;
  __host__ __device__ constexpr atomic(T value) : value_(value) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;

  __host__ __device__ T operator=(T value) {
    this->store(value);
    return value;
  }
  __host__ __device__ T *address() const { return const_cast<T *>(&value_); }

 private:
  alignas(sizeof(T)) T value_;
};

__host__ inline void atomic_thread_fence(std::memory_order order,
                                         thread_scope = thread_scope_system) {
  std::atomic_thread_fence(order);
}

__device__ inline void atomic_thread_fence(std::memory_order order,
                                           thread_scope scope = thread_scope_system) {
  if (order == std::memory_order_relaxed || scope == thread_scope_thread) return;
  if (scope == thread_scope_block) return __threadfence_block();
  if (scope == thread_scope_device) return __threadfence();
  __threadfence_system();
}

}  // namespace hipify

#endif
#endif
