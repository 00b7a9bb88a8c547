// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Arrays whose element type is known only at run time, as the stand-ins' own kernels take them.
#ifndef HIPIFY_SUPPORT_OWN_VALUES_H
#define HIPIFY_SUPPORT_OWN_VALUES_H

#include <stddef.h>
#include <string.h>

// Keeps code as text, for hipRTC. The second form also declares the code for the host.
#define HIPIFY_KERNEL_TEXT(name, ...) __extension__ static const char name[] = #__VA_ARGS__
#define HIPIFY_ON_BOTH_SIDES(name, ...) \
  __VA_ARGS__ __extension__ static const char name[] = #__VA_ARGS__

// Marks a function in such code.
#define HIPIFY_HOST_AND_KERNELS static inline

// What the kernels compute in. The host only passes pointers to it.
typedef void hipifyReal;

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyValueTypesText,
  typedef long long hipifyIndex;

  // With the numbers of hipDataType.
  enum {
    HIPIFY_FLOAT = 0, HIPIFY_DOUBLE = 1, HIPIFY_HALF = 2, HIPIFY_INT8 = 3, HIPIFY_COMPLEX_FLOAT = 4,
    HIPIFY_COMPLEX_DOUBLE = 5, HIPIFY_UINT8 = 8, HIPIFY_INT32 = 10, HIPIFY_BFLOAT16 = 14,
    HIPIFY_INT64 = 24, HIPIFY_E4M3 = 28, HIPIFY_E5M2 = 29
  };

  typedef struct {
    void *data;
    int type;
  } hipifyValues;

  // A batch of matrices. Strides count elements.
  typedef struct {
    hipifyValues values;
    hipifyIndex rows, columns, rowStride, columnStride, batchStride;
  } hipifyMatrix;

  // An alpha or a beta: in device memory, or else copied from the host into `bytes`.
  typedef struct {
    hipifyValues onDevice;
    double bytes[2];
  } hipifyScalar;
);

HIPIFY_KERNEL_TEXT(hipifyValueAccessText,
  template <class T> __device__ T &at(hipifyValues values, hipifyIndex i) {
    return static_cast<T *>(values.data)[i];
  }

  __device__ hipifyIndex integerAt(hipifyValues values, hipifyIndex i) {
    return values.type == HIPIFY_INT64 ? at<long long>(values, i) : at<int>(values, i);
  }

  // `stored` counts the bits of the fraction: 3 for e4m3, which has no infinity, or 2 for e5m2.
  __device__ float fromFp8(int bits, int stored) {
    const int bias = stored == 3 ? 7 : 15, magnitude = bits & 0x7f, exponent = magnitude >> stored;
    const int fraction = magnitude & ((1 << stored) - 1);
    float value = exponent ? ldexpf(fraction + (1 << stored), exponent - bias - stored)
                           : ldexpf(fraction, 1 - bias - stored);
    if (stored == 2 && magnitude == 0x7c) value = __builtin_inff();
    if (magnitude > (stored == 3 ? 0x7e : 0x7c)) value = __builtin_nanf("");
    return bits & 0x80 ? -value : value;
  }

  // To the nearest finite value.
  __device__ int toFp8(float value, int stored) {
    const int bias = stored == 3 ? 7 : 15;
    const float magnitude = fminf(fabsf(value), stored == 3 ? 448 : 57344);
    const int exponent = max(ilogbf(magnitude), 1 - bias);
    const int bits = ((exponent + bias - 1) << stored) + int(rintf(ldexpf(magnitude, stored - exponent)));
    return value != value ? 0x7f : bits | (__float_as_uint(value) >> 24 & 0x80);
  }

  __device__ real load(hipifyValues values, hipifyIndex i) {
    switch (values.type) {
      case HIPIFY_FLOAT: return at<float>(values, i);
      case HIPIFY_DOUBLE: return at<double>(values, i);
      case HIPIFY_HALF: return at<_Float16>(values, i);
      case HIPIFY_BFLOAT16: return __uint_as_float(unsigned{at<unsigned short>(values, i)} << 16);
      case HIPIFY_INT8: return at<signed char>(values, i);
      case HIPIFY_UINT8: return at<unsigned char>(values, i);
      case HIPIFY_E4M3: return fromFp8(at<unsigned char>(values, i), 3);
      case HIPIFY_E5M2: return fromFp8(at<unsigned char>(values, i), 2);
      default: return integerAt(values, i);
    }
  }

  __device__ unsigned short roundedToBfloat16(float value) {
    const unsigned bits = __float_as_uint(value);
    return value != value ? 0x7fff : (bits + 0x7fff + (bits >> 16 & 1)) >> 16;
  }

  __device__ real nearestWithin(real value, real low, real high) {
    return fmin(fmax(rint(value), low), high);
  }

  __device__ void store(hipifyValues values, hipifyIndex i, real value) {
    switch (values.type) {
      case HIPIFY_FLOAT: at<float>(values, i) = value; break;
      case HIPIFY_DOUBLE: at<double>(values, i) = value; break;
      case HIPIFY_HALF: at<_Float16>(values, i) = static_cast<float>(value); break;
      case HIPIFY_BFLOAT16: at<unsigned short>(values, i) = roundedToBfloat16(value); break;
      case HIPIFY_INT8: at<signed char>(values, i) = nearestWithin(value, -128, 127); break;
      case HIPIFY_UINT8: at<unsigned char>(values, i) = nearestWithin(value, 0, 255); break;
      case HIPIFY_E4M3: at<unsigned char>(values, i) = toFp8(value, 3); break;
      case HIPIFY_E5M2: at<unsigned char>(values, i) = toFp8(value, 2); break;
      case HIPIFY_INT32: at<int>(values, i) = rint(value); break;
      default: at<long long>(values, i) = rint(value);
    }
  }

  __device__ hipifyIndex placeIn(const hipifyMatrix &matrix, hipifyIndex batch, hipifyIndex row,
                                 hipifyIndex column) {
    return batch * matrix.batchStride + row * matrix.rowStride + column * matrix.columnStride;
  }

  __device__ hipifyValues valuesOf(const hipifyScalar &scalar) {
    if (scalar.onDevice.data) return scalar.onDevice;
    return {const_cast<double *>(scalar.bytes), scalar.onDevice.type};
  }
);
// clang-format on

