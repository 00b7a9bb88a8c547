// Cooperative groups, as far as the types of their results.
namespace cooperative_groups {

struct thread_group {
  __device__ void sync() const;
  __device__ unsigned thread_rank() const;
  __device__ unsigned size() const;
  __device__ unsigned num_threads() const;
};

struct thread_block : thread_group {
  __device__ static dim3 group_index();
  __device__ static dim3 thread_index();
  __device__ static dim3 group_dim();
  __device__ static dim3 dim_threads();
};

struct grid_group : thread_group {
  __device__ bool is_valid() const;
  __device__ unsigned block_rank() const;
  __device__ unsigned num_blocks() const;
  __device__ dim3 block_index() const;
  __device__ dim3 dim_blocks() const;
};

struct coalesced_group : thread_group {
  __device__ unsigned thread_rank() const;
  __device__ unsigned meta_group_rank() const;
  __device__ unsigned meta_group_size() const;
  template <class T> __device__ T shfl(T, int) const;
  template <class T> __device__ T shfl_up(T, int) const;
  template <class T> __device__ T shfl_down(T, int) const;
  template <class T> __device__ T shfl_xor(T, int) const;
  __device__ int any(int) const;
  __device__ int all(int) const;
  __device__ unsigned ballot(int) const;
  template <class T> __device__ unsigned match_any(T) const;
  template <class T> __device__ unsigned match_all(T, int &) const;
};

template <unsigned Size, class Parent = void> struct thread_block_tile : coalesced_group {
  __device__ static constexpr unsigned size() { return Size; }
  __device__ static constexpr unsigned num_threads() { return Size; }
};

template <unsigned Size = 1024> struct block_tile_memory {};

__device__ thread_block this_thread_block(...);
__device__ grid_group this_grid();
__device__ thread_block_tile<1> this_thread();
__device__ coalesced_group coalesced_threads();
__device__ coalesced_group tiled_partition(const thread_group &, unsigned);
template <unsigned Size> __device__ thread_block_tile<Size> tiled_partition(const thread_group &);
__device__ coalesced_group binary_partition(const thread_group &, bool);
__device__ coalesced_group labeled_partition(const thread_group &, int);
__device__ void sync(const thread_group &);
__device__ void wait(const thread_group &);
__device__ void memcpy_async(const thread_group &, ...);
template <class T> __device__ T reduce(const thread_group &, T, ...);
template <class T> __device__ T inclusive_scan(const thread_group &, T, ...);
template <class T> __device__ T exclusive_scan(const thread_group &, T, ...);

template <class T> struct plus {};
template <class T> struct less {};
template <class T> struct greater {};
template <class T> struct bit_and {};
template <class T> struct bit_or {};
template <class T> struct bit_xor {};

}  // namespace cooperative_groups
