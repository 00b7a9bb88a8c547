// A scenario whose name starts with "reads" uses memory that nothing wrote, on the line after
// "blames". The others do not.
#include <hip/hip_runtime.h>

#include <rocprim/block/block_load_func.hpp>

#include "harness.h"

constexpr int count = 64;

template <class T = int> T* fresh(size_t size = count) {
  T* values;
  OK(hipMalloc(&values, size * sizeof(T)));
  return values;
}

__global__ void fill(int* values) { values[blockIdx.x * blockDim.x + threadIdx.x] = 1; }

int* filled(int written = count, int* values = fresh()) {
  fill<<<1, written>>>(values);
  return values;
}

__global__ void count_bits(const int* values, int* total) {
  // blames: reads_the_tail reads_managed_memory reads_a_copy reads_a_reused_block
  const int value = values[threadIdx.x];
  // blames: reads_a_counter
  __hip_atomic_fetch_add(total, __popc(value), __ATOMIC_RELAXED, __HIP_MEMORY_SCOPE_AGENT);
}

SCENARIO(reads_the_tail) { count_bits<<<1, count>>>(filled(count - 1), zeroed<int>(1)); }
SCENARIO(reads_a_counter) { count_bits<<<1, count>>>(filled(), fresh(1)); }
SCENARIO(written_by_a_kernel) { count_bits<<<1, count>>>(filled(), zeroed<int>(1)); }

int* managed(int written) {
  int* values;
  OK(hipMallocManaged(&values, count * sizeof(int)));
  // It looks like poison.
  std::fill_n(values, written, -327686);
  return values;
}

SCENARIO(reads_managed_memory) { count_bits<<<1, count>>>(managed(count / 2), managed(1)); }
SCENARIO(written_by_the_host) { count_bits<<<1, count>>>(managed(count), managed(1)); }

int* copy_of(const int* values) {
  int* copy = filled();
  OK(hipMemcpy(copy, values, count * sizeof(int), hipMemcpyDeviceToDevice));
  return copy;
}

SCENARIO(reads_a_copy) { count_bits<<<1, count>>>(copy_of(filled(9)), zeroed<int>(1)); }
SCENARIO(written_part_of_a_copy) { count_bits<<<1, 9>>>(copy_of(filled(9)), zeroed<int>(1)); }

SCENARIO(written_by_copies_and_fills) {
  int *values = fresh(), host[count] = {};
  OK(hipMemset(values, 0, 65));
  OK(hipMemcpy(reinterpret_cast<char*>(values) + 65, host, 63, hipMemcpyHostToDevice));
  OK(hipMemset2D(values + 32, 64, 1, 64, 2));
  count_bits<<<1, count>>>(values, zeroed<int>(1));
}

SCENARIO(reads_a_reused_block) {
  int* values;
  OK(hipMallocAsync(&values, count * sizeof(int), nullptr));
  OK(hipFreeAsync(filled(count, values), nullptr));
  OK(hipMallocAsync(&values, count * sizeof(int), nullptr));
  count_bits<<<1, count>>>(values, zeroed<int>(1));
}

SCENARIO(reads_by_a_download) {
  int host[count];
  OK(hipMemcpy(host, filled(1), sizeof host, hipMemcpyDeviceToHost));
  // blames: reads_by_a_download
  OK(hipMemcpy(host, fresh(), sizeof host, hipMemcpyDeviceToHost));
}

__global__ void mark_unvisited(const char* visited, int* marks) {
  // blames: reads_a_flag
  const char flag = visited[threadIdx.x];
  if (!flag) marks[threadIdx.x] = 1;
}

SCENARIO(reads_a_flag) { mark_unvisited<<<1, count>>>(fresh<char>(), fresh()); }

__global__ void raise(const float* __restrict__ limit, float* __restrict__ values) {
  // blames: reads_one_value_for_all
  const float least = *limit;
  values[threadIdx.x] = fmaxf(least, threadIdx.x + 1);
}

SCENARIO(reads_one_value_for_all) { raise<<<1, count>>>(fresh<float>(1), fresh<float>()); }

__global__ void look_up(const int* indices, const int* table, int* results) {
  // blames: reads_an_index
  const int index = indices[threadIdx.x];
  results[threadIdx.x] = table[index & 3];
}

SCENARIO(reads_an_index) { look_up<<<1, count>>>(fresh(), filled(), fresh()); }

__global__ void reverse(const int* values, int* results, int loaded, int stored) {
  __shared__ int tile[count];
  // blames: reads_through_shared_memory
  if (threadIdx.x < loaded) tile[threadIdx.x] = 2 * values[threadIdx.x];
  __syncthreads();
  // blames: reads_shared_memory
  int value = tile[count - 1 - threadIdx.x];
  asm volatile("" : "+v"(value));
  if (count - 1 - threadIdx.x < stored) results[blockIdx.x * count + threadIdx.x] = value;
}

SCENARIO(reads_shared_memory) { reverse<<<99, count>>>(filled(), fresh(99 * count), 40, count); }
SCENARIO(reads_through_shared_memory) { reverse<<<1, count>>>(filled(40), fresh(), count, count); }
SCENARIO(unused_values) { reverse<<<1, count>>>(filled(40), fresh(), 50, 40); }

struct Padded {
  char tag;
  double value;
  short count;
};

struct alignas(64) Aligned {
  char tag;
  double value;
};

struct Bits {
  unsigned tag : 3;
  unsigned value : 7;
};

template <class T> __global__ void set_members(T* items) {
  items[threadIdx.x].tag = 1;
  items[threadIdx.x].value = threadIdx.x;
}

template <class T> __global__ void copy_and_change(const T* from, T* to) {
  __shared__ T tile[count];
  tile[threadIdx.x] = from[threadIdx.x];
  __syncthreads();
  T item = tile[count - 1 - threadIdx.x];
  item.value += item.tag;
  to[threadIdx.x] = item;
}

template <class Word> __global__ void copy_words(const Word* from, Word* to) {
  to[blockIdx.x * count + threadIdx.x] = from[blockIdx.x * count + threadIdx.x];
}

template <class T> __global__ void add_members(const T* items, double* sums) {
  sums[threadIdx.x] = items[threadIdx.x].tag + items[threadIdx.x].value;
}

template <class T, class Word> void copy_structures() {
  T *first = fresh<T>(), *second = fresh<T>(), *third = fresh<T>();
  set_members<<<1, count>>>(first);
  copy_and_change<<<1, count>>>(first, second);
  copy_words<<<sizeof(T) / sizeof(Word), count>>>(reinterpret_cast<Word*>(second), reinterpret_cast<Word*>(third));
  add_members<<<1, count>>>(third, fresh<double>());
}

struct Gapped {
  char tag;
  double value;
};

SCENARIO(padding) {
  copy_structures<Gapped, char>();
  copy_structures<Gapped, int>();
  copy_structures<Aligned, int4>();
  copy_structures<Bits, int>();
}

__global__ void add_counts(const Padded* items, int* counts) {
  // blames: reads_a_member
  counts[threadIdx.x] = items[threadIdx.x].count + 1;
}

SCENARIO(reads_a_member) {
  Padded* items = fresh<Padded>();
  set_members<<<1, count>>>(items);
  add_counts<<<1, count>>>(items, fresh());
}

__global__ void load_as_rocprim_does(const int* values, int* results) {
  int items[1];
  rocprim::block_load_direct_blocked(threadIdx.x, values, items);
  results[threadIdx.x] = items[0] + 1;
}

SCENARIO(library_of_rocm) { load_as_rocprim_does<<<1, count>>>(fresh(), fresh()); }
