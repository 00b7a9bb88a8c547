// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuRAND's generators, for device and for host memory. hipRAND's have the same engines, but seed
// them otherwise and deal their numbers out in another order.
#ifndef HIPIFY_SUPPORT_RAND_GENERATOR_H
#define HIPIFY_SUPPORT_RAND_GENERATOR_H

#include "rand.h"
#include "rand_tables.h"

// An array in the memory that the generator fills.
typedef struct {
  void *data;
  size_t bytes;
} hipifyRandArray;

struct hipifyRandGenerator_st {
  hipifyRandEngine engine;
  int isOnHost, isScrambled;
  hiprandGenerator_t twister;  // draws the words of MT19937 and MTGP32
  hipStream_t stream;
  hiprandOrdering_t ordering;
  hipifyRandWide seed, offset;
  unsigned dimensions;

  int isStarted;         // whether the arrays agree with the settings
  hipifyIndex position;  // within a round of all the sequences
  hipifyRandArray sequences, directions, scrambling, slots;
  double poissonMean;
};

static inline int hipifyRandIsQuasi(hipifyRandGenerator_t generator) {
  return generator->engine == HIPIFY_RAND_SOBOL32 || generator->engine == HIPIFY_RAND_SOBOL64;
}

static inline hipifyIndex hipifyRandSequenceCount(hipifyRandGenerator_t generator) {
  if (generator->engine == HIPIFY_RAND_PHILOX) return 65536;
  const int isLegacy = generator->ordering == HIPRAND_ORDERING_PSEUDO_LEGACY;
  return generator->engine == HIPIFY_RAND_MRG && !isLegacy ? 81920 : 4096;
}

// Offsets and positions count turns, but Philox's count the four numbers of each turn.
static inline int hipifyRandPlacesPerTurn(hipifyRandGenerator_t generator) {
  return generator->engine == HIPIFY_RAND_PHILOX ? 4 : 1;
}

static inline void hipifyRandRelease(hipifyRandGenerator_t generator, hipifyRandArray *array) {
  if (generator->isOnHost) free(array->data);
  else if (array->data) (void)hipFree(array->data);
  array->data = NULL;
  array->bytes = 0;
}

static inline hiprandStatus_t hipifyRandStore(hipifyRandGenerator_t generator,
                                              hipifyRandArray *array, const void *contents,
                                              size_t bytes) {
  if (!contents) return HIPRAND_STATUS_ALLOCATION_FAILED;
  if (array->bytes != bytes) {
    hipifyRandRelease(generator, array);
    if (generator->isOnHost) array->data = malloc(bytes);
    else if (hipMalloc(&array->data, bytes) != hipSuccess) array->data = NULL;
    if (!array->data) return HIPRAND_STATUS_ALLOCATION_FAILED;
    array->bytes = bytes;
  }
  if (generator->isOnHost) memcpy(array->data, contents, bytes);
  else if (hipMemcpyWithStream(array->data, contents, bytes, hipMemcpyHostToDevice,
                               generator->stream) != hipSuccess)
    return HIPRAND_STATUS_LAUNCH_FAILURE;
  return HIPRAND_STATUS_SUCCESS;
}

static inline hiprandStatus_t hipifyRandStartPseudo(hipifyRandGenerator_t generator) {
  const hipifyIndex count = hipifyRandSequenceCount(generator);
  const hipifyRandWide round = (hipifyRandWide)(count * hipifyRandPlacesPerTurn(generator));
  const size_t bytes = (size_t)count * sizeof(hipifyRandSequence);
  hipifyRandSequence *sequences = (hipifyRandSequence *)malloc(bytes);
  if (!sequences) return HIPRAND_STATUS_ALLOCATION_FAILED;
  generator->position = (hipifyIndex)(generator->offset % round);
  hipifyRandStartSequences(generator->engine, generator->seed, generator->offset / round, sequences,
                           count);
  for (hipifyIndex i = 0; i < generator->position / hipifyRandPlacesPerTurn(generator); ++i)
    hipifyRandStep(generator->engine, &sequences[i]);
  const hiprandStatus_t status =
      hipifyRandStore(generator, &generator->sequences, sequences, bytes);
  free(sequences);
  return status;
}

