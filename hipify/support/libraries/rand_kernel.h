// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuRAND's XORWOW, Philox and MRG32k3a in kernels, with cuRAND's numbers. hipRAND has the same
// engines, but seeds them differently and maps bits to reals differently. So these states have
// overloads of their own.
#ifndef HIPIFY_SUPPORT_RAND_KERNEL_H
#define HIPIFY_SUPPORT_RAND_KERNEL_H

// rocRAND calls printf, and leaves it undeclared for a host compiler.
#include <stdio.h>

#include <hiprand/hiprand_kernel.h>

#define HIPIFY_RAND __host__ __device__ inline

// Normal numbers come in pairs, and the second waits here for a call of the same kind.
template <class Real> struct hipifyRandSpare {
  enum Kind { NONE, NORMAL, LOG_NORMAL } kind;
  Real value;

  template <class DrawPair> HIPIFY_RAND Real take(Kind wanted, DrawPair draw) {
    if (kind == wanted) return kind = NONE, value;
    const auto pair = draw();
    kind = wanted;
    value = pair.y;
    return pair.x;
  }
};

template <class Engine> struct hipifyRandState {
  Engine engine;
  hipifyRandSpare<float> spareFloat;
  hipifyRandSpare<double> spareDouble;
};

typedef hipifyRandState<hiprandState> hipifyRandXorwow;
typedef hipifyRandState<hiprandStatePhilox4_32_10> hipifyRandPhilox;

// No seed gives rocRAND's engine the state that cuRAND starts from, so this one sets it.
struct hipifyRandMrgEngine : hiprandStateMRG32k3a {
  HIPIFY_RAND void start(unsigned long long seed, unsigned long long subsequence,
                         unsigned long long offset) {
    const unsigned halves[] = {unsigned(seed) ^ 0x55555555u, unsigned(seed >> 32) ^ 0xaaaaaaaau};
    for (int i = 0; i < 3; ++i) {
      m_state.g1[i] = 12345ull * (seed ? halves[i % 2] : 1) % ROCRAND_MRG32K3A_M1;
      m_state.g2[i] = 12345ull * (seed ? halves[1 - i % 2] : 1) % ROCRAND_MRG32K3A_M2;
    }
    restart(subsequence, offset);
  }
};
typedef hipifyRandState<hipifyRandMrgEngine> hipifyRandMrg;

// Both libraries scramble each half of a seed as `(half ^ mask) * factor`, with other constants.
// This gives the seed that rocRAND scrambles to what cuRAND would.
HIPIFY_RAND unsigned long long hipifyRandSeedFor(hiprandState *, unsigned long long seed) {
  constexpr unsigned lowInverse = 3726514529u, highInverse = 519072453u;  // of rocRAND's factors
  const unsigned low = (unsigned(seed) ^ 0xaad26b49u) * 1099087573u * lowInverse ^ 0x2c7f967fu;
  const unsigned high =
      (unsigned(seed >> 32) ^ 0xf7dcefddu) * 2591861531u * highInverse ^ 0xa03697cbu;
  return static_cast<unsigned long long>(high) << 32 | low;
}

HIPIFY_RAND unsigned long long hipifyRandSeedFor(hiprandStatePhilox4_32_10 *,
                                                 unsigned long long seed) {
  return seed;
}

template <class Engine>
HIPIFY_RAND void hiprand_init(unsigned long long seed, unsigned long long subsequence,
                              unsigned long long offset, hipifyRandState<Engine> *s) {
  rocrand_init(hipifyRandSeedFor(&s->engine, seed), subsequence, offset, &s->engine);
  s->spareFloat = {};
  s->spareDouble = {};
}

HIPIFY_RAND void hiprand_init(unsigned long long seed, unsigned long long subsequence,
                              unsigned long long offset, hipifyRandMrg *s) {
  s->engine.start(seed, subsequence, offset);
  s->spareFloat = {};
  s->spareDouble = {};
}

HIPIFY_RAND void skipahead(unsigned long long count, hipifyRandMrg *s) { s->engine.discard(count); }

