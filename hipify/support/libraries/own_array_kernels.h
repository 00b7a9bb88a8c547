// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The kernels behind own_arrays.h: element-wise operations and reductions over any strides.
#ifndef HIPIFY_SUPPORT_OWN_ARRAY_KERNELS_H
#define HIPIFY_SUPPORT_OWN_ARRAY_KERNELS_H

#include "own_kernels.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyArrayTypesText,
  enum { HIPIFY_MOST_AXES = 8, HIPIFY_OPERANDS = 4, HIPIFY_UPLOADED_AT_ONCE = 256 };

  // A gradient takes the gradient of the result, then the argument, or else the result if its name
  // says so. A scaled function weights its three operands, and adds the third to its result.
  typedef enum {
    HIPIFY_COPY, HIPIFY_BLEND, HIPIFY_ADD, HIPIFY_ADD_SQUARE, HIPIFY_SUBTRACT, HIPIFY_MULTIPLY,
    HIPIFY_MULTIPLY_ADD, HIPIFY_DIVIDE, HIPIFY_REMAINDER, HIPIFY_POWER, HIPIFY_MINIMUM,
    HIPIFY_MAXIMUM, HIPIFY_NEGATE, HIPIFY_MAGNITUDE, HIPIFY_FLOOR, HIPIFY_CEILING,
    HIPIFY_RECIPROCAL, HIPIFY_ROOT, HIPIFY_RECIPROCAL_ROOT, HIPIFY_EXP, HIPIFY_LOG, HIPIFY_SIN,
    HIPIFY_COS, HIPIFY_TAN, HIPIFY_ERF, HIPIFY_EQUAL, HIPIFY_UNEQUAL, HIPIFY_GREATER,
    HIPIFY_AT_LEAST, HIPIFY_LESS, HIPIFY_AT_MOST, HIPIFY_AND, HIPIFY_OR, HIPIFY_NOT, HIPIFY_SELECT,
    HIPIFY_POSITION, HIPIFY_RELU, HIPIFY_RELU_GRADIENT, HIPIFY_TANH, HIPIFY_TANH_GRADIENT,
    HIPIFY_SIGMOID, HIPIFY_SIGMOID_GRADIENT, HIPIFY_ELU, HIPIFY_ELU_GRADIENT, HIPIFY_GELU,
    HIPIFY_GELU_GRADIENT, HIPIFY_TANH_GELU, HIPIFY_TANH_GELU_GRADIENT, HIPIFY_SOFTPLUS,
    HIPIFY_SOFTPLUS_GRADIENT, HIPIFY_SWISH, HIPIFY_SWISH_GRADIENT, HIPIFY_CLAMP,
    HIPIFY_SIGMOID_GRADIENT_BY_RESULT, HIPIFY_TANH_GRADIENT_BY_RESULT, HIPIFY_ELU_GRADIENT_BY_RESULT,
    HIPIFY_CLAMP_GRADIENT, HIPIFY_SCALED_SUM, HIPIFY_SCALED_PRODUCT, HIPIFY_SCALED_MINIMUM,
    HIPIFY_SCALED_MAXIMUM, HIPIFY_SCALED_MINIMUM_OR_NAN, HIPIFY_SCALED_MAXIMUM_OR_NAN,
    HIPIFY_SCALED_ROOT, HIPIFY_SCALED_COMPLEMENT
  } hipifyFunction;

  typedef enum {
    HIPIFY_SUM, HIPIFY_MEAN, HIPIFY_PRODUCT, HIPIFY_PRODUCT_WITHOUT_ZEROS, HIPIFY_SMALLEST,
    HIPIFY_LARGEST, HIPIFY_LARGEST_MAGNITUDE, HIPIFY_NORM_1, HIPIFY_NORM_2
  } hipifyReduction;

  // The weights of the operands, ReLU's bounds and its slope below them, or an activation's scale.
  typedef struct {
    hipifyFunction function;
    double parameters[3];
  } hipifyOperation;

  // The elements of several arrays in step, innermost axis first.
  typedef struct {
    int rank;
    hipifyIndex count, dims[HIPIFY_MOST_AXES], strides[HIPIFY_MOST_AXES][HIPIFY_OPERANDS];
  } hipifyWalk;

  typedef struct {
    hipifyOperation operation;
    hipifyWalk walk;
    hipifyValues operands[HIPIFY_OPERANDS];  // the result first
    double constants[HIPIFY_OPERANDS];       // for operands without data
  } hipifyMapArguments;

  typedef struct {
    hipifyReduction reduction;
    hipifyWalk kept, reduced;
    hipifyValues result, input;
  } hipifyReduceArguments;

  typedef struct {
    int *target;
    int values[HIPIFY_UPLOADED_AT_ONCE];
  } hipifyUploadArguments;
);