static inline hiprandStatus_t hipifyRandStartQuasi(hipifyRandGenerator_t generator) {
  const int isNarrow = generator->engine == HIPIFY_RAND_SOBOL32;
  hiprandDirectionVectors32_t *narrow = NULL;
  hiprandDirectionVectors64_t *wide = NULL;
  const unsigned *narrowConstants = NULL;
  const unsigned long long *wideConstants = NULL;
  if (isNarrow) {
    hiprandGetDirectionVectors32(&narrow, generator->isScrambled
                                              ? HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
                                              : HIPRAND_DIRECTION_VECTORS_32_JOEKUO6);
    hiprandGetScrambleConstants32(&narrowConstants);
  } else {
    hiprandGetDirectionVectors64(&wide, generator->isScrambled
                                            ? HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
                                            : HIPRAND_DIRECTION_VECTORS_64_JOEKUO6);
    hiprandGetScrambleConstants64(&wideConstants);
  }
  const size_t bits = isNarrow ? 32 : 64, bytes = generator->dimensions * bits / 8;
  const hiprandStatus_t status = hipifyRandStore(
      generator, &generator->directions, isNarrow ? (void *)narrow : (void *)wide, bits * bytes);
  if (status || !generator->isScrambled) return status;
  return hipifyRandStore(generator, &generator->scrambling,
                         isNarrow ? (const void *)narrowConstants : (const void *)wideConstants,
                         bytes);
}

static inline hiprandStatus_t hipifyRandGenerateSeeds(hipifyRandGenerator_t generator) {
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  if (generator->twister) return hiprandGenerateSeeds(generator->twister);
  const hiprandStatus_t status = hipifyRandIsQuasi(generator) ? hipifyRandStartQuasi(generator)
                                                              : hipifyRandStartPseudo(generator);
  generator->isStarted = !status;
  return status;
}

static inline hiprandStatus_t hipifyRandNewGenerator(hipifyRandGenerator_t *result,
                                                     hiprandRngType_t type, int isOnHost) {
  struct hipifyRandGenerator_st made;
  hiprandStatus_t status = HIPRAND_STATUS_SUCCESS;
  if (!result) return HIPRAND_STATUS_NOT_INITIALIZED;
  memset(&made, 0, sizeof made);
  made.isOnHost = isOnHost;
  made.dimensions = 1;
  made.isScrambled =
      type == HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32 || type == HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64;
  switch (type) {
    case HIPRAND_RNG_PSEUDO_DEFAULT:
    case HIPRAND_RNG_PSEUDO_XORWOW: made.engine = HIPIFY_RAND_XORWOW; break;
    case HIPRAND_RNG_PSEUDO_MRG32K3A: made.engine = HIPIFY_RAND_MRG; break;
    case HIPRAND_RNG_PSEUDO_PHILOX4_32_10: made.engine = HIPIFY_RAND_PHILOX; break;
    case HIPRAND_RNG_QUASI_DEFAULT:
    case HIPRAND_RNG_QUASI_SOBOL32:
    case HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32: made.engine = HIPIFY_RAND_SOBOL32; break;
    case HIPRAND_RNG_QUASI_SOBOL64:
    case HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64: made.engine = HIPIFY_RAND_SOBOL64; break;
    case HIPRAND_RNG_PSEUDO_MT19937:
    case HIPRAND_RNG_PSEUDO_MTGP32:
      made.engine = HIPIFY_RAND_GIVEN;
      status = isOnHost ? hiprandCreateGeneratorHost(&made.twister, type)
                        : hiprandCreateGenerator(&made.twister, type);
      break;
    default: status = HIPRAND_STATUS_TYPE_ERROR;
  }
  if (status) return status;
  *result = (hipifyRandGenerator_t)malloc(sizeof made);
  if (*result) **result = made;
  else if (made.twister) hiprandDestroyGenerator(made.twister);
  return *result ? HIPRAND_STATUS_SUCCESS : HIPRAND_STATUS_ALLOCATION_FAILED;
}

