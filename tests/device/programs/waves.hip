// Work that lanes, waves and workgroups do together.
#include <hip/hip_runtime.h>
// Must follow the runtime header.
#include <hip/hip_cooperative_groups.h>

#include <algorithm>

#include "harness.h"

template <class Function> __global__ void each_lane(int* results, Function function) {
  results[threadIdx.x] = function(int(threadIdx.x));
}

int wave_size() {
  int lanes;
  OK(hipDeviceGetAttribute(&lanes, hipDeviceAttributeWarpSize, 0));
  return lanes;
}

// `device` and `expected` are expressions in `lane` and `last`.
#define LANES(device, expected)                                                    \
  do {                                                                             \
    const int last = wave_size() - 1;                                              \
    int* results = zeroed<int>(64);                                                \
    each_lane<<<1, last + 1>>>(results,                                            \
                               [=] __device__(int lane) -> int { return device; }); \
    for (int lane = 0; lane <= last; ++lane) EXPECT(results[lane] == (expected));  \
  } while (0)

SCENARIO(shuffles_and_votes) {
  LANES(__shfl(lane * 3, last - lane), (last - lane) * 3);
  LANES(__shfl_down(lane, 5, 32), lane % 32 < 27 ? lane + 5 : lane);
  LANES(__shfl_up(lane, 2), lane < 2 ? lane : lane - 2);
  LANES(int(__shfl_xor(lane + 0.5, 9) * 2), (lane ^ 9) * 2 + 1);
  LANES(lane % 2 ? __popcll(__ballot(lane < 20)) : -1, lane % 2 ? 10 : -1);
  LANES(__any(lane == last) + 2 * __all(lane < last), 1);
  LANES(__lane_id(), lane);
  LANES(__builtin_amdgcn_readlane(lane * 2, 27), 54);
  LANES(lane > 10 ? __builtin_amdgcn_readfirstlane(lane) : 0, lane > 10 ? 11 : 0);
  LANES(__builtin_amdgcn_ds_permute(4 * (lane + 1), lane), (lane + last) & last);
  LANES(__builtin_amdgcn_ds_swizzle(lane, 0x101f), lane ^ 4);
  LANES(__builtin_amdgcn_ds_swizzle(lane, 0x801b), lane ^ 3);
}

#ifdef __GFX9__
#define ON_GFX9(value) value
#define ON_RDNA(value) 0
#else
#define ON_GFX9(value) 0
#define ON_RDNA(value) value
#endif
#define DPP(control, rows, banks, zero) \
  __builtin_amdgcn_update_dpp(-1, lane, control, rows, banks, zero)

SCENARIO(data_parallel_primitives) {
  LANES(DPP(0xb1, 15, 15, false), lane ^ 1);
  LANES(DPP(0x103, 15, 15, false), lane % 16 < 13 ? lane + 3 : -1);
  LANES(DPP(0x112, 15, 15, true), lane % 16 >= 2 ? lane - 2 : 0);
  LANES(DPP(0x114, 15, 0xe, false), lane % 16 >= 4 ? lane - 4 : -1);
  LANES(DPP(0x121, 15, 15, false), lane % 16 ? lane - 1 : lane + 15);
  LANES(DPP(0x140, 15, 15, false), lane / 16 * 16 + 15 - lane % 16);
  LANES(lane % 4 ? DPP(0x111, 15, 15, false) : 0, lane % 4 > 1 ? lane - 1 : -(lane % 4));
  if (wave_size() == 64) {
    LANES(ON_GFX9(DPP(0x138, 15, 15, false)), lane - 1);
    LANES(ON_GFX9(DPP(0x142, 0xa, 15, false)), lane / 16 % 2 ? lane / 16 * 16 - 1 : -1);
    LANES(ON_GFX9(DPP(0x143, 0xc, 15, false)), lane >= 32 ? 31 : -1);
  } else {
    LANES(ON_RDNA(DPP(0x153, 15, 15, false)), lane / 16 * 16 + 3);
    LANES(ON_RDNA(DPP(0x165, 15, 15, false)), lane ^ 5);
    LANES(ON_RDNA(__builtin_amdgcn_mov_dpp8(lane, 001234567)), lane ^ 7);
    LANES(ON_RDNA(__builtin_amdgcn_permlanex16(0, lane, 0x76543210, 0xfedcba98, 0, 0)), lane ^ 16);
  }
}

