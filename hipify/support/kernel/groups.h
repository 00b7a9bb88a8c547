// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Cooperative groups with CUDA's 32-lane warps. This takes the place of ROCm's header.
//
// ROCm's coalesced groups span a whole wavefront, its tiles cannot nest or be wider than one, it
// shuffles only numbers, and by default it has no votes or matches.
#ifndef HIPIFY_SUPPORT_GROUPS_H
#define HIPIFY_SUPPORT_GROUPS_H

#include "warp.h"

#ifdef __HIPCC__

namespace hipify {
namespace detail {

constexpr unsigned max_block_size = 1024;

// The lanes of the aligned run of `size` lanes that holds the caller.
__device__ inline unsigned tile_mask(unsigned size) {
  return (~0u >> (warp_size - size)) << (lane_id() & ~(size - 1));
}

// Moves each member's bit from its lane's position to its rank's.
__device__ inline unsigned by_rank(unsigned members, unsigned lanes) {
  unsigned ranks = 0;
  for (unsigned rank = 0; members != 0; members &= members - 1, ++rank) {
    ranks |= (lanes >> __builtin_ctz(members) & 1) << rank;
  }
  return ranks;
}

// The barrier and mailboxes of the tiles that span several warps. The hardware has one barrier,
// for the whole block, so these count arrivals in shared memory.
template <unsigned Size> struct WideTile {
  static constexpr unsigned warps = Size / warp_size;

  __device__ static unsigned &arrivals() {
    __shared__ unsigned counters[max_block_size / Size];
    return counters[thread_in_block() / Size];
  }

  __device__ static void sync() {
    __builtin_amdgcn_fence(__ATOMIC_RELEASE, "workgroup");
    unsigned ticket = 0;
    if (lane_id() == 0) {
      ticket =
          __hip_atomic_fetch_add(&arrivals(), 1u, __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP);
    }
    const unsigned goal = (read_lane(ticket, 0) / warps + 1) * warps;
    while (int(__hip_atomic_load(&arrivals(), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_WORKGROUP) -
               goal) < 0) {
      __builtin_amdgcn_s_sleep(1);
    }
    __builtin_amdgcn_fence(__ATOMIC_ACQUIRE, "workgroup");
  }

  // Each warp posts its value from `lane`. Then `read` gets the posts, one for each warp.
  template <class T, class Read>
  __device__ static T exchange(const T &value, unsigned lane, Read read) {
    struct alignas(T) Slot {
      char bytes[sizeof(T)];
    };
    __shared__ Slot slots[max_block_size / warp_size];
    if (lane_id() == lane) __builtin_memcpy(&slots[warp_id()], &value, sizeof(T));
    sync();
    const T result = read(reinterpret_cast<const T *>(slots) + warp_id() / warps * warps);
    sync();
    return result;
  }
};

}  // namespace detail
}  // namespace hipify

namespace cooperative_groups {

// Any group, for code that learns which kind at run time.
class thread_group {
 public:
  __device__ unsigned long long size() const { return size_; }
  __device__ unsigned long long num_threads() const { return size_; }
  __device__ unsigned long long thread_rank() const { return rank_; }

  __device__ void sync() const {
    if (reach_ == Reach::warp) return hipify::syncwarp();
    if (reach_ == Reach::block) return __syncthreads();
    if (reach_ == Reach::grid) return __ockl_grid_sync();
    if (size_ == 64) return hipify::detail::WideTile<64>::sync();
    if (size_ == 128) return hipify::detail::WideTile<128>::sync();
    if (size_ == 256) return hipify::detail::WideTile<256>::sync();
    hipify::detail::WideTile<512>::sync();
  }

 protected:
  enum class Reach { warp, warps, block, grid };

  __device__ thread_group(Reach reach, unsigned long long size, unsigned long long rank)
      : reach_(reach), size_(size), rank_(rank) {}

 private:
  friend __device__ thread_group tiled_partition(const thread_group &parent, unsigned size);

  Reach reach_;
  unsigned long long size_, rank_;
};

class thread_block : public thread_group {
 public:
  __device__ thread_block() : thread_group(Reach::block, size(), thread_rank()) {}