// The size of one element, or 0 for a type that the kernels cannot read.
static inline size_t hipifyValueSize(int type) {
  switch (type) {
    case HIPIFY_E4M3:
    case HIPIFY_E5M2:
    case HIPIFY_INT8:
    case HIPIFY_UINT8: return 1;
    case HIPIFY_HALF:
    case HIPIFY_BFLOAT16: return 2;
    case HIPIFY_FLOAT:
    case HIPIFY_INT32: return 4;
    case HIPIFY_DOUBLE:
    case HIPIFY_INT64:
    case HIPIFY_COMPLEX_FLOAT: return 8;
    case HIPIFY_COMPLEX_DOUBLE: return 16;
    default: return 0;
  }
}

// What kernels compute in, so that they hold values of this type exactly.
static inline int hipifyRealFor(int type) {
  return type == HIPIFY_DOUBLE || type == HIPIFY_COMPLEX_DOUBLE || type == HIPIFY_INT32 ||
                 type == HIPIFY_INT64
             ? HIPIFY_DOUBLE
             : HIPIFY_FLOAT;
}

static inline hipifyValues hipifyValuesAt(const void *data, int type) {
  const hipifyValues values = {(void *)data, type};
  return values;
}

static inline hipifyValues hipifySkipValues(hipifyValues values, hipifyIndex count) {
  if (values.data)
    values.data = (char *)values.data + count * (hipifyIndex)hipifyValueSize(values.type);
  return values;
}

static inline hipifyMatrix hipifyRowMajor(hipifyValues values, hipifyIndex rows,
                                          hipifyIndex columns) {
  const hipifyMatrix matrix = {values, rows, columns, columns, 1, 0};
  return matrix;
}

static inline hipifyMatrix hipifyTransposed(hipifyMatrix m) {
  const hipifyMatrix transposed = {m.values,       m.columns,   m.rows,
                                   m.columnStride, m.rowStride, m.batchStride};
  return transposed;
}

static inline double hipifyHostNumber(const void *address, int type) {
  union {
    double asDouble;
    float asFloat;
    long long asInt64;
    int asInt32;
    unsigned short bits;
    signed char asInt8;
  } n = {0};
  memcpy(&n, address, hipifyValueSize(type));
  switch (type) {
    case HIPIFY_DOUBLE: return n.asDouble;
    case HIPIFY_INT64: return (double)n.asInt64;
    case HIPIFY_INT32:
    case HIPIFY_UINT8: return n.asInt32;
    case HIPIFY_INT8: return n.asInt8;
    case HIPIFY_BFLOAT16: n.asInt32 = (int)((unsigned)n.bits << 16); return n.asFloat;
    case HIPIFY_HALF: {
      // Moved into a float, the bits have a value that is 2^112 times too small.
      const unsigned bits = n.bits, isFinite = (bits & 0x7c00) != 0x7c00;
      n.asInt32 =
          (int)((bits & 0x8000) << 16 | (bits & 0x7fff) << 13 | (isFinite ? 0 : 0x7f800000));
      return n.asFloat * 5192296858534827628530496329220096.0;
    }
    default: return n.asFloat;
  }
}

static inline hipifyScalar hipifyScalarAt(const void *address, int type, int isOnDevice) {
  hipifyScalar scalar = {{isOnDevice ? (void *)address : NULL, type}, {0, 0}};
  if (!isOnDevice) memcpy(scalar.bytes, address, hipifyValueSize(type));
  return scalar;
}

#endif