HIPIFY_RAND void skipahead_subsequence(unsigned long long count, hipifyRandMrg *s) {
  s->engine.discard_subsequence(count);
}

HIPIFY_RAND void skipahead_sequence(unsigned long long count, hipifyRandMrg *s) {
  s->engine.discard_sequence(count);
}

template <class Engine>
HIPIFY_RAND void skipahead(unsigned long long count, hipifyRandState<Engine> *s) {
  skipahead(count, &s->engine);
}

template <class Engine>
HIPIFY_RAND void skipahead_sequence(unsigned long long count, hipifyRandState<Engine> *s) {
  skipahead_sequence(count, &s->engine);
}

template <class Engine> HIPIFY_RAND unsigned hiprand(hipifyRandState<Engine> *s) {
  return rocrand(&s->engine);
}

HIPIFY_RAND unsigned hiprand(hipifyRandMrg *s) {
  return unsigned(s->engine.next() * 1.000000048662);
}

HIPIFY_RAND uint4 hiprand4(hipifyRandPhilox *s) { return rocrand4(&s->engine); }

// The middle of the interval that the bits select, in (0, 1].
HIPIFY_RAND float hipifyRandFraction(unsigned bits, float whole = 1) {
  const float step = whole / 4294967296.f;
  return bits * step + step / 2;
}

template <class Engine> HIPIFY_RAND double hipifyRandFineFraction(hipifyRandState<Engine> *s) {
  const unsigned long long low = hiprand(s), high = hiprand(s);
  const double step = 1 / 9007199254740992.;
  return (low ^ high << 21) * step + step / 2;
}

HIPIFY_RAND double hipifyRandFineFraction(hipifyRandMrg *s) {
  return s->engine.next() * ROCRAND_MRG32K3A_NORM_DOUBLE;
}

template <class Engine>
HIPIFY_RAND float hipifyRandNextFraction(hipifyRandState<Engine> *s, float whole) {
  return hipifyRandFraction(hiprand(s), whole);
}

HIPIFY_RAND float hipifyRandNextFraction(hipifyRandMrg *s, float whole) {
  return float(hipifyRandFineFraction(s)) * whole;
}

// The elements of a braced list are drawn in order.

template <class Engine> HIPIFY_RAND float hiprand_uniform(hipifyRandState<Engine> *s) {
  return hipifyRandNextFraction(s, 1);
}

HIPIFY_RAND float4 hiprand_uniform4(hipifyRandPhilox *s) {
  return float4{hiprand_uniform(s), hiprand_uniform(s), hiprand_uniform(s), hiprand_uniform(s)};
}

template <class Engine> HIPIFY_RAND double hiprand_uniform_double(hipifyRandState<Engine> *s) {
  return hipifyRandFineFraction(s);
}

HIPIFY_RAND double hiprand_uniform_double(hipifyRandPhilox *s) {
  return (hiprand(s) + 1.) / 4294967296.;
}

HIPIFY_RAND double2 hiprand_uniform2_double(hipifyRandPhilox *s) {
  return double2{hipifyRandFineFraction(s), hipifyRandFineFraction(s)};
}

template <class Four, class DrawPair> HIPIFY_RAND Four hipifyRandTwice(DrawPair draw) {
  const auto first = draw(), second = draw();
  return Four{first.x, first.y, second.x, second.y};
}

HIPIFY_RAND double4 hiprand_uniform4_double(hipifyRandPhilox *s) {
  return hipifyRandTwice<double4>([=] { return hiprand_uniform2_double(s); });
}

// Box and Muller's transform.
template <class Engine> HIPIFY_RAND float2 hiprand_normal2(hipifyRandState<Engine> *s) {
  const float radius = sqrtf(-2 * logf(hiprand_uniform(s)));
  const float angle = hipifyRandNextFraction(s, 6.2831855f);
  return float2{sinf(angle) * radius, cosf(angle) * radius};
}

