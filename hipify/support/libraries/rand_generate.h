// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Fills an array from one of cuRAND's generators.
#ifndef HIPIFY_SUPPORT_RAND_GENERATE_H
#define HIPIFY_SUPPORT_RAND_GENERATE_H

#include "rand_generator.h"

static inline hiprandStatus_t hipifyRandRun(hipifyRandGenerator_t generator,
                                            const hipifyRandRequest *request, hipifyIndex threads) {
  const hipifyLauncher launcher = {hipifyRandKernels(), generator->stream, HIPIFY_FLOAT};
  if (generator->isOnHost)
    for (hipifyIndex i = 0; i < threads; ++i) hipifyRandWork(request, i);
  else if (hipifyForEach(launcher, "generate", request, threads) != hipSuccess)
    return HIPRAND_STATUS_LAUNCH_FAILURE;
  return HIPRAND_STATUS_SUCCESS;
}

static inline hiprandStatus_t hipifyRandFillQuasi(hipifyRandGenerator_t generator,
                                                  hipifyRandRequest *request) {
  if (request->count % generator->dimensions) return HIPRAND_STATUS_LENGTH_NOT_MULTIPLE;
  request->directions = generator->directions.data;
  request->scrambling = generator->scrambling.data;
  request->points = request->count / generator->dimensions;
  request->firstPoint = generator->offset;
  generator->offset += (hipifyRandWide)request->points;
  return hipifyRandRun(generator, request, request->count);
}

static inline hiprandStatus_t hipifyRandFillPseudo(hipifyRandGenerator_t generator,
                                                   hipifyRandRequest *request) {
  const int places = hipifyRandPlacesPerTurn(generator);
  const int keepsPairs = request->distribution == HIPIFY_RAND_NORMAL ||
                         request->distribution == HIPIFY_RAND_LOG_NORMAL;
  const int length = places > 1 ? places : 1 + keepsPairs;
  const int numbersPerPlace = length / places;
  if (request->count % numbersPerPlace) return HIPRAND_STATUS_LENGTH_NOT_MULTIPLE;
  request->sequences = (hipifyRandSequence *)generator->sequences.data;
  request->sequenceCount = hipifyRandSequenceCount(generator);
  request->firstSequence = generator->position / places;
  request->turnLength = length;
  request->alreadyTaken = (int)(generator->position % places);
  generator->position += request->count / numbersPerPlace;
  generator->position %= request->sequenceCount * places;
  // Even Philox's offset grows by whole turns in cuRAND, which shows after a new seed.
  const hipifyIndex reach = request->alreadyTaken + request->count;
  generator->offset += (hipifyRandWide)(reach / length);
  const hipifyIndex turns = (reach + length - 1) / length;
  return hipifyRandRun(generator, request,
                       turns < request->sequenceCount ? turns : request->sequenceCount);
}

static inline hiprandStatus_t hipifyRandFillFromTwister(hipifyRandGenerator_t generator,
                                                        hipifyRandRequest *request) {
  request->turnLength = 1 + hipifyRandComesInPairs(request->distribution);
  request->sequenceCount = (request->count + request->turnLength - 1) / request->turnLength;
  const size_t count = (size_t)(request->sequenceCount * request->turnLength) << request->isWide;
  void *words = NULL;
  if (generator->isOnHost) words = malloc(count * sizeof(unsigned));
  else if (hipMallocAsync(&words, count * sizeof(unsigned), generator->stream)) words = NULL;
  if (!words) return HIPRAND_STATUS_ALLOCATION_FAILED;
  request->givenWords = (const unsigned *)words;
  hiprandStatus_t status = hiprandGenerate(generator->twister, (unsigned *)words, count);
  if (!status) status = hipifyRandRun(generator, request, request->sequenceCount);
  if (generator->isOnHost) free(words);
  else (void)hipFreeAsync(words, generator->stream);
  return status;
}

static inline hiprandStatus_t hipifyRandFill(hipifyRandGenerator_t generator,
                                             hipifyRandDistribution distribution, void *output,
                                             size_t size, size_t count, double mean,
                                             double deviation) {
  hipifyRandRequest request;
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  if (count == 0) return HIPRAND_STATUS_SUCCESS;
  if (distribution == HIPIFY_RAND_BITS && (size == 8) != (generator->engine == HIPIFY_RAND_SOBOL64))
    return HIPRAND_STATUS_TYPE_ERROR;
  memset(&request, 0, sizeof request);
  request.engine = generator->engine;
  request.distribution = distribution;
  request.isWide = size == 8;
  request.output = output;
  request.count = (hipifyIndex)count;
  request.mean = mean;
  request.deviation = deviation;
  request.slots = (const hipifyRandSlot *)generator->slots.data;
  request.slotCount = (hipifyIndex)(generator->slots.bytes / sizeof(hipifyRandSlot));
  if (generator->twister) return hipifyRandFillFromTwister(generator, &request);
  if (!generator->isStarted) {
    const hiprandStatus_t status = hipifyRandGenerateSeeds(generator);
    if (status) return status;
  }
  return hipifyRandIsQuasi(generator) ? hipifyRandFillQuasi(generator, &request)
                                      : hipifyRandFillPseudo(generator, &request);
}

