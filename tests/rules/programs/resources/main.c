/* The linker routes the support code's own calls through the counters below (--wrap). */
#include "work.h"

static int searches, searchesIntoOutput, waits, allocations, liveAllocations, liveDescriptors;
static void *output;

#define COUNTED(name, effect, parameters, arguments) \
  int __real_##name parameters;                      \
  int __wrap_##name parameters {                     \
    effect;                                          \
    return __real_##name arguments;                  \
  }

COUNTED(hipMallocAsync, (++allocations, ++liveAllocations), (void **p, size_t n, void *s),
        (p, n, s))
COUNTED(hipFreeAsync, --liveAllocations, (void *p, void *s), (p, s))
COUNTED(hipStreamSynchronize, ++waits, (void *s), (s))
COUNTED(hipDeviceSynchronize, ++waits, (void), ())
COUNTED(miopenCreateTensorDescriptor, ++liveDescriptors, (void *d), (d))
COUNTED(miopenDestroyTensorDescriptor, --liveDescriptors, (void *d), (d))
COUNTED(miopenCreateConvolutionDescriptor, ++liveDescriptors, (void *d), (d))
COUNTED(miopenDestroyConvolutionDescriptor, --liveDescriptors, (void *d), (d))
COUNTED(miopenFindConvolutionForwardAlgorithm, (++searches, searchesIntoOutput += y == output),
        (void *h, void *xd, void *x, void *wd, void *w, void *c, void *yd, void *y, int room,
         int *count, void *results, void *work, size_t bytes, _Bool all),
        (h, xd, x, wd, w, c, yd, y, room, count, results, work, bytes, all))

int main(void) {
  void *x, *w;
  cudaMalloc(&x, 4096);
  cudaMalloc(&w, 4096);
  cudaMalloc(&output, 4096);
  work(CUDNN_DATA_FLOAT, x, w, output);
  workElsewhere(CUDNN_DATA_FLOAT, x, w, output);
  work(CUDNN_DATA_DOUBLE, x, w, output);
  workElsewhere(CUDNN_DATA_DOUBLE, x, w, output);
  printf("searches %d, into the output %d\n", searches, searchesIntoOutput);
  printf("waits %d\n", waits);
  printf("scratch %s, %d left\n", allocations ? "used" : "unused", liveAllocations);
  printf("descriptors left %d\n", liveDescriptors);
  return 0;
}