  __device__ static unsigned size() { return blockDim.x * blockDim.y * hipify::block_shape().z; }
  __device__ static unsigned num_threads() { return size(); }
  __device__ static unsigned thread_rank() { return hipify::thread_in_block(); }
  __device__ static dim3 group_index() { return dim3(blockIdx.x, blockIdx.y, blockIdx.z); }
  __device__ static dim3 thread_index() {
    return dim3(threadIdx.x, threadIdx.y, threadIdx.z % hipify::block_shape().z);
  }
  __device__ static dim3 dim_threads() { return hipify::block_shape(); }
  __device__ static dim3 group_dim() { return dim_threads(); }
  __device__ static void sync() { __syncthreads(); }

  // Waiting for the whole barrier at the second step is one of the behaviours that CUDA allows.
  struct arrival_token {};
  __device__ arrival_token barrier_arrive() const { return {}; }
  __device__ void barrier_wait(arrival_token &&) const { sync(); }
};

class grid_group : public thread_group {
 public:
  __device__ grid_group() : thread_group(Reach::grid, size(), thread_rank()) {}

  __device__ static unsigned long long num_blocks() {
    return 1ull * gridDim.x * gridDim.y * gridDim.z;
  }
  __device__ static unsigned long long block_rank() {
    return (1ull * blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  }
  __device__ static unsigned long long size() { return num_blocks() * thread_block::size(); }
  __device__ static unsigned long long num_threads() { return size(); }
  __device__ static unsigned long long thread_rank() {
    return block_rank() * thread_block::size() + thread_block::thread_rank();
  }
  __device__ static dim3 dim_blocks() { return dim3(gridDim.x, gridDim.y, gridDim.z); }
  __device__ static dim3 group_dim() { return dim_blocks(); }
  __device__ static dim3 block_index() { return thread_block::group_index(); }
  __device__ static dim3 dim_threads() {
    return dim3(gridDim.x * blockDim.x, gridDim.y * blockDim.y,
                gridDim.z * hipify::block_shape().z);
  }
  __device__ static dim3 thread_index() {
    return dim3(blockIdx.x * blockDim.x + threadIdx.x, blockIdx.y * blockDim.y + threadIdx.y,
                blockIdx.z * hipify::block_shape().z + thread_block::thread_index().z);
  }
  __device__ bool is_valid() const { return __ockl_grid_is_valid(); }
  __device__ void sync() const { __ockl_grid_sync(); }

  struct arrival_token {};
  __device__ arrival_token barrier_arrive() const { return {}; }
  __device__ void barrier_wait(arrival_token &&) const { sync(); }
};

// A group that came from partitioning another, and knows its place among its siblings.
class partitioned_group : public thread_group {
 public:
  __device__ unsigned meta_group_rank() const { return meta_rank_; }
  __device__ unsigned meta_group_size() const { return meta_size_; }

 protected:
  __device__ partitioned_group(unsigned size, unsigned rank, unsigned meta_rank, unsigned meta_size)
      : thread_group(size <= hipify::warp_size ? Reach::warp : Reach::warps, size, rank),
        meta_rank_(meta_rank),
        meta_size_(meta_size) {}

 private:
  unsigned meta_rank_, meta_size_;
};

// Any lanes of one warp.
class coalesced_group : public partitioned_group {
 public:
  __device__ explicit coalesced_group(unsigned members, unsigned meta_rank = 0,
                                      unsigned meta_size = 1)
      : partitioned_group(__builtin_popcount(members),
                          __builtin_popcount(members & hipify::lanemask_lt()), meta_rank,
                          meta_size),
        members_(members) {}

  __device__ unsigned size() const { return thread_group::size(); }
  __device__ unsigned num_threads() const { return size(); }
  __device__ unsigned thread_rank() const { return thread_group::thread_rank(); }
  __device__ unsigned members() const { return members_; }
  __device__ void sync() const { hipify::syncwarp(); }

  // A reference may be unset too. With HIPIFY_MAYBE_UNSET, clang keeps the group in scratch memory.
  template <class T> __device__ auto shfl(const T &value, unsigned rank) const {
    const auto copy = value;
    return hipify::detail::read_lane(copy, hipify::detail::nth_lane(members_, rank % size()));
  }
  template <class T> __device__ auto shfl_up(const T &value, unsigned step) const {
    return shfl(value, step <= thread_rank() ? thread_rank() - step : thread_rank());
  }
  template <class T> __device__ auto shfl_down(const T &value, unsigned step) const {
    return shfl(value, step < size() - thread_rank() ? thread_rank() + step : thread_rank());
  }