static inline hiprandStatus_t hipifyRandGenerate(hipifyRandGenerator_t generator, unsigned *output,
                                                 size_t count) {
  return hipifyRandFill(generator, HIPIFY_RAND_BITS, output, sizeof *output, count, 0, 1);
}

static inline hiprandStatus_t hipifyRandGenerateLongLong(hipifyRandGenerator_t generator,
                                                         unsigned long long *output, size_t count) {
  return hipifyRandFill(generator, HIPIFY_RAND_BITS, output, sizeof *output, count, 0, 1);
}

static inline hiprandStatus_t hipifyRandGenerateUniform(hipifyRandGenerator_t generator,
                                                        float *output, size_t count) {
  return hipifyRandFill(generator, HIPIFY_RAND_UNIFORM, output, sizeof *output, count, 0, 1);
}

static inline hiprandStatus_t hipifyRandGenerateUniformDouble(hipifyRandGenerator_t generator,
                                                              double *output, size_t count) {
  return hipifyRandFill(generator, HIPIFY_RAND_UNIFORM, output, sizeof *output, count, 0, 1);
}

static inline hiprandStatus_t hipifyRandGenerateNormal(hipifyRandGenerator_t generator,
                                                       float *output, size_t count, float mean,
                                                       float deviation) {
  return hipifyRandFill(generator, HIPIFY_RAND_NORMAL, output, sizeof *output, count, mean,
                        deviation);
}

static inline hiprandStatus_t hipifyRandGenerateNormalDouble(hipifyRandGenerator_t generator,
                                                             double *output, size_t count,
                                                             double mean, double deviation) {
  return hipifyRandFill(generator, HIPIFY_RAND_NORMAL, output, sizeof *output, count, mean,
                        deviation);
}

static inline hiprandStatus_t hipifyRandGenerateLogNormal(hipifyRandGenerator_t generator,
                                                          float *output, size_t count, float mean,
                                                          float deviation) {
  return hipifyRandFill(generator, HIPIFY_RAND_LOG_NORMAL, output, sizeof *output, count, mean,
                        deviation);
}

static inline hiprandStatus_t hipifyRandGenerateLogNormalDouble(hipifyRandGenerator_t generator,
                                                                double *output, size_t count,
                                                                double mean, double deviation) {
  return hipifyRandFill(generator, HIPIFY_RAND_LOG_NORMAL, output, sizeof *output, count, mean,
                        deviation);
}

// The choice of method is cuRAND's.
static inline hiprandStatus_t hipifyRandGeneratePoisson(hipifyRandGenerator_t generator,
                                                        unsigned *output, size_t count,
                                                        double mean) {
  if (!generator) return HIPRAND_STATUS_NOT_INITIALIZED;
  if (!(mean > 0 && mean <= 400000)) return HIPRAND_STATUS_OUT_OF_RANGE;
  if (generator->engine == HIPIFY_RAND_SOBOL32 ? mean > 8000 : mean >= 2000)
    return hipifyRandFill(generator, HIPIFY_RAND_ROUNDED_NORMAL, output, sizeof *output, count,
                          mean, hipifySqrt(mean));
  const int searches = generator->engine == HIPIFY_RAND_SOBOL64 ||
                       (generator->engine == HIPIFY_RAND_SOBOL32 && mean >= 10);
  if (mean != generator->poissonMean) {
    hipifyIndex slotCount;
    hipifyRandSlot *slots = hipifyRandPoissonChances(mean, &slotCount);
    if (!slots) return HIPRAND_STATUS_ALLOCATION_FAILED;
    if (searches) hipifyRandTotalChances(slots, slotCount);
    else hipifyRandShareSlots(slots, slotCount);
    const hiprandStatus_t status =
        hipifyRandStore(generator, &generator->slots, slots, (size_t)slotCount * sizeof *slots);
    free(slots);
    generator->poissonMean = status ? 0 : mean;
    if (status) return status;
  }
  return hipifyRandFill(generator, searches ? HIPIFY_RAND_BY_SEARCH : HIPIFY_RAND_BY_ALIAS, output,
                        sizeof *output, count, mean, 0);
}

#endif
