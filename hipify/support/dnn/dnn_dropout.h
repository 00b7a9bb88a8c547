// Dropout and its gradient.
//
// MIOpen never advances its generator, so every call would drop the same elements. Here each
// forward call seeds a new generator from the program's seed and the number of calls so far. Those
// two are what the program's state buffer holds, so restoring a saved buffer replays its masks.
#ifndef HIPIFY_SUPPORT_DNN_DROPOUT_H
#define HIPIFY_SUPPORT_DNN_DROPOUT_H

#include "dnn_staging.h"

enum { HIPIFY_DNN_SEED_LOW, HIPIFY_DNN_SEED_HIGH, HIPIFY_DNN_CALLS, HIPIFY_DNN_STATE_WORDS };

// The host's copy of one state buffer, shared by the descriptors that name that buffer.
typedef struct hipifyDnnSequence {
  struct hipifyDnnSequence *next;
  uint32_t *buffer;
  uint32_t words[HIPIFY_DNN_STATE_WORDS];
  int users;
} hipifyDnnSequence;

struct hipifyDnnDropoutStruct {
  float probability;
  unsigned long long seed;
  hipifyDnnSequence *sequence;
};

HIPIFY_DNN_SHARED pthread_mutex_t hipifyDnnSequenceLock = PTHREAD_MUTEX_INITIALIZER;
HIPIFY_DNN_SHARED hipifyDnnSequence *hipifyDnnSequences;

static inline void hipifyDnnReleaseSequence(hipifyDnnSequence *sequence) {
  pthread_mutex_lock(&hipifyDnnSequenceLock);
  if (sequence && --sequence->users == 0) {
    hipifyDnnSequence **link = &hipifyDnnSequences;
    while (*link && *link != sequence) link = &(*link)->next;
    if (*link) *link = sequence->next;
    free(sequence);
  }
  pthread_mutex_unlock(&hipifyDnnSequenceLock);
}

// Points a descriptor at a state buffer that holds `words`.
static inline void hipifyDnnAttachSequence(hipifyDnnCall *call, hipifyDnnDropoutDescriptor_t desc,
                                           void *buffer, const uint32_t words[]) {
  if (call->status) return;
  pthread_mutex_lock(&hipifyDnnSequenceLock);
  hipifyDnnSequence *sequence = hipifyDnnSequences;
  while (sequence && sequence->buffer != buffer) sequence = sequence->next;
  if (!sequence && (sequence = (hipifyDnnSequence *)calloc(1, sizeof *sequence)) != NULL) {
    sequence->buffer = (uint32_t *)buffer;
    sequence->next = hipifyDnnSequences;
    hipifyDnnSequences = sequence;
  }
  if (sequence) {
    memcpy(sequence->words, words, sizeof sequence->words);
    ++sequence->users;
  }
  pthread_mutex_unlock(&hipifyDnnSequenceLock);
  if (!sequence) hipifyDnnFail(call, HIPIFY_DNN_STATUS_ALLOC_FAILED, "no host memory");
  hipifyDnnReleaseSequence(desc->sequence);
  desc->sequence = sequence;
}

// Counts a forward call, and gives its seed.
static inline unsigned long long hipifyDnnAdvanceSequence(hipifyDnnCall *call,
                                                          hipifyDnnSequence *sequence) {
  pthread_mutex_lock(&hipifyDnnSequenceLock);
  const uint32_t calls = ++sequence->words[HIPIFY_DNN_CALLS];
  uint64_t seed =
      (uint64_t)sequence->words[HIPIFY_DNN_SEED_HIGH] << 32 | sequence->words[HIPIFY_DNN_SEED_LOW];
  pthread_mutex_unlock(&hipifyDnnSequenceLock);
  HIPIFY_DNN_HIP(call, hipMemsetD32Async((hipDeviceptr_t)(sequence->buffer + HIPIFY_DNN_CALLS),
                                         (int)calls, 1, call->stream));
  // SplitMix64: neighbouring seeds would give XORWOW similar first numbers.
  seed += calls * UINT64_C(0x9e3779b97f4a7c15);
  seed = (seed ^ seed >> 30) * UINT64_C(0xbf58476d1ce4e5b9);
  seed = (seed ^ seed >> 27) * UINT64_C(0x94d049bb133111eb);
  return seed ^ seed >> 31;
}

static inline hipifyDnnStatus_t hipifyDnnCreateDropoutDescriptor(
    hipifyDnnDropoutDescriptor_t *desc) {
  return HIPIFY_DNN_NEW(desc, hipifyDnnDropoutStruct);
}

