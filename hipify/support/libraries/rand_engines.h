// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The engines and distributions of cuRAND's host interface, with cuRAND's numbers in cuRAND's
// order. The same code fills host memory in a loop, and device memory as a kernel.
#ifndef HIPIFY_SUPPORT_RAND_ENGINES_H
#define HIPIFY_SUPPORT_RAND_ENGINES_H

#include "own_kernels.h"
#include "own_math.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyRandEnginesText,
  typedef unsigned long long hipifyRandWide;

  // HIPIFY_RAND_GIVEN reads words that hipRAND has drawn.
  typedef enum {
    HIPIFY_RAND_XORWOW, HIPIFY_RAND_MRG, HIPIFY_RAND_PHILOX, HIPIFY_RAND_GIVEN,
    HIPIFY_RAND_SOBOL32, HIPIFY_RAND_SOBOL64
  } hipifyRandEngine;

  // The last three are ways to draw Poisson numbers.
  typedef enum {
    HIPIFY_RAND_BITS, HIPIFY_RAND_UNIFORM, HIPIFY_RAND_NORMAL, HIPIFY_RAND_LOG_NORMAL,
    HIPIFY_RAND_BY_ALIAS, HIPIFY_RAND_BY_SEARCH, HIPIFY_RAND_ROUNDED_NORMAL
  } hipifyRandDistribution;

  // XORWOW: five words and a counter. MRG32k3a: two triples. Philox: the counter, then the key.
  typedef struct {
    unsigned words[6];
  } hipifyRandSequence;

  // One of the equally likely slots of Walker's alias method, or a step of a running total.
  typedef struct {
    double share;
    unsigned value, alias;
  } hipifyRandSlot;

  // A pseudorandom engine has many sequences, which take turns to give `turnLength` numbers.
  typedef struct {
    hipifyRandEngine engine;
    hipifyRandDistribution distribution;
    int isWide;  // whether each number has 64 bits
    void *output;
    hipifyIndex count;
    double mean, deviation;
    const hipifyRandSlot *slots;
    hipifyIndex slotCount;

    hipifyRandSequence *sequences;
    hipifyIndex sequenceCount, firstSequence;
    int turnLength, alreadyTaken;  // An earlier call may have taken part of the first turn.
    const unsigned *givenWords;

    const void *directions, *scrambling;
    hipifyRandWide firstPoint;
    hipifyIndex points;
  } hipifyRandRequest;

  // What one thread draws from.
  typedef struct {
    hipifyRandEngine engine;
    hipifyRandSequence sequence;
    unsigned block[4];
    int usedOfBlock;
    const unsigned *given;
  } hipifyRandSource;

  HIPIFY_HOST_AND_KERNELS unsigned hipifyRandStepXorwow(unsigned *words) {
    const unsigned oldest = words[0] ^ words[0] >> 2;
    for (int i = 0; i < 4; ++i) words[i] = words[i + 1];
    words[4] ^= words[4] << 4 ^ oldest ^ oldest << 1;
    words[5] += 362437;
    return words[4] + words[5];
  }

  HIPIFY_HOST_AND_KERNELS hipifyRandWide hipifyRandModulus(int triple) {
    return triple == 0 ? 4294967087u : 4294944443u;
  }

  // From 1 to the first modulus.
  HIPIFY_HOST_AND_KERNELS unsigned hipifyRandStepMrg(unsigned *words) {
    const hipifyRandWide m1 = hipifyRandModulus(0), m2 = hipifyRandModulus(1);
    const hipifyRandWide first = (1403580ull * words[1] + 810728 * (m1 - words[0])) % m1;
    const hipifyRandWide second = (527612ull * words[5] + 1370589 * (m2 - words[3])) % m2;
    for (int i = 0; i < 5; ++i) words[i] = words[i + 1];
    words[2] = (unsigned)first;
    words[5] = (unsigned)second;
    return (unsigned)(first > second ? first - second : first + m1 - second);
  }

  HIPIFY_HOST_AND_KERNELS void hipifyRandStepPhilox(unsigned *words, unsigned *block) {
    for (int i = 0; i < 4; ++i) block[i] = words[i];
    for (unsigned round = 0; round < 10; ++round) {
      const hipifyRandWide low = 0xd2511f53ull * block[0], high = 0xcd9e8d57ull * block[2];
      block[0] = (unsigned)(high >> 32) ^ block[1] ^ (words[4] + round * 0x9e3779b9);
      block[1] = (unsigned)high;
      block[2] = (unsigned)(low >> 32) ^ block[3] ^ (words[5] + round * 0xbb67ae85);
      block[3] = (unsigned)low;
    }
    if (++words[0] == 0) ++words[1];
  }

  HIPIFY_HOST_AND_KERNELS unsigned hipifyRandNextWord(hipifyRandSource *source) {
    unsigned *words = source->sequence.words;
    switch (source->engine) {
      case HIPIFY_RAND_XORWOW: return hipifyRandStepXorwow(words);
      case HIPIFY_RAND_MRG: return (unsigned)(hipifyRandStepMrg(words) * 1.000000048662);
      case HIPIFY_RAND_PHILOX:
        if (source->usedOfBlock % 4 == 0) hipifyRandStepPhilox(words, source->block);
        return source->block[source->usedOfBlock++ % 4];
      default: return *source->given++;
    }
  }

  // The middle of the interval that the bits select, in (0, 1].
  HIPIFY_HOST_AND_KERNELS float hipifyRandFloatOf(unsigned bits) {
    return ((float)bits + 0.5f) / 4294967296.f;
  }

  HIPIFY_HOST_AND_KERNELS double hipifyRandDoubleOf(hipifyRandWide bits) {
    return ((double)bits + 0.5) / 9007199254740992.;
  }

  HIPIFY_HOST_AND_KERNELS double hipifyRandNextDouble(hipifyRandSource *source) {
    if (source->engine == HIPIFY_RAND_MRG)
      return hipifyRandStepMrg(source->sequence.words) * 2.3283065498378288e-10;
    const hipifyRandWide low = hipifyRandNextWord(source), high = hipifyRandNextWord(source);
    return hipifyRandDoubleOf(low ^ high << 21);
  }

  HIPIFY_HOST_AND_KERNELS float hipifyRandNextFloat(hipifyRandSource *source) {
    if (source->engine == HIPIFY_RAND_MRG) return (float)hipifyRandNextDouble(source);
    return hipifyRandFloatOf(hipifyRandNextWord(source));
  }

  HIPIFY_HOST_AND_KERNELS void hipifyRandPutWord(const hipifyRandRequest *request, hipifyIndex i,
                                            unsigned bits) {
    if (i < 0 || i >= request->count) return;
    if (request->distribution == HIPIFY_RAND_BY_ALIAS) {
      const double place = (bits + 1.) / 4294967296. * (double)request->slotCount;
      const hipifyIndex index = (hipifyIndex)place - (bits == 0xffffffff);
      const hipifyRandSlot slot = request->slots[index];
      bits = place - (double)index < slot.share ? slot.value : slot.alias;
    }
    ((unsigned *)request->output)[i] = bits;
  }

  // Takes a uniform or a standard normal number.
  HIPIFY_HOST_AND_KERNELS void hipifyRandPutFloat(const hipifyRandRequest *request, hipifyIndex i,
                                             float number) {
    if (i < 0 || i >= request->count) return;
    if (request->distribution == HIPIFY_RAND_ROUNDED_NORMAL) {
      ((unsigned *)request->output)[i] = (unsigned)(request->mean + request->deviation * number + 0.5);
      return;
    }
    number = (float)request->mean + (float)request->deviation * number;
    if (request->distribution == HIPIFY_RAND_LOG_NORMAL) number = (float)hipifyExp(number);
    ((float *)request->output)[i] = number;
  }

  HIPIFY_HOST_AND_KERNELS void hipifyRandPutDouble(const hipifyRandRequest *request, hipifyIndex i,
                                              double number) {
    if (i < 0 || i >= request->count) return;
    number = request->mean + request->deviation * number;
    if (request->distribution == HIPIFY_RAND_LOG_NORMAL) number = hipifyExp(number);
    ((double *)request->output)[i] = number;
  }

  HIPIFY_HOST_AND_KERNELS int hipifyRandComesInPairs(hipifyRandDistribution distribution) {
    return distribution == HIPIFY_RAND_NORMAL || distribution == HIPIFY_RAND_LOG_NORMAL ||
           distribution == HIPIFY_RAND_ROUNDED_NORMAL;
  }

  // Draws number i, or numbers i and i + 1 by Box and Muller's transform.
  HIPIFY_HOST_AND_KERNELS void hipifyRandDraw(const hipifyRandRequest *request,
                                         hipifyRandSource *source, hipifyIndex i) {
    if (request->distribution == HIPIFY_RAND_UNIFORM) {
      if (request->isWide) hipifyRandPutDouble(request, i, hipifyRandNextDouble(source));
      else hipifyRandPutFloat(request, i, hipifyRandNextFloat(source));
    } else if (!hipifyRandComesInPairs(request->distribution)) {
      hipifyRandPutWord(request, i, hipifyRandNextWord(source));
    } else if (request->isWide) {
      const double radius = hipifySqrt(-2 * hipifyLog(hipifyRandNextDouble(source)));
      const double angle = 6.283185307179586 * hipifyRandNextDouble(source);
      hipifyRandPutDouble(request, i, radius * hipifySin(angle));
      hipifyRandPutDouble(request, i + 1, radius * hipifyCos(angle));
    } else {
      const float radius = (float)hipifySqrt(-2 * hipifyLog(hipifyRandNextFloat(source)));
      const float angle = 6.2831855f * hipifyRandNextFloat(source);
      hipifyRandPutFloat(request, i, radius * (float)hipifySin(angle));
      if (request->turnLength > 1) hipifyRandPutFloat(request, i + 1, radius * (float)hipifyCos(angle));
    }
  }

  // All the turns of one sequence. A turn that is left unfinished is drawn again by the next call.
  HIPIFY_HOST_AND_KERNELS void hipifyRandTakeTurns(const hipifyRandRequest *request, hipifyIndex turn) {
    const int length = request->turnLength, step = 1 + hipifyRandComesInPairs(request->distribution);
    const hipifyIndex index = (request->firstSequence + turn) % request->sequenceCount;
    hipifyRandSource source = {request->engine, {{0}}, {0}, 0, request->givenWords};
    if (source.given) source.given += turn * length * (1 + request->isWide);
    else source.sequence = request->sequences[index];
    hipifyRandSequence finished = source.sequence;
    for (hipifyIndex first = turn * length - request->alreadyTaken; first < request->count;
         first += request->sequenceCount * length) {
      for (int i = 0; i < length; i += step) hipifyRandDraw(request, &source, first + i);
      if (first + length <= request->count) finished = source.sequence;
    }
    if (!source.given) request->sequences[index] = finished;
  }

  // The normal number below which `share` of all lie, for a share of at most a half. Abramowitz and
  // Stegun's formula 26.2.23 gives three digits, and two of Halley's steps give the rest.
  HIPIFY_HOST_AND_KERNELS double hipifyRandLowerQuantile(double share) {
    if (share == 0.5) return 0;
    const double t = hipifySqrt(-2 * hipifyLog(share));
    double x = (2.515517 + t * (0.802853 + t * 0.010328)) /
               (1 + t * (1.432788 + t * (0.189269 + t * 0.001308))) - t;
    for (int step = 0; step < 2; ++step) {
      const double excess = hipifyErfc(x * -0.7071067811865476) / 2 - share;
      const double newton = excess * 2.5066282746310002 * hipifyExp(x * x / 2);
      x -= newton / (1 + x * newton / 2);
    }
    return x;
  }

  HIPIFY_HOST_AND_KERNELS unsigned hipifyRandPoissonQuantile(const hipifyRandRequest *request,
                                                        double share) {
    hipifyIndex low = 0, high = request->slotCount - 1;
    // Rounding may leave the total short of 1.
    if (share > request->slots[high].share) share = request->slots[high].share;
    while (low < high) {
      const hipifyIndex middle = (low + high) / 2;
      if (share <= request->slots[middle].share) high = middle;
      else low = middle + 1;
    }
    return request->slots[low].value;
  }

  // A coordinate of one of Sobol's points, in the upper bits.
  HIPIFY_HOST_AND_KERNELS hipifyRandWide hipifyRandSobolBits(const hipifyRandRequest *request,
                                                        hipifyIndex dimension, hipifyRandWide point) {
    if (request->engine == HIPIFY_RAND_SOBOL32) {
      const unsigned *direction = (const unsigned *)request->directions + 32 * dimension;
      unsigned bits = request->scrambling ? ((const unsigned *)request->scrambling)[dimension] : 0;
      for (unsigned gray = (unsigned)point ^ (unsigned)point >> 1; gray; gray >>= 1, ++direction)
        if (gray & 1) bits ^= *direction;
      return (hipifyRandWide)bits << 32;
    }
    const hipifyRandWide *direction = (const hipifyRandWide *)request->directions + 64 * dimension;
    hipifyRandWide bits =
        request->scrambling ? ((const hipifyRandWide *)request->scrambling)[dimension] : 0;
    for (hipifyRandWide gray = point ^ point >> 1; gray; gray >>= 1, ++direction)
      if (gray & 1) bits ^= *direction;
    return bits;
  }

  // The output holds all points' first coordinates, then their second ones, and so on.
  HIPIFY_HOST_AND_KERNELS void hipifyRandPutCoordinate(const hipifyRandRequest *request, hipifyIndex i) {
    const hipifyRandWide point = request->firstPoint + (hipifyRandWide)(i % request->points);
    const hipifyRandWide bits = hipifyRandSobolBits(request, i / request->points, point);
    const unsigned word = (unsigned)(bits >> 32);
    const int usesAllBits = request->engine == HIPIFY_RAND_SOBOL64 && request->isWide;
    if (request->distribution == HIPIFY_RAND_UNIFORM) {
      if (usesAllBits) hipifyRandPutDouble(request, i, hipifyRandDoubleOf(bits >> 11));
      else if (request->isWide) hipifyRandPutDouble(request, i, (word + 1.) / 4294967296.);
      else hipifyRandPutFloat(request, i, hipifyRandFloatOf(word));
    } else if (hipifyRandComesInPairs(request->distribution)) {
      const int isUpper = usesAllBits ? bits >> 11 > 1ull << 52 : word > 1u << 31;
      const hipifyRandWide tail = isUpper ? ~bits : bits;
      const double share = usesAllBits       ? hipifyRandDoubleOf(tail >> 11)
                           : request->isWide ? ((double)(tail >> 32) + 0.5) / 4294967296.
                                             : hipifyRandFloatOf((unsigned)(tail >> 32));
      const double lower = hipifyRandLowerQuantile(share);
      if (request->isWide) hipifyRandPutDouble(request, i, isUpper ? -lower : lower);
      else hipifyRandPutFloat(request, i, (float)(isUpper ? -lower : lower));
    } else if (request->distribution == HIPIFY_RAND_BY_SEARCH) {
      const double share = request->engine == HIPIFY_RAND_SOBOL64 ? hipifyRandDoubleOf(bits >> 11)
                                                                  : (word + 1.) / 4294967296.;
      ((unsigned *)request->output)[i] = hipifyRandPoissonQuantile(request, share);
    } else if (request->isWide) {
      ((hipifyRandWide *)request->output)[i] = bits;
    } else {
      hipifyRandPutWord(request, i, word);
    }
  }

  HIPIFY_HOST_AND_KERNELS void hipifyRandWork(const hipifyRandRequest *request, hipifyIndex i) {
    if (request->directions) hipifyRandPutCoordinate(request, i);
    else hipifyRandTakeTurns(request, i);
  }
);

HIPIFY_KERNEL_TEXT(hipifyRandKernelsText,
  __device__ void generate(const hipifyRandRequest &request, hipifyIndex i) {
    hipifyRandWork(&request, i);
  }
  FOR_EACH(generate, hipifyRandRequest)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyRandKernels, hipifyMathText, hipifyRandEnginesText,
                      hipifyRandKernelsText)

#endif
