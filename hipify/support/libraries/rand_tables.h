// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// What a cuRAND generator works out on the host: where each sequence starts, and the table of a
// Poisson distribution.
#ifndef HIPIFY_SUPPORT_RAND_TABLES_H
#define HIPIFY_SUPPORT_RAND_TABLES_H

#include "rand_engines.h"

// Some number of steps of XORWOW or MRG32k3a. Both are linear, so a jump is known by what it makes
// of each unit state: of each of XORWOW's 160 bits, or of each of MRG32k3a's 6 words.
typedef struct {
  hipifyRandEngine engine;
  hipifyRandSequence images[160];
} hipifyRandJump;

static inline int hipifyRandUnitCount(hipifyRandEngine engine) {
  return engine == HIPIFY_RAND_XORWOW ? 160 : 6;
}

// Leaves XORWOW's counter as it is.
static inline hipifyRandSequence hipifyRandJumped(const hipifyRandJump *jump,
                                                  hipifyRandSequence from) {
  hipifyRandSequence to = {{0}};
  if (jump->engine == HIPIFY_RAND_XORWOW) {
    for (int word = 0; word < 5; ++word)
      for (unsigned bits = from.words[word]; bits; bits &= bits - 1) {
        const unsigned *image = jump->images[32 * word + __builtin_ctz(bits)].words;
        for (int i = 0; i < 5; ++i) to.words[i] ^= image[i];
      }
    to.words[5] = from.words[5];
    return to;
  }
  for (int i = 0; i < 6; ++i) {
    const int triple = i / 3;
    const hipifyRandWide modulus = hipifyRandModulus(triple);
    hipifyRandWide sum = 0;
    for (int word = 3 * triple; word < 3 * triple + 3; ++word)
      sum += (hipifyRandWide)from.words[word] * jump->images[word].words[i] % modulus;
    to.words[i] = (unsigned)(sum % modulus);
  }
  return to;
}

static inline void hipifyRandDoubleJump(hipifyRandJump *jump) {
  const hipifyRandJump half = *jump;
  for (int unit = 0; unit < hipifyRandUnitCount(jump->engine); ++unit)
    jump->images[unit] = hipifyRandJumped(&half, half.images[unit]);
}

static inline void hipifyRandStep(hipifyRandEngine engine, hipifyRandSequence *sequence) {
  unsigned block[4];
  if (engine == HIPIFY_RAND_XORWOW) hipifyRandStepXorwow(sequence->words);
  else if (engine == HIPIFY_RAND_MRG) hipifyRandStepMrg(sequence->words);
  else hipifyRandStepPhilox(sequence->words, block);
}

static inline hipifyRandJump hipifyRandSingleStep(hipifyRandEngine engine) {
  hipifyRandJump jump = {engine, {{{0}}}};
  for (int unit = 0; unit < hipifyRandUnitCount(engine); ++unit) {
    if (engine == HIPIFY_RAND_XORWOW) jump.images[unit].words[unit / 32] = 1u << unit % 32;
    else jump.images[unit].words[unit] = 1;
    hipifyRandStep(engine, &jump.images[unit]);
  }
  return jump;
}

static inline hipifyRandSequence hipifyRandSeededXorwow(hipifyRandWide seed) {
  const unsigned low = ((unsigned)seed ^ 0xaad26b49) * 1099087573;
  const unsigned high = ((unsigned)(seed >> 32) ^ 0xf7dcefdd) * 2591861531u;
  const hipifyRandSequence start = {{123456789 + low, 362436069 ^ low, 521288629 + high,
                                     88675123 ^ high, 5783321 + low, 6615241 + low + high}};
  return start;
}

static inline hipifyRandSequence hipifyRandSeededMrg(hipifyRandWide seed) {
  const unsigned halves[] = {(unsigned)seed ^ 0x55555555, (unsigned)(seed >> 32) ^ 0xaaaaaaaa};
  hipifyRandSequence start;
  for (int i = 0; i < 6; ++i)
    start.words[i] = (unsigned)(12345ull * (seed ? halves[i % 2] : 1) % hipifyRandModulus(i / 3));
  return start;
}