static inline hipifyDnnStatus_t hipifyDnnDestroyDropoutDescriptor(
    hipifyDnnDropoutDescriptor_t desc) {
  if (desc) hipifyDnnReleaseSequence(desc->sequence);
  free(desc);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline hipifyDnnStatus_t hipifyDnnDropoutGetStatesSize(miopenHandle_t handle,
                                                              size_t *bytes) {
  if (!handle || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *bytes = 64;  // More than is used, as programs divide it by the size of an element.
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// One byte for each element, rounded up because programs divide it by the size of an element.
static inline hipifyDnnStatus_t hipifyDnnDropoutGetReserveSpaceSize(miopenTensorDescriptor_t xDesc,
                                                                    size_t *bytes) {
  const hipifyDnnView x = hipifyDnnViewOf(xDesc);
  if (!x.rank || !bytes) return HIPIFY_DNN_STATUS_BAD_PARAM;
  *bytes = (hipifyDnnCount(&x) + 63) / 64 * 64;
  return HIPIFY_DNN_STATUS_SUCCESS;
}

static inline void hipifyDnnConfigureDropout(hipifyDnnCall *call, hipifyDnnDropoutDescriptor_t desc,
                                             float probability, const void *states, size_t bytes,
                                             unsigned long long seed) {
  hipifyDnnRequire(call, desc != NULL, "the dropout descriptor is null");
  hipifyDnnRequire(call, probability >= 0 && probability <= 1, "the probability is not in [0, 1]");
  if (states && bytes < HIPIFY_DNN_STATE_WORDS * sizeof(uint32_t))
    hipifyDnnFail(call, HIPIFY_DNN_STATUS_INVALID_VALUE, "the state buffer is too small");
  if (call->status) return;
  desc->probability = probability;
  desc->seed = seed;
}

static inline hipifyDnnStatus_t hipifyDnnSetDropoutDescriptor(hipifyDnnDropoutDescriptor_t desc,
                                                              miopenHandle_t handle,
                                                              float probability, void *states,
                                                              size_t bytes,
                                                              unsigned long long seed) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const uint32_t words[HIPIFY_DNN_STATE_WORDS] = {(uint32_t)seed, (uint32_t)(seed >> 32), 0};
  hipifyDnnConfigureDropout(&call, desc, probability, states, bytes, seed);
  if (!states) return hipifyDnnEnd(&call);
  for (int i = 0; i < HIPIFY_DNN_STATE_WORDS; ++i)
    HIPIFY_DNN_HIP(&call, hipMemsetD32Async((hipDeviceptr_t)((uint32_t *)states + i), (int)words[i],
                                            1, call.stream));
  hipifyDnnAttachSequence(&call, desc, states, words);
  return hipifyDnnEnd(&call);
}

// Waits for the stream, because the program may have just copied a saved state into the buffer.
static inline hipifyDnnStatus_t hipifyDnnRestoreDropoutDescriptor(hipifyDnnDropoutDescriptor_t desc,
                                                                  miopenHandle_t handle,
                                                                  float probability, void *states,
                                                                  size_t bytes,
                                                                  unsigned long long seed) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  uint32_t words[HIPIFY_DNN_STATE_WORDS];
  hipifyDnnConfigureDropout(&call, desc, probability, states, bytes, seed);
  if (!states) return hipifyDnnEnd(&call);
  HIPIFY_DNN_HIP(&call,
                 hipMemcpyAsync(words, states, sizeof words, hipMemcpyDeviceToHost, call.stream));
  HIPIFY_DNN_HIP(&call, hipStreamSynchronize(call.stream));
  hipifyDnnAttachSequence(&call, desc, states, words);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnGetDropoutDescriptor(hipifyDnnDropoutDescriptor_t desc,
                                                              miopenHandle_t handle,
                                                              float *probability, void **states,
                                                              unsigned long long *seed) {
  if (!desc || !handle) return HIPIFY_DNN_STATUS_BAD_PARAM;
  HIPIFY_DNN_GIVE(probability, desc->probability);
  HIPIFY_DNN_GIVE(states, desc->sequence ? desc->sequence->buffer : NULL);
  HIPIFY_DNN_GIVE(seed, desc->seed);
  return HIPIFY_DNN_STATUS_SUCCESS;
}

// MIOpen's descriptor for one call on `count` elements. With a sequence, its generator is seeded.
static inline miopenDropoutDescriptor_t hipifyDnnNewDropout(hipifyDnnCall *call, float probability,
                                                            hipifyDnnSequence *sequence,
                                                            size_t count) {
  // MIOpen runs a generator for each thread, in blocks of 256, up to a limit of its own.
  const size_t generatorBound = 64, enough = (count + 255) / 256 * 256 * generatorBound;
  miopenDropoutDescriptor_t desc = NULL;
  size_t bytes = 0;
  HIPIFY_DNN_MIOPEN(call, miopenDropoutGetStatesSize(call->handle, &bytes));
  if (bytes > enough) bytes = enough;
  void *generators = hipifyDnnScratch(call, bytes);
  HIPIFY_DNN_MIOPEN(call, miopenCreateDropoutDescriptor(&desc));
  if (sequence) {
    const unsigned long long seed = hipifyDnnAdvanceSequence(call, sequence);
    HIPIFY_DNN_MIOPEN(
        call, miopenSetDropoutDescriptor(desc, call->handle, probability, generators, bytes, seed,
                                         false, false, MIOPEN_RNG_PSEUDO_XORWOW));
  }
  // The handle caches a kernel for every seed that it runs with, so the seed is reset to 0.
  HIPIFY_DNN_MIOPEN(
      call, miopenRestoreDropoutDescriptor(desc, call->handle, probability, generators, bytes, 0,
                                           false, false, MIOPEN_RNG_PSEUDO_XORWOW));
  return desc;
}

// Both directions multiply by the mask. The forward one draws it first.
static inline void hipifyDnnDrop(hipifyDnnCall *call, hipifyDnnDropoutDescriptor_t desc,
                                 bool forward, miopenTensorDescriptor_t fromDesc,
                                 const void *fromData, miopenTensorDescriptor_t toDesc,
                                 void *toData, void *mask, size_t maskBytes) {
  const hipifyDnnView to = hipifyDnnFloatTensor(call, toDesc, toData);
  const hipifyDnnOrder order = hipifyDnnChannelsFirst();
  const size_t count = hipifyDnnCount(&to);
  hipifyDnnRequire(call, desc != NULL, "the dropout descriptor is null");
  if (call->status) return;
  if (desc->probability == 0) {
    hipifyDnnBlend(call, 1, hipifyDnnTensorLike(call, fromDesc, fromData, to), 0, to);
    return;
  }
  hipifyDnnRequire(call, desc->sequence || !forward, "the descriptor has no state buffer");
  hipifyDnnRequire(call, mask && maskBytes >= count, "the reserve space is too small");
  if (forward && hipifyDnnIsCapturing(call))
    hipifyDnnRefuse(call, "a captured graph would drop the same elements at every launch");
  if (call->status) return;

  const hipifyDnnView from = hipifyDnnInputLike(call, fromDesc, fromData, to, order);
  const hipifyDnnOutput output =
      hipifyDnnPrepare(call, &hipifyDnnOne, &hipifyDnnZero, to, order, false);
  const miopenTensorDescriptor_t flat = hipifyDnnDescribe(call, hipifyDnnFlat(from));
  const miopenDropoutDescriptor_t dropout =
      hipifyDnnNewDropout(call, desc->probability, forward ? desc->sequence : NULL, count);
  HIPIFY_DNN_MIOPEN(call, (forward ? miopenDropoutForward : miopenDropoutBackward)(
                              call->handle, dropout, flat, flat, from.data, flat,
                              output.result.data, mask, maskBytes));
  hipifyDnnCommit(call, &output);
  if (dropout) miopenDestroyDropoutDescriptor(dropout);
}

static inline hipifyDnnStatus_t hipifyDnnDropoutForward(
    miopenHandle_t handle, hipifyDnnDropoutDescriptor_t desc, miopenTensorDescriptor_t xDesc,
    const void *x, miopenTensorDescriptor_t yDesc, void *y, void *reserve, size_t reserveBytes) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnDrop(&call, desc, true, xDesc, x, yDesc, y, reserve, reserveBytes);
  return hipifyDnnEnd(&call);
}

static inline hipifyDnnStatus_t hipifyDnnDropoutBackward(
    miopenHandle_t handle, hipifyDnnDropoutDescriptor_t desc, miopenTensorDescriptor_t dyDesc,
    const void *dy, miopenTensorDescriptor_t dxDesc, void *dx, void *reserve, size_t reserveBytes) {
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  hipifyDnnDrop(&call, desc, false, dyDesc, dy, dxDesc, dx, reserve, reserveBytes);
  return hipifyDnnEnd(&call);
}

#endif