  __device__ int any(int predicate) const { return hipify::any_sync(members_, predicate); }
  __device__ int all(int predicate) const { return hipify::all_sync(members_, predicate); }
  __device__ unsigned ballot(int predicate) const { return by_rank(hipify::ballot(predicate)); }
  template <class T> __device__ unsigned match_any(T value) const {
    return by_rank(hipify::match_any_sync(members_, value));
  }
  template <class T> __device__ unsigned match_all(T value, int &predicate) const {
    return by_rank(hipify::match_all_sync(members_, value, &predicate));
  }

 private:
  __device__ unsigned by_rank(unsigned lanes) const {
    return hipify::detail::by_rank(members_, lanes);
  }

  unsigned members_;
};

template <unsigned Size, bool Wide = (Size > hipify::warp_size)> class tile_operations;

// A tile within one warp.
template <unsigned Size> class tile_operations<Size, false> {
 public:
  __device__ static unsigned members() { return hipify::detail::tile_mask(Size); }
  __device__ static void sync() { hipify::syncwarp(); }

  template <class T> __device__ T shfl(HIPIFY_MAYBE_UNSET T value, int rank) const {
    return hipify::shfl(value, rank, Size);
  }
  template <class T> __device__ T shfl_up(HIPIFY_MAYBE_UNSET T value, unsigned step) const {
    return hipify::shfl_up(value, step, Size);
  }
  template <class T> __device__ T shfl_down(HIPIFY_MAYBE_UNSET T value, unsigned step) const {
    return hipify::shfl_down(value, step, Size);
  }
  template <class T> __device__ T shfl_xor(HIPIFY_MAYBE_UNSET T value, unsigned mask) const {
    return hipify::shfl_xor(value, mask, Size);
  }

  __device__ int any(int predicate) const { return hipify::any_sync(members(), predicate); }
  __device__ int all(int predicate) const { return hipify::all_sync(members(), predicate); }
  __device__ unsigned ballot(int predicate) const {
    return by_rank(hipify::ballot_sync(members(), predicate));
  }
  template <class T> __device__ unsigned match_any(T value) const {
    return by_rank(hipify::match_any_sync(members(), value));
  }
  template <class T> __device__ unsigned match_all(T value, int &predicate) const {
    return by_rank(hipify::match_all_sync(members(), value, &predicate));
  }

  template <class Parent> __device__ static void prepare(const Parent &) {}

 private:
  __device__ static unsigned by_rank(unsigned lanes) {
    return lanes >> (hipify::lane_id() & ~(Size - 1));
  }
};

// A tile of several warps.
template <unsigned Size> class tile_operations<Size, true> {
  using Wide = hipify::detail::WideTile<Size>;

 public:
  __device__ static void sync() { Wide::sync(); }

  // As in CUDA, every thread must ask for the same rank.
  template <class T> __device__ T shfl(HIPIFY_MAYBE_UNSET T value, unsigned rank) const {
    return Wide::exchange(value, rank % hipify::warp_size,
                          [=](const T *posts) { return posts[rank % Size / hipify::warp_size]; });
  }

  __device__ int any(int predicate) const {
    return Wide::exchange(hipify::any(predicate), 0, [](const int *posts) {
      int found = 0;
      for (unsigned warp = 0; warp < Wide::warps; ++warp) found |= posts[warp];
      return found;
    });
  }
  __device__ int all(int predicate) const { return !any(!predicate); }

  // Shared memory starts out undefined, so making the tiles clears their barriers.
  template <class Parent> __device__ static void prepare(const Parent &parent) {
    parent.sync();
    if (hipify::thread_in_block() % Size == 0) Wide::arrivals() = 0;
    parent.sync();
  }
};

template <unsigned Size, class Parent = void> class thread_block_tile;

template <unsigned Size>
class thread_block_tile<Size, void> : public partitioned_group, public tile_operations<Size> {
  static_assert(Size > 0 && Size <= 512 && (Size & (Size - 1)) == 0,
                "the size of a tile is a power of two, at most 512");