// Sequence n is subsequence n of `curand_init`, after `steps` steps.
static inline void hipifyRandStartSequences(hipifyRandEngine engine, hipifyRandWide seed,
                                            hipifyRandWide steps, hipifyRandSequence *sequences,
                                            hipifyIndex count) {
  if (engine == HIPIFY_RAND_PHILOX) {
    for (hipifyIndex i = 0; i < count; ++i) {
      const hipifyRandSequence start = {{(unsigned)steps, (unsigned)(steps >> 32), (unsigned)i, 0,
                                         (unsigned)seed, (unsigned)(seed >> 32)}};
      sequences[i] = start;
    }
    return;
  }
  const int isXorwow = engine == HIPIFY_RAND_XORWOW, spacingBits = isXorwow ? 67 : 76;
  hipifyRandJump jump = hipifyRandSingleStep(engine);
  sequences[0] = isXorwow ? hipifyRandSeededXorwow(seed) : hipifyRandSeededMrg(seed);
  if (isXorwow) sequences[0].words[5] += 362437 * (unsigned)steps;
  for (int bit = 0; bit < spacingBits; ++bit, steps >>= 1) {
    if (steps & 1) sequences[0] = hipifyRandJumped(&jump, sequences[0]);
    hipifyRandDoubleJump(&jump);
  }
  for (hipifyIndex i = 1; i < count; ++i) sequences[i] = hipifyRandJumped(&jump, sequences[i - 1]);
}

// Fills each slot whose value is too rare with the highest value that still has some to spare.
// The order decides which bits give which value, and is the one that reproduces cuRAND's numbers.
static inline void hipifyRandShareSlots(hipifyRandSlot *slots, hipifyIndex count) {
  hipifyIndex donor = count - 1;
  for (hipifyIndex i = 0; i < count; ++i) slots[i].share *= (double)count;
  for (int hasFilled = 1; hasFilled;) {
    hasFilled = 0;
    for (hipifyRandSlot *slot = slots; slot != slots + count; ++slot) {
      while (donor >= 0 && slots[donor].share < 1) --donor;
      if (donor < 0) return;
      if (slot->share >= 1 || slot->alias != slot->value) continue;
      slot->alias = slots[donor].value;
      slots[donor].share -= 1 - slot->share;
      hasFilled = 1;
    }
  }
}

// A slot for each value whose chance a double can hold, with that chance as its share. Null if
// there is no memory.
static inline hipifyRandSlot *hipifyRandPoissonChances(double mean, hipifyIndex *count) {
  const unsigned mode = (unsigned)mean;
  const double peak = hipifyExp(mode * hipifyLog(mean) - mean - hipifyLogGamma(mode + 1.));
  unsigned least = mode, most = mode;
  for (double chance = peak; least > 0 && (chance *= least / mean) > 0;) --least;
  for (double chance = peak; (chance *= mean / (most + 1)) > 0;) ++most;
  *count = most - least + 1;
  hipifyRandSlot *slots = (hipifyRandSlot *)malloc((size_t)*count * sizeof *slots);
  if (!slots) return NULL;
  for (unsigned i = 0; i < *count; ++i) slots[i].value = slots[i].alias = least + i;
  slots[mode - least].share = peak;
  for (unsigned i = mode - least; i > 0; --i)
    slots[i - 1].share = slots[i].share * (slots[i].value / mean);
  for (unsigned i = mode - least + 1; i < *count; ++i)
    slots[i].share = slots[i - 1].share * (mean / slots[i].value);
  return slots;
}

// Quasirandom numbers must keep their order, so they search the running total of the chances.
static inline void hipifyRandTotalChances(hipifyRandSlot *slots, hipifyIndex count) {
  for (hipifyIndex i = 1; i < count; ++i) slots[i].share += slots[i - 1].share;
}

#endif
