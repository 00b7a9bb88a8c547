/* Preloaded into a program, plants one fault in a kernel, as a wrong port would.
 *
 * FILL is what fresh memory holds: zeros, sentinels or results. Without FAULT, it lists on stderr
 * the launches in which each kind of fault would change memory. With FAULT, the kernel of launch
 * FAULT_LAUNCH goes wrong from then on, replays included, at a word that FAULT_SEED picks. */
#define _GNU_SOURCE
#define __HIP_PLATFORM_AMD__
#include <dlfcn.h>
#include <float.h>
#include <hip/hip_runtime_api.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define REAL(name) ((__typeof__(&name))dlsym(RTLD_NEXT, #name))

enum { most_allocations = 1024 };

static struct {
  uint32_t *words;
  size_t count;
} allocations[most_allocations];
static int allocation_count;
static size_t word_count;

static int is(const char *variable, const char *value) {
  return getenv(variable) && !strcmp(getenv(variable), value);
}

static hipError_t note(hipError_t status, void **address, size_t size) {
  if (status == hipSuccess && allocation_count < most_allocations) {
    allocations[allocation_count].words = *address;
    word_count += allocations[allocation_count++].count = size / sizeof(uint32_t);
  }
  return status;
}

hipError_t hipMalloc(void **address, size_t size) {
  return note(REAL(hipMalloc)(address, size), address, size);
}

hipError_t hipMallocManaged(void **address, size_t size, unsigned flags) {
  return note(REAL(hipMallocManaged)(address, size, flags), address, size);
}

hipError_t hipFree(void *address) {
  for (int index = 0; index < allocation_count; ++index) {
    if (allocations[index].words == address) {
      word_count -= allocations[index].count;
      allocations[index].count = 0;
    }
  }
  return REAL(hipFree)(address);
}

static int is_poison(const uint8_t *bytes, size_t size) {
  for (size_t index = 0; index < size; ++index) {
    if (bytes[index] != (index % 2 ? 0xff : 0xfa)) return 0;
  }
  return size > 0 && size % sizeof(float) == 0;
}

/* The recorder poisons fresh memory with such a copy. */
hipError_t hipMemcpy(void *to, const void *from, size_t size, hipMemcpyKind kind) {
  const int is_fresh = allocation_count && to == allocations[allocation_count - 1].words;
  if (kind == hipMemcpyDefault && is_fresh && is_poison(from, size)) {
    float *values = (float *)from;
    for (size_t index = 0; index < size / sizeof(float); ++index) {
      const float result = 1e6f / (1 + index * 7919 % 1000);
      values[index] = is("FILL", "zeros") ? 0 : is("FILL", "sentinels") ? FLT_MAX : result;
    }
  }
  return REAL(hipMemcpy)(to, from, size, kind);
}

/* All allocations, end to end. */
static void transfer(uint32_t *copy, int is_upload) {
  hipDeviceSynchronize();
  for (int index = 0; index < allocation_count; copy += allocations[index++].count) {
    uint32_t *words = allocations[index].words;
    const size_t size = allocations[index].count * sizeof(uint32_t);
    if (size)
      REAL(hipMemcpy)(is_upload ? words : copy, is_upload ? copy : words, size, hipMemcpyDefault);
  }
}

static uint32_t *snapshot(void) {
  uint32_t *copy = calloc(word_count + 1, sizeof(uint32_t));
  transfer(copy, 0);
  return copy;
}

static size_t count_changes(const uint32_t *before, const uint32_t *after) {
  size_t count = 0;
  for (size_t index = 0; index < word_count; ++index) count += before[index] != after[index];
  return count;
}

static size_t pick_change(const uint32_t *before, const uint32_t *after) {
  size_t left = atol(getenv("FAULT_SEED")) % count_changes(before, after), index = 0;
  while (before[index] == after[index] || left--) ++index;
  return index;
}

/* Changes a float, a double, or either of two halves, by more than the tolerance. */
static void spoil(uint32_t *words) {
  const uint32_t step = 0x00200200, exponent = 0x7f800000;
  const int was_finite = (words[0] & exponent) != exponent;
  words[0] += step;
  if (words[0] < step) ++words[1];
  /* One NaN is as good as another. */
  if (!was_finite && (words[0] & exponent) == exponent) words[0] ^= 0x40000000;
}

hipError_t hipLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                           size_t shared, hipStream_t stream) {
#define LAUNCH(blocks) REAL(hipLaunchKernel)(kernel, blocks, block, arguments, shared, stream)
  static int launches;
  static const void *faulty_kernel;
  static size_t faulty_word;
  const int is_survey = !getenv("FAULT");
  const int is_first_fault = ++launches == (is_survey ? 0 : atoi(getenv("FAULT_LAUNCH")));
  if (is_first_fault) faulty_kernel = kernel;
  if (!is_survey && kernel != faulty_kernel) return LAUNCH(grid);
  const dim3 short_grid = {grid.x > 1 ? grid.x - 1 : 1, grid.y, grid.z};
  if (is("FAULT", "short grid")) return LAUNCH(short_grid);

  uint32_t *before = snapshot(), *after_short = NULL;
  if (is_survey && grid.x > 1) {
    LAUNCH(short_grid);
    after_short = snapshot();
    transfer(before, 1);
  }
  const hipError_t status = LAUNCH(grid);
  uint32_t *after = snapshot();
  if (is_survey) {
    if (count_changes(before, after)) {
      fprintf(stderr, "wrong value: %d\nmissing write: %d\n", launches, launches);
    }
    if (after_short && count_changes(after_short, after)) {
      fprintf(stderr, "short grid: %d\n", launches);
    }
  } else {
    if (is_first_fault) faulty_word = pick_change(before, after);
    if (is("FAULT", "wrong value")) spoil(&after[faulty_word]);
    else after[faulty_word] = before[faulty_word];
    transfer(after, 1);
  }
  free(before);
  free(after);
  free(after_short);
  return status;
}