template <class T> struct Totals {
  T sum, difference, least, most, all, any, parity, last, winners, owner;
};

template <class T> __device__ void accumulate(Totals<T>& totals, T value) {
  atomicAdd(&totals.sum, value);
  atomicSub(&totals.difference, value);
  atomicMin(&totals.least, value);
  atomicMax(&totals.most, value);
  atomicAnd(&totals.all, value);
  atomicOr(&totals.any, value);
  atomicXor(&totals.parity, value);
  atomicExch(&totals.last, T(9));
  if (atomicCAS(&totals.owner, T(5), T(6)) == 5) atomicAdd(&totals.winners, T(1));
}

template <class T> __host__ __device__ T contribution(int thread) {
  return T(0x9e3779b97f4a7c15 * (thread + 1)) | 4;
}

template <class T> __global__ void update_atomically(Totals<T>* totals) {
  __shared__ Totals<T> shared;
  if (threadIdx.x == 0) shared = totals[1];
  __syncthreads();
  accumulate(totals[0], contribution<T>(threadIdx.x));
  accumulate(shared, contribution<T>(threadIdx.x));
  __syncthreads();
  if (threadIdx.x == 0) totals[1] = shared;
}

template <class T> void check_atomics() {
  Totals<T> expected = {0, 0, T(~0ull >> 1), 0, T(-1), 0, 0, 0, 0, 5};
  auto* totals = zeroed<Totals<T>>(2);
  totals[0] = totals[1] = expected;
  update_atomically<<<1, 200>>>(totals);
  for (int thread = 0; thread < 200; ++thread) {
    const T value = contribution<T>(thread);
    expected = {T(expected.sum + value),
                T(expected.difference - value),
                std::min(expected.least, value),
                std::max(expected.most, value),
                T(expected.all & value),
                T(expected.any | value),
                T(expected.parity ^ value),
                9,
                1,
                6};
  }
  EXPECT(std::memcmp(&totals[0], &expected, sizeof expected) == 0);
  EXPECT(std::memcmp(&totals[1], &expected, sizeof expected) == 0);
}

__global__ void count_atomically(float* single, double* twice, unsigned* rings) {
  __shared__ float partial;
  partial = 0;
  __syncthreads();
  atomicAdd(&partial, 0.5f);
  atomicAdd(twice, 0.25);
  atomicInc(&rings[0], 6);
  atomicDec(&rings[1], 6);
  __syncthreads();
  if (threadIdx.x == 0) atomicAdd(single, partial);
}

SCENARIO(atomics) {
  check_atomics<int>();
  check_atomics<unsigned>();
  check_atomics<unsigned long long>();
  float* single = zeroed<float>(1);
  double* twice = zeroed<double>(1);
  unsigned* rings = zeroed<unsigned>(2);
  count_atomically<<<3, 100>>>(single, twice, rings);
  EXPECT(*single == 150 && *twice == 75 && rings[0] == 300 % 7 && rings[1] == 7 - 300 % 7);
}

// Unable to see where the pointers lead, the compiler must use flat addresses.
template <class T> __device__ __noinline__ void copy_through(T* to, const T* from) { *to = *from; }

template <class T> __global__ void reverse(T* values) {
  extern __shared__ char storage[];
  T *shared = reinterpret_cast<T*>(storage), local;
  shared[threadIdx.x] = values[threadIdx.x];
  __syncthreads();
  copy_through(&local, &shared[blockDim.x - 1 - threadIdx.x]);
  copy_through(&values[threadIdx.x], &local);
}

template <class T> void check_reverse() {
  constexpr int count = 150, size = sizeof(T);
  u8* bytes = zeroed<u8>(count * size);
  for (int i = 0; i < count * size; ++i) bytes[i] = i * 7;
  reverse<<<1, count, count * size>>>(reinterpret_cast<T*>(bytes));
  for (int i = 0; i < count * size; ++i)
    EXPECT(bytes[i] == u8(((count - 1 - i / size) * size + i % size) * 7));
}