template <class Engine> HIPIFY_RAND double2 hiprand_normal2_double(hipifyRandState<Engine> *s) {
  const double radius = sqrt(-2 * log(hipifyRandFineFraction(s)));
  const double angle = 6.283185307179586 * hipifyRandFineFraction(s);
  return double2{sin(angle) * radius, cos(angle) * radius};
}

template <class Engine>
HIPIFY_RAND float2 hiprand_log_normal2(hipifyRandState<Engine> *s, float mean, float deviation) {
  const float2 n = hiprand_normal2(s);
  return float2{expf(mean + deviation * n.x), expf(mean + deviation * n.y)};
}

template <class Engine>
HIPIFY_RAND double2 hiprand_log_normal2_double(hipifyRandState<Engine> *s, double mean,
                                               double deviation) {
  const double2 n = hiprand_normal2_double(s);
  return double2{exp(mean + deviation * n.x), exp(mean + deviation * n.y)};
}

template <class Engine> HIPIFY_RAND float hiprand_normal(hipifyRandState<Engine> *s) {
  return s->spareFloat.take(s->spareFloat.NORMAL, [=] { return hiprand_normal2(s); });
}

HIPIFY_RAND float4 hiprand_normal4(hipifyRandPhilox *s) {
  return hipifyRandTwice<float4>([=] { return hiprand_normal2(s); });
}

template <class Engine> HIPIFY_RAND double hiprand_normal_double(hipifyRandState<Engine> *s) {
  return s->spareDouble.take(s->spareDouble.NORMAL, [=] { return hiprand_normal2_double(s); });
}

HIPIFY_RAND double4 hiprand_normal4_double(hipifyRandPhilox *s) {
  return hipifyRandTwice<double4>([=] { return hiprand_normal2_double(s); });
}

template <class Engine>
HIPIFY_RAND float hiprand_log_normal(hipifyRandState<Engine> *s, float mean, float deviation) {
  return s->spareFloat.take(s->spareFloat.LOG_NORMAL,
                            [=] { return hiprand_log_normal2(s, mean, deviation); });
}

HIPIFY_RAND float4 hiprand_log_normal4(hipifyRandPhilox *s, float mean, float deviation) {
  return hipifyRandTwice<float4>([=] { return hiprand_log_normal2(s, mean, deviation); });
}

template <class Engine>
HIPIFY_RAND double hiprand_log_normal_double(hipifyRandState<Engine> *s, double mean,
                                             double deviation) {
  return s->spareDouble.take(s->spareDouble.LOG_NORMAL,
                             [=] { return hiprand_log_normal2_double(s, mean, deviation); });
}

HIPIFY_RAND double4 hiprand_log_normal4_double(hipifyRandPhilox *s, double mean, double deviation) {
  return hipifyRandTwice<double4>([=] { return hiprand_log_normal2_double(s, mean, deviation); });
}

// These use hipRAND's methods, and so give other numbers than cuRAND.

template <class Engine>
HIPIFY_RAND unsigned hiprand_poisson(hipifyRandState<Engine> *s, double mean) {
  return hiprand_poisson(&s->engine, mean);
}

HIPIFY_RAND unsigned hiprand_poisson(hipifyRandMrg *s, double mean) {
  return hiprand_poisson(static_cast<hiprandStateMRG32k3a *>(&s->engine), mean);
}

HIPIFY_RAND uint4 hiprand_poisson4(hipifyRandPhilox *s, double mean) {
  return hiprand_poisson4(&s->engine, mean);
}

template <class Engine>
HIPIFY_RAND unsigned hiprand_discrete(hipifyRandState<Engine> *s,
                                      hiprandDiscreteDistribution_t table) {
  return hiprand_discrete(&s->engine, table);
}

HIPIFY_RAND unsigned hiprand_discrete(hipifyRandMrg *s, hiprandDiscreteDistribution_t table) {
  return hiprand_discrete(static_cast<hiprandStateMRG32k3a *>(&s->engine), table);
}

HIPIFY_RAND uint4 hiprand_discrete4(hipifyRandPhilox *s, hiprandDiscreteDistribution_t table) {
  return hiprand_discrete4(&s->engine, table);
}

#undef HIPIFY_RAND

#endif