 public:
  __device__ thread_block_tile(unsigned meta_rank, unsigned meta_size)
      : partitioned_group(Size, thread_rank(), meta_rank, meta_size) {}

  __host__ __device__ static constexpr unsigned size() { return Size; }
  __host__ __device__ static constexpr unsigned num_threads() { return Size; }
  __device__ static unsigned thread_rank() { return hipify::thread_in_block() % Size; }
  using tile_operations<Size>::sync;
};

template <unsigned Size, class Parent>
class thread_block_tile : public thread_block_tile<Size, void> {
 public:
  using thread_block_tile<Size, void>::thread_block_tile;
};

// Older GPUs needed scratch space from the program for wide tiles. Here they bring their own.
template <unsigned MaxBlockSize = hipify::detail::max_block_size> struct block_tile_memory {};

__device__ inline grid_group this_grid() { return {}; }
__device__ inline thread_block this_thread_block() { return {}; }
__device__ inline thread_block_tile<1> this_thread() { return {0, 1}; }
__device__ inline coalesced_group coalesced_threads() {
  return coalesced_group(hipify::activemask());
}

template <unsigned MaxBlockSize>
__device__ inline thread_block this_thread_block(block_tile_memory<MaxBlockSize> &) {
  return {};
}

template <unsigned Size, class Parent>
__device__ inline thread_block_tile<Size, Parent> tiled_partition(const Parent &parent) {
  tile_operations<Size>::prepare(parent);
  return {unsigned(parent.thread_rank() / Size), unsigned((parent.size() + Size - 1) / Size)};
}

// A size given at run time is at most 32. The last tile may be short.
__device__ inline thread_group tiled_partition(const thread_group &parent, unsigned size) {
  const unsigned long long remaining = parent.size() - parent.thread_rank() / size * size;
  return {thread_group::Reach::warp, remaining < size ? remaining : size,
          parent.thread_rank() % size};
}

__device__ inline coalesced_group tiled_partition(const coalesced_group &parent, unsigned size) {
  const unsigned tile = parent.thread_rank() / size;
  return coalesced_group(hipify::match_any_sync(parent.members(), tile), tile,
                         (parent.size() + size - 1) / size);
}

template <class Group, class Label>
__device__ inline coalesced_group labeled_partition(const Group &parent, Label label) {
  const unsigned peers = hipify::match_any_sync(parent.members(), label);
  const unsigned leader = __builtin_ctz(peers);
  const unsigned leaders = hipify::ballot_sync(parent.members(), hipify::lane_id() == leader);
  return coalesced_group(peers, __builtin_popcount(leaders & ((1u << leader) - 1)),
                         __builtin_popcount(leaders));
}

template <class Group>
__device__ inline coalesced_group binary_partition(const Group &parent, bool predicate) {
  const unsigned members = hipify::ballot_sync(parent.members(), 1);
  const unsigned chosen = hipify::ballot_sync(members, predicate);
  if (chosen == 0 || chosen == members) return coalesced_group(members);
  return coalesced_group(predicate ? chosen : members ^ chosen, predicate, 2);
}

template <class Group> __device__ inline void sync(const Group &group) { group.sync(); }

template <class Group> __device__ inline void synchronize(const Group &group) { group.sync(); }

template <class Group>
__device__ inline auto thread_rank(const Group &group) -> decltype(group.thread_rank()) {
  return group.thread_rank();
}

template <class Group>
__device__ inline auto group_size(const Group &group) -> decltype(group.size()) {
  return group.size();
}

template <class Group, class Function, class... Arguments>
__device__ inline void invoke_one(const Group &group, Function &&function,
                                  Arguments &&...arguments) {
  if (group.thread_rank() == 0) function(static_cast<Arguments &&>(arguments)...);
}

template <class Group, class Function, class... Arguments>
__device__ inline auto invoke_one_broadcast(const Group &group, Function &&function,
                                            Arguments &&...arguments) {
  decltype(function(static_cast<Arguments &&>(arguments)...)) result{};
  if (group.thread_rank() == 0) result = function(static_cast<Arguments &&>(arguments)...);
  return group.shfl(result, 0);
}

}  // namespace cooperative_groups

#endif
#endif