static inline hiprandStatus_t hipifyRandCreateGenerator(hipifyRandGenerator_t *generator,
                                                        hiprandRngType_t type) {
  return hipifyRandNewGenerator(generator, type, 0);
}

static inline hiprandStatus_t hipifyRandCreateGeneratorHost(hipifyRandGenerator_t *generator,
                                                            hiprandRngType_t type) {
  return hipifyRandNewGenerator(generator, type, 1);
}

static inline hiprandStatus_t hipifyRandDestroyGenerator(hipifyRandGenerator_t generator) {
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  if (generator->twister) hiprandDestroyGenerator(generator->twister);
  hipifyRandRelease(generator, &generator->sequences);
  hipifyRandRelease(generator, &generator->directions);
  hipifyRandRelease(generator, &generator->scrambling);
  hipifyRandRelease(generator, &generator->slots);
  free(generator);
  return HIPRAND_STATUS_SUCCESS;
}

static inline hiprandStatus_t hipifyRandSetStream(hipifyRandGenerator_t generator,
                                                  hipStream_t stream) {
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  generator->stream = stream;
  if (generator->twister && !generator->isOnHost)
    return hiprandSetStream(generator->twister, stream);
  return HIPRAND_STATUS_SUCCESS;
}

// As in cuRAND, the offset stays where the numbers drawn so far have moved it.
static inline hiprandStatus_t hipifyRandSetPseudoRandomGeneratorSeed(
    hipifyRandGenerator_t generator, unsigned long long seed) {
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  if (generator->twister) return hiprandSetPseudoRandomGeneratorSeed(generator->twister, seed);
  if (hipifyRandIsQuasi(generator)) return HIPRAND_STATUS_TYPE_ERROR;
  if (seed != generator->seed) generator->isStarted = 0;
  generator->seed = seed;
  return HIPRAND_STATUS_SUCCESS;
}

static inline hiprandStatus_t hipifyRandSetGeneratorOffset(hipifyRandGenerator_t generator,
                                                           unsigned long long offset) {
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  if (generator->twister) return HIPRAND_STATUS_TYPE_ERROR;
  if (!hipifyRandIsQuasi(generator)) generator->isStarted = 0;
  generator->offset = offset;
  return HIPRAND_STATUS_SUCCESS;
}

static inline hiprandStatus_t hipifyRandSetGeneratorOrdering(hipifyRandGenerator_t generator,
                                                             hiprandOrdering_t ordering) {
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  if (hipifyRandIsQuasi(generator) != (ordering == HIPRAND_ORDERING_QUASI_DEFAULT) ||
      (ordering == HIPRAND_ORDERING_PSEUDO_SEEDED && generator->engine != HIPIFY_RAND_XORWOW) ||
      (ordering == HIPRAND_ORDERING_PSEUDO_DYNAMIC && generator->isOnHost))
    return HIPRAND_STATUS_OUT_OF_RANGE;
  if (ordering != generator->ordering) generator->isStarted = 0;
  generator->ordering = ordering;
  return HIPRAND_STATUS_SUCCESS;
}

static inline hiprandStatus_t hipifyRandSetQuasiRandomGeneratorDimensions(
    hipifyRandGenerator_t generator, unsigned dimensions) {
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  if (!hipifyRandIsQuasi(generator)) return HIPRAND_STATUS_TYPE_ERROR;
  if (dimensions < 1 || dimensions > 20000) return HIPRAND_STATUS_OUT_OF_RANGE;
  generator->isStarted = 0;
  generator->dimensions = dimensions;
  return HIPRAND_STATUS_SUCCESS;
}

#endif