// Volatile accesses to shared memory stay flat even when the compiler optimises.
__global__ void sum_in_one_wave(int* total) {
  __shared__ int storage[64];
  volatile int* sums = storage;
  sums[threadIdx.x] = threadIdx.x;
  for (int stride = warpSize / 2; threadIdx.x < stride; stride /= 2)
    sums[threadIdx.x] += sums[threadIdx.x + stride];
  if (threadIdx.x == 0) *total = sums[0];
}

SCENARIO(volatile_shared_memory) {
  int* total = zeroed<int>(1);
  sum_in_one_wave<<<1, wave_size()>>>(total);
  EXPECT(*total == (wave_size() - 1) * wave_size() / 2);
}

SCENARIO(every_width_and_address_space) {
  check_reverse<char>();
  check_reverse<short>();
  check_reverse<int>();
  check_reverse<double>();
  check_reverse<int3>();
  check_reverse<int4>();
}

__global__ void number_threads(int* numbers) {
  const int block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
  const int number =
      ((block * blockDim.z + threadIdx.z) * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x;
  numbers[number] += number;
}

SCENARIO(three_dimensions) {
  constexpr int count = 2 * 3 * 4 * 5 * 7 * 3;
  int* numbers = zeroed<int>(count);
  number_threads<<<dim3(2, 3, 4), dim3(5, 7, 3)>>>(numbers);
  for (int i = 0; i < count; ++i) EXPECT(numbers[i] == i);
}

__global__ void wait_for_later_blocks(int* turn) {
  while (atomicAdd(turn, 0) != int(gridDim.x - 1 - blockIdx.x)) {
  }
  atomicAdd(turn, 1);
}

SCENARIO(blocks_wait_for_each_other) {
  int* turn = zeroed<int>(1);
  wait_for_later_blocks<<<200, 1>>>(turn);
  EXPECT(*turn == 200);
}

// Blocks take unequal times to get to the atomic.
__global__ void arrive(u32* digest) {
  u32 state = blockIdx.x;
  for (u32 step = blockIdx.x * 7919 % 6000; step; --step) state = state * state + 1;
  digest[1 + blockIdx.x] = atomicExch(digest, state);
}

SCENARIO(order_of_arrival) {
  u32 *seen = zeroed<u32>(501), digest = 0;
  arrive<<<500, 1>>>(seen);
  for (int block = 0; block <= 500; ++block) digest = digest * 31 + seen[block];
  std::fprintf(stderr, "%u\n", digest);
}

__global__ void long_private_loop(u32* result) {
  u32 state = threadIdx.x;
  for (int step = 0; step < 1000000; ++step) state = state * state + 12345;
  *result = state;
}

SCENARIO(a_long_loop_is_no_deadlock) {
  u32 *result = zeroed<u32>(1), state = 0;
  long_private_loop<<<1, 1>>>(result);
  for (int step = 0; step < 1000000; ++step) state = state * state + 12345;
  EXPECT(*result == state);
}

__global__ void rotate_grid(int* values) {
  const auto grid = cooperative_groups::this_grid();
  for (int step = 0; step < 3 && grid.is_valid(); ++step) {
    const int next = values[(grid.thread_rank() + 100) % grid.size()];
    grid.sync();
    values[grid.thread_rank()] = next;
    grid.sync();
  }
}

SCENARIO(cooperative_launch) {
  int* values = zeroed<int>(640);
  for (int i = 0; i < 640; ++i) values[i] = i;
  void* arguments[] = {&values};
  OK(hipLaunchCooperativeKernel(rotate_grid, 5, 128, arguments, 0, nullptr));
  for (int i = 0; i < 640; ++i) EXPECT(values[i] == (i + 300) % 640);
  EXPECT(hipLaunchCooperativeKernel(rotate_grid, 100000, 128, arguments, 0, nullptr) ==
         hipErrorCooperativeLaunchTooLarge);
}

__global__ void use_heap(int* results) {
  int* values = static_cast<int*>(malloc(threadIdx.x ? 40 : 100000));
  for (int i = 0; i < 10; ++i) values[i] = threadIdx.x + i;
  __syncthreads();
  results[threadIdx.x] = static_cast<volatile int*>(values)[9];
  free(values);
}

SCENARIO(device_malloc) {
  int* results = zeroed<int>(100);
  use_heap<<<2, 100>>>(results);
  for (int i = 0; i < 100; ++i) EXPECT(results[i] == i + 9);
}