HIPIFY_KERNEL_TEXT(hipifyArrayKernelsText,
  struct Places { hipifyIndex of[HIPIFY_OPERANDS]; };

  // A division of 64 bits takes many times as long.
  __device__ hipifyIndex quotient(hipifyIndex a, hipifyIndex b) {
    return (a | b) >> 32 ? a / b : unsigned(a) / unsigned(b);
  }

  __device__ Places placesAt(const hipifyWalk &walk, hipifyIndex i) {
    Places places = {};
    for (int axis = 0; axis < walk.rank; ++axis) {
      const hipifyIndex outer = axis + 1 == walk.rank ? 0 : quotient(i, walk.dims[axis]);
      for (int k = 0; k < HIPIFY_OPERANDS; ++k)
        places.of[k] += (i - outer * walk.dims[axis]) * walk.strides[axis][k];
      i = outer;
    }
    return places;
  }

  __device__ real normalShare(real x) { return (1 + erf(x * real(0.7071067811865476))) / 2; }

  __device__ real normalDensity(real x) { return exp(-x * x / 2) * real(0.3989422804014327); }

  __device__ real geluTanh(real x) {
    return tanh(real(0.7978845608028654) * (x + real(0.044715) * x * x * x));
  }

  __device__ real tanhGeluSlope(real x) {
    const real t = geluTanh(x), inner = real(0.7978845608028654) * (1 + real(0.134145) * x * x);
    return (1 + t + x * (1 - t * t) * inner) / 2;
  }

  __device__ real applyScaled(hipifyFunction function, real a, real b) {
    switch (function) {
      case HIPIFY_SCALED_PRODUCT: return a * b;
      case HIPIFY_SCALED_MINIMUM: return fmin(a, b);
      case HIPIFY_SCALED_MAXIMUM: return fmax(a, b);
      case HIPIFY_SCALED_MINIMUM_OR_NAN: return a < b || a != a ? a : b;
      case HIPIFY_SCALED_MAXIMUM_OR_NAN: return a > b || a != a ? a : b;
      case HIPIFY_SCALED_ROOT: return sqrt(a);
      case HIPIFY_SCALED_COMPLEMENT: return 1 - a;
      default: return a + b;
    }
  }

  __device__ real apply(const hipifyOperation &operation, real a, real b, real c) {
    const real p = operation.parameters[0], q = operation.parameters[1];
    const real slope = operation.parameters[2];
    if (operation.function >= HIPIFY_SCALED_SUM) {
      const real result = applyScaled(operation.function, p * a, q * b);
      return slope == 0 ? result : result + slope * c;
    }
    switch (operation.function) {
      case HIPIFY_BLEND: return q == 0 ? p * a : p * a + q * b;
      case HIPIFY_ADD: return a + b;
      case HIPIFY_ADD_SQUARE: return a + b * b;
      case HIPIFY_SUBTRACT: return a - b;
      case HIPIFY_MULTIPLY: return a * b;
      case HIPIFY_MULTIPLY_ADD: return a * b + c;
      case HIPIFY_DIVIDE: return a / b;
      case HIPIFY_REMAINDER: return fmod(a, b);
      case HIPIFY_POWER: return pow(a, b);
      case HIPIFY_MINIMUM: return fmin(a, b);
      case HIPIFY_MAXIMUM: return fmax(a, b);
      case HIPIFY_NEGATE: return -a;
      case HIPIFY_MAGNITUDE: return fabs(a);
      case HIPIFY_FLOOR: return floor(a);
      case HIPIFY_CEILING: return ceil(a);
      case HIPIFY_RECIPROCAL: return 1 / a;
      case HIPIFY_ROOT: return sqrt(a);
      case HIPIFY_RECIPROCAL_ROOT: return 1 / sqrt(a);
      case HIPIFY_EXP: return exp(a);
      case HIPIFY_LOG: return log(a);
      case HIPIFY_SIN: return sin(a);
      case HIPIFY_COS: return cos(a);
      case HIPIFY_TAN: return tan(a);
      case HIPIFY_ERF: return erf(a);
      case HIPIFY_EQUAL: return a == b;
      case HIPIFY_UNEQUAL: return a != b;
      case HIPIFY_GREATER: return a > b;
      case HIPIFY_AT_LEAST: return a >= b;
      case HIPIFY_LESS: return a < b;
      case HIPIFY_AT_MOST: return a <= b;
      case HIPIFY_AND: return a != 0 && b != 0;
      case HIPIFY_OR: return a != 0 || b != 0;
      case HIPIFY_NOT: return a == 0;
      case HIPIFY_SELECT: return c != 0 ? a : b;
      case HIPIFY_RELU: return a > q ? q : !(a <= p) ? a : slope == 0 ? p : p + slope * (a - p);
      case HIPIFY_RELU_GRADIENT: return b >= q ? 0 : b > p ? a : slope * a;
      case HIPIFY_TANH: return tanh(a);
      case HIPIFY_TANH_GRADIENT: return a * (1 - tanh(b) * tanh(b));
      case HIPIFY_SIGMOID: return sigmoid(a);
      case HIPIFY_SIGMOID_GRADIENT: return a * sigmoid(b) * (1 - sigmoid(b));
      case HIPIFY_ELU: return a > 0 ? a : p * expm1(a);
      case HIPIFY_ELU_GRADIENT: return b > 0 ? a : a * p * exp(b);
      case HIPIFY_GELU: return a * normalShare(a);
      case HIPIFY_GELU_GRADIENT: return a * (normalShare(b) + b * normalDensity(b));
      case HIPIFY_TANH_GELU: return a * (1 + geluTanh(a)) / 2;
      case HIPIFY_TANH_GELU_GRADIENT: return a * tanhGeluSlope(b);
      case HIPIFY_SOFTPLUS: return (fmax(p * a, real(0)) + log1p(exp(-fabs(p * a)))) / p;
      case HIPIFY_SOFTPLUS_GRADIENT: return a * sigmoid(p * b);
      case HIPIFY_SWISH: return a * sigmoid(p * a);
      case HIPIFY_SWISH_GRADIENT: return a * sigmoid(p * b) * (1 + p * b * (1 - sigmoid(p * b)));
      case HIPIFY_CLAMP: return fmin(fmax(a, p), q);
      case HIPIFY_CLAMP_GRADIENT: return b > p && b <= q ? a : 0;
      case HIPIFY_SIGMOID_GRADIENT_BY_RESULT: return a * b * (1 - b);
      case HIPIFY_TANH_GRADIENT_BY_RESULT: return a * (1 - b * b);
      case HIPIFY_ELU_GRADIENT_BY_RESULT: return b >= 0 ? a : a * (b + p);
      default: return a;
    }
  }

  __device__ void map(const hipifyMapArguments &m, hipifyIndex i) {
    const Places places = placesAt(m.walk, i);
    const auto operand = [&](int k) {
      return m.operands[k].data ? load(m.operands[k], places.of[k]) : real(m.constants[k]);
    };
    store(m.operands[0], places.of[0],
          m.operation.function == HIPIFY_POSITION
              ? places.of[1] : apply(m.operation, operand(1), operand(2), operand(3)));
  }
  FOR_EACH(map, hipifyMapArguments)

  __device__ void reduce(const hipifyReduceArguments &r, hipifyIndex i) {
    const hipifyReduction kind = r.reduction;
    const bool multiplies = kind == HIPIFY_PRODUCT || kind == HIPIFY_PRODUCT_WITHOUT_ZEROS;
    const bool maximises = kind == HIPIFY_LARGEST || kind == HIPIFY_LARGEST_MAGNITUDE;
    const auto combine = [=](real a, real b) {
      return multiplies ? a * b : maximises ? fmax(a, b) : kind == HIPIFY_SMALLEST ? fmin(a, b) : a + b;
    };
    const Places first = placesAt(r.kept, i);
    real total = multiplies ? 1 : maximises ? -infinity() : kind == HIPIFY_SMALLEST ? infinity() : 0;
    for (hipifyIndex j = threadIdx.x; j < r.reduced.count; j += blockDim.x) {
      real x = load(r.input, first.of[1] + placesAt(r.reduced, j).of[1]);
      if (kind == HIPIFY_LARGEST_MAGNITUDE || kind == HIPIFY_NORM_1) x = fabs(x);
      if (kind == HIPIFY_NORM_2) x *= x;
      if (kind != HIPIFY_PRODUCT_WITHOUT_ZEROS || x != 0) total = combine(total, x);
    }
    total = acrossBlock(total, combine);
    if (kind == HIPIFY_MEAN) total /= r.reduced.count;
    if (threadIdx.x == 0) store(r.result, first.of[0], kind == HIPIFY_NORM_2 ? sqrt(total) : total);
  }
  BLOCK_FOR_EACH(reduce, hipifyReduceArguments)

  __device__ void upload(const hipifyUploadArguments &u, hipifyIndex i) { u.target[i] = u.values[i]; }
  FOR_EACH(upload, hipifyUploadArguments)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyArrayKernels, hipifyArrayTypesText, hipifyArrayKernelsText)

#endif
