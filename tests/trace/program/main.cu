// A chain of kernels and a library call. Its argument names one way in which the run is altered.
#include <cublas_v2.h>
#include <cuda_fp16.h>

#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <random>
#include <string>
#include <vector>

constexpr int count = 256;

struct Particle {
  char kind;
  unsigned short charge : 3, age : 9;
  double mass;
  float3 position;
  Particle *next;
};

struct Lists {
  int *length, *items;
};

__device__ unsigned checksum;

__global__ void scale(const float *inputs, float *outputs, float factor, int skipped) {
  const int i = blockIdx.x * blockDim.x + threadIdx.x;
  if (i == skipped) return;
  outputs[i] = inputs[i] * (i < 100 ? 2 : factor);
}

__global__ void grow(float *values, float rate) { values[threadIdx.x] *= rate; }

__global__ void link(Particle *particles, int step, float height, char junk, int age) {
  Particle &own = particles[threadIdx.x];
  reinterpret_cast<char *>(&own)[5] = junk;
  own.kind = 'p';
  own.charge = 1;
  __threadfence();
  own.age = age;
  __threadfence();
  own.mass = threadIdx.x / 3.0;
  __threadfence();  // Keeps the compiler from merging the stores, and their lines.
  own.position = make_float3(1, threadIdx.x == 7 ? height : 2, 3);
  __threadfence();
  own.next = &particles[(threadIdx.x + step) % blockDim.x];
}

template <class T> __global__ void narrow(const float *inputs, T *outputs, float offset) {
  outputs[threadIdx.x] = inputs[threadIdx.x] + offset;
}

__global__ void append(Lists lists, bool backwards, int bonus) {
  const int item = backwards ? blockDim.x - 1 - threadIdx.x : threadIdx.x;
  lists.items[atomicAdd(lists.length, 1)] = item;
  atomicAdd(&checksum, item + bonus);
}

__global__ void number(int *numbers, bool backwards) {
  numbers[threadIdx.x] = backwards ? blockDim.x - 1 - threadIdx.x : threadIdx.x;
}

__global__ void claim(int *tally, int first, int votes, uintptr_t handle) {
  atomicExch(&tally[0], first + threadIdx.x);
  atomicAdd(&tally[2], votes);
  *reinterpret_cast<int *>(handle) = 1;
}

template <class T> T *allocate(int size) {
  T *elements;
  cudaMalloc(&elements, size * sizeof(T));
  return elements;
}

int main(int, char **arguments) {
  const auto is = [&](const char *name) { return arguments[1] == std::string(name); };
  void *workspace;
  if (is("workspace")) cudaMalloc(&workspace, 12345);
  srand(time(nullptr));
  std::vector<float> host(count);
  for (float &value : host) value = 1 + rand() % 100 + is("input");
  if (is("random")) host[0] = std::random_device()();
  float *inputs = allocate<float>(count), *outputs = allocate<float>(count + 9);
  cudaMemcpy(inputs, host.data(), count * sizeof(float), cudaMemcpyHostToDevice);

  scale<<<2, count / 2>>>(inputs, outputs, is("factor") ? 2.5f : 2, is("skip") ? 130 : -1);
  for (int step = 0; step < 30 || is("endless"); ++step) grow<<<1, count>>>(outputs, is("rounding") ? 1.00002f : 1);

  cublasHandle_t handle;
  cublasCreate(&handle);
  const float alpha = is("library") ? 4 : 3;
  cublasSaxpy(handle, count, &alpha, inputs, 1, outputs, 1);

  link<<<1, 32>>>(allocate<Particle>(32), is("pointer") ? 2 : 1, is("member") ? 5 : 2, is("padding"),
                  is("bits") ? 300 : 44);
  narrow<<<1, count>>>(outputs, allocate<__half>(count), is("half") ? 50 : 0);
  const Lists lists = {allocate<int>(1), allocate<int>(count)};
  cudaMemset(lists.length, 0, sizeof(int));
  append<<<1, count>>>(lists, is("order"), is("variable"));
  if (!is("missing")) number<<<1, count>>>(lists.items, is("permutation"));
  const auto handle_of_array = uintptr_t(allocate<int>(is("unpaired") ? 5 : 3));
  claim<<<1, count>>>(lists.items, is("winner"), 1 + is("votes"), handle_of_array);
  std::puts("finished");
}
