// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// A cuBLASLt product on rocBLAS, with the epilogue as separate kernels.
#ifndef HIPIFY_SUPPORT_BLAS_LT_EPILOGUES_H
#define HIPIFY_SUPPORT_BLAS_LT_EPILOGUES_H

#include <vector>

#include "blas_lt_attributes.h"
#include "own_products.h"

// clang-format off
HIPIFY_ON_BOTH_SIDES(hipifyBlasLtMaskTypesText,
  // One bit for each element of packed, column-major values. The strides count bits.
  typedef struct {
    hipifyReal *values;
    unsigned char *bits;
    hipifyIndex rows, columns, columnStride, batchStride;
    int isWritten;
  } hipifyBlasLtMask;
);

HIPIFY_KERNEL_TEXT(hipifyBlasLtMaskKernelsText,
  __device__ void maskByte(const hipifyBlasLtMask &m, hipifyIndex i) {
    const hipifyIndex bytes = (m.rows + 7) / 8, first = i % bytes * 8, line = i / bytes;
    unsigned char &byte = m.bits[(line / m.columns * m.batchStride + line % m.columns * m.columnStride + first) / 8];
    real *values = m.values + line * m.rows + first;
    if (m.isWritten) byte = 0;
    for (int bit = 0; bit < 8 && first + bit < m.rows; ++bit) {
      if (m.isWritten) byte |= (values[bit] > 0) << bit;
      else if (!(byte >> bit & 1)) values[bit] = 0;
    }
  }
  FOR_EACH(maskByte, hipifyBlasLtMask)
);
// clang-format on

HIPIFY_DEFINE_KERNELS(hipifyBlasLtMaskKernels, hipifyBlasLtMaskTypesText,
                      hipifyBlasLtMaskKernelsText)

class hipifyBlasLtProduct {
 public:
  hipifyBlasLtProduct(hipifyBlasLtMatmulDesc_t product, hipifyBlasLtMatrixLayout_t aLayout,
                      hipifyBlasLtMatrixLayout_t bLayout, hipifyBlasLtMatrixLayout_t cLayout,
                      hipifyBlasLtMatrixLayout_t dLayout)
      : desc(*product),
        a(matrixOf(*aLayout, desc.valueOr(HIPBLASLT_MATMUL_DESC_TRANSA, HIPBLAS_OP_N))),
        b(matrixOf(*bLayout, desc.valueOr(HIPBLASLT_MATMUL_DESC_TRANSB, HIPBLAS_OP_N))),
        c(matrixOf(*cLayout)),
        d(matrixOf(*dLayout)),
        batches(dLayout->valueOr(HIPBLASLT_MATRIX_LAYOUT_BATCH_COUNT, 1)),
        epilogue(desc.valueOr(HIPBLASLT_MATMUL_DESC_EPILOGUE, 1)),
        scaleType(desc.valueOr(HIPIFY_BLASLT_MATMUL_DESC_SCALE_TYPE, 0)),
        pointerMode(desc.valueOr(HIPBLASLT_MATMUL_DESC_POINTER_MODE, HIPBLASLT_POINTER_MODE_HOST)) {
    int operand = 0;
    for (const auto layout : {aLayout, bLayout, cLayout, dLayout}) {
      isPointerArray[operand] = layout->valueOr(HIPIFY_BLASLT_MATRIX_LAYOUT_BATCH_MODE, 0) ==
                                HIPIFY_BLASLT_BATCH_MODE_POINTER_ARRAY;
      hasPointerArrays |= isPointerArray[operand++];
      layoutsSuitHipblasLt &= layout->suitsHipblasLt && !isByRows(*layout);
    }
  }

  // For ReLU, hipBLASLt's auxiliary matrix holds values where cuBLASLt's holds bits.
  bool suitsHipblasLt() const {
    return desc.suitsHipblasLt && layoutsSuitHipblasLt && !hasPointerArrays && !usesMask() &&
           pointerMode == HIPBLASLT_POINTER_MODE_HOST;
  }

  hipblasStatus_t check() const {
    if (a.rows != d.rows || b.columns != d.columns || a.columns != b.rows || c.rows != d.rows ||
        c.columns != d.columns)
      return HIPBLAS_STATUS_INVALID_VALUE;
    for (const int type : {a.values.type, b.values.type, c.values.type, d.values.type, scaleType})
      if (!hipifyValueSize(type) || type == HIPIFY_COMPLEX_FLOAT || type == HIPIFY_COMPLEX_DOUBLE)
        return HIPBLAS_STATUS_NOT_SUPPORTED;
    for (const int attribute : {A_SCALE_MODE, B_SCALE_MODE})
      if (scaleMode(attribute) != ONE_SCALE && scaleMode(attribute) != SCALE_FOR_EACH_LINE)
        return HIPBLAS_STATUS_NOT_SUPPORTED;
    if (has(AUXILIARY) && isFp8(a)) return HIPBLAS_STATUS_NOT_SUPPORTED;
    if (hasPointerArrays && (has(AUXILIARY | OUTPUT_SUMS | A_SUMS | B_SUMS) ||
                             pointer(HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER)))
      return HIPBLAS_STATUS_NOT_SUPPORTED;
    return HIPBLAS_STATUS_SUCCESS;
  }

  hipblasStatus_t run(const void *alpha, const void *aData, const void *bData, const void *beta,
                      const void *cData, void *dData, hipStream_t stream) {
    if (const hipblasStatus_t status = check()) return status;
    if (!alpha || !beta || !dData ||
        (has(BIAS | OUTPUT_SUMS | A_SUMS | B_SUMS) &&
         !pointer(HIPBLASLT_MATMUL_DESC_BIAS_POINTER)) ||
        (has(AUXILIARY) && !pointer(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER)))
      return HIPBLAS_STATUS_INVALID_VALUE;
    a.values.data = const_cast<void *>(aData);
    b.values.data = const_cast<void *>(bData);
    c.values.data = const_cast<void *>(cData);
    d.values.data = dData;
    job = hipifyBeginJob(stream, hipifyRealFor(scaleType));
    if (hasPointerArrays) runOneByOne(alpha, beta);
    else runBatch(alpha, beta);
    return hipifyEndJob(&job) ? HIPBLAS_STATUS_EXECUTION_FAILED : HIPBLAS_STATUS_SUCCESS;
  }

 private:
  // The bits of an epilogue's number.
  enum {
    RELU = 2,
    BIAS = 4,
    RELU_GRADIENT = 8,
    OUTPUT_SUMS = 16,
    GELU = 32,
    GELU_GRADIENT = 64,
    AUXILIARY = 128,
    A_SUMS = 256,
    B_SUMS = 512
  };

  // hipBLASLt has these numbers since ROCm 7.
  enum { A_SCALE_MODE = 31, B_SCALE_MODE = 32, ONE_SCALE = 0, SCALE_FOR_EACH_LINE = 3 };

  const hipifyBlasLtMatmulDescOpaque_t &desc;
  hipifyMatrix a, b, c, d;
  int batches, epilogue, scaleType;
  hipblasLtPointerMode_t pointerMode;
  bool layoutsSuitHipblasLt = true, hasPointerArrays = false, isPointerArray[4];
  hipifyJob job = {};

  static bool isByRows(const hipifyBlasLtAttributes &layout) {
    return layout.valueOr(HIPBLASLT_MATRIX_LAYOUT_ORDER, HIPBLASLT_ORDER_COL) ==
           HIPBLASLT_ORDER_ROW;
  }

  static hipifyMatrix matrixOf(const hipifyBlasLtAttributes &layout,
                               hipblasOperation_t operation = HIPBLAS_OP_N) {
    const auto number = [&](int attribute) { return layout.valueOr(attribute, hipifyIndex{0}); };
    const hipifyIndex leading = number(HIPBLASLT_MATRIX_LAYOUT_LD);
    const hipifyMatrix m = {{nullptr, layout.valueOr(HIPBLASLT_MATRIX_LAYOUT_TYPE, 0)},
                            number(HIPBLASLT_MATRIX_LAYOUT_ROWS),
                            number(HIPBLASLT_MATRIX_LAYOUT_COLS),
                            isByRows(layout) ? leading : 1,
                            isByRows(layout) ? 1 : leading,
                            number(HIPBLASLT_MATRIX_LAYOUT_STRIDED_BATCH_OFFSET)};
    return operation == HIPBLAS_OP_N ? m : hipifyTransposed(m);
  }

  bool has(int bits) const { return epilogue & bits; }
  bool usesMask() const { return has(AUXILIARY) && has(RELU | RELU_GRADIENT); }
  void *pointer(int attribute) const { return desc.valueOr<void *>(attribute, nullptr); }
  hipifyArray byColumn(hipifyMatrix m) const { return hipifyArrayOf(hipifyTransposed(m), batches); }

  static bool isFp8(const hipifyMatrix &m) {
    return m.values.type == HIPIFY_E4M3 || m.values.type == HIPIFY_E5M2;
  }

  int defaultBiasType() const {
    if (!isFp8(a)) return d.values.type;
    return isFp8(d)                        ? c.values.type
           : d.values.type == HIPIFY_FLOAT ? int{HIPIFY_BFLOAT16}
                                           : d.values.type;
  }

  hipifyArray bias(hipifyIndex length) const {
    const int type = desc.valueOr(HIPBLASLT_MATMUL_DESC_BIAS_DATA_TYPE,
                                  d.values.type == HIPIFY_INT8 ? scaleType : defaultBiasType());
    return hipifyRows({pointer(HIPBLASLT_MATMUL_DESC_BIAS_POINTER), type}, 1, length);
  }

  hipifyArray scalar(const void *address, bool isOnDevice, hipifyIndex count) const {
    if (isOnDevice) return hipifyRows(hipifyValuesAt(address, scaleType), 1, count);
    return hipifyConstant(hipifyHostNumber(address, scaleType));
  }

  void runBatch(const void *alpha, const void *beta) {
    const hipifyJobMemory *mark = job.memory;
    const hipifyIndex size = d.rows * d.columns;
    const hipifyMatrix sum = {
        hipifyJobScratch(&job, job.real, batches * size), d.rows, d.columns, 1, d.rows, size};
    hipifyMultiply(&job, batches, 1, a, b, 0, sum);
    applyScale(byColumn(sum), HIPBLASLT_MATMUL_DESC_A_SCALE_POINTER, 1,
               scaleMode(A_SCALE_MODE) ? d.rows : 1);
    applyScale(byColumn(sum), HIPBLASLT_MATMUL_DESC_B_SCALE_POINTER,
               scaleMode(B_SCALE_MODE) ? d.columns : 1, 1);
    scale(alpha, beta, byColumn(sum));
    finish(byColumn(sum));
    hipifyReleaseScratch(&job, mark);
  }

  // The arrays of pointers are in device memory, so this waits for the stream.
  void runOneByOne(const void *alpha, const void *beta) {
    hipifyMatrix *const matrices[] = {&a, &b, &c, &d};
    std::vector<void *> addresses[4];
    for (int operand = 0; operand < 4; ++operand) {
      const hipifyMatrix &m = *matrices[operand];
      for (int i = 0; i < batches; ++i)
        addresses[operand].push_back(hipifySkipValues(m.values, i * m.batchStride).data);
      if (isPointerArray[operand] && m.values.data)
        HIPIFY_JOB_STEP(
            &job, hipMemcpyWithStream(addresses[operand].data(), m.values.data,
                                      batches * sizeof(void *), hipMemcpyDefault, job.stream));
    }
    batches = 1;
    for (size_t i = 0; i < addresses[0].size(); ++i) {
      for (int operand = 0; operand < 4; ++operand)
        matrices[operand]->values.data = addresses[operand][i];
      runBatch(alpha, beta);
    }
  }

  int scaleMode(int attribute) const { return desc.valueOr<int>(attribute, ONE_SCALE); }

  void applyScale(const hipifyArray &values, int attribute, hipifyIndex columns, hipifyIndex rows) {
    if (void *factors = pointer(attribute))
      hipifyCombine(&job, HIPIFY_MULTIPLY, values, values,
                    hipifyRows({factors, HIPIFY_FLOAT}, columns, rows));
  }

  hipifyArray scaledC() {
    if (!c.values.data || !pointer(HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER)) return byColumn(c);
    const hipifyArray scaled = hipifyScratchLike(&job, byColumn(c), job.real);
    hipifyCopy(&job, scaled, byColumn(c));
    applyScale(scaled, HIPBLASLT_MATMUL_DESC_C_SCALE_POINTER, 1, 1);
    return scaled;
  }

  void scale(const void *alpha, const void *beta, const hipifyArray &sum) {
    const bool isOnDevice = pointerMode == HIPBLASLT_POINTER_MODE_DEVICE,
               isOnHost = pointerMode == HIPBLASLT_POINTER_MODE_HOST;
    const hipifyArray first = scalar(alpha, !isOnHost, isOnDevice ? 1 : d.rows),
                      second = scalar(beta, isOnDevice, 1);
    // With a beta of zero, C need not even be there.
    const hipifyArray addend = !isOnDevice && second.constant == 0 ? sum : scaledC();
    if (!isOnHost) hipifyCombine(&job, HIPIFY_MULTIPLY, sum, sum, first);
    if (isOnDevice) hipifyMap(&job, {HIPIFY_MULTIPLY_ADD, {}}, sum, addend, second, sum);
    else if (!isOnHost || first.constant != 1 || second.constant != 0)
      hipifyBlend(&job, sum, isOnHost ? first.constant : 1, sum, second.constant, addend);
  }

  void finish(const hipifyArray &sum) {
    const hipifyMatrix auxiliary = {
        {pointer(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_POINTER), d.values.type},
        d.rows,
        d.columns,
        1,
        desc.valueOr(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_LD, d.rows),
        desc.valueOr(HIPBLASLT_MATMUL_DESC_EPILOGUE_AUX_BATCH_STRIDE, hipifyIndex{0})};
    const hipifyBlasLtMask mask = {sum.values.data,
                                   static_cast<unsigned char *>(auxiliary.values.data),
                                   d.rows,
                                   d.columns,
                                   auxiliary.columnStride,
                                   auxiliary.batchStride,
                                   has(RELU)};
    if (has(BIAS)) hipifyCombine(&job, HIPIFY_ADD, sum, sum, bias(d.rows));
    if (usesMask())
      hipifyRunEach(&job, hipifyBlasLtMaskKernels(), "maskByte", &mask,
                    batches * d.columns * ((d.rows + 7) / 8));
    if (has(GELU) && has(AUXILIARY)) hipifyCopy(&job, byColumn(auxiliary), sum);
    if (has(GELU_GRADIENT))
      hipifyCombine(&job, HIPIFY_TANH_GELU_GRADIENT, sum, sum, byColumn(auxiliary));
    if (has(OUTPUT_SUMS)) hipifyReduce(&job, HIPIFY_SUM, bias(d.rows), sum);
    if (has(A_SUMS)) hipifyReduce(&job, HIPIFY_SUM, bias(d.rows), byColumn(a));
    if (has(B_SUMS)) hipifyReduce(&job, HIPIFY_SUM, bias(d.columns), hipifyArrayOf(b, batches));
    activateAndStore(sum);
  }

  // The largest magnitude is that of the result before it is scaled.
  void activateAndStore(const hipifyArray &sum) {
    const hipifyFunction activation = has(GELU)   ? HIPIFY_TANH_GELU
                                      : has(RELU) ? HIPIFY_RELU
                                                  : HIPIFY_COPY;
    void *largest = pointer(HIPBLASLT_MATMUL_DESC_AMAX_D_POINTER);
    if (!largest && !pointer(HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER))
      return hipifyCombine(&job, activation, byColumn(d), sum, hipifyConstant(0));
    hipifyCombine(&job, activation, sum, sum, hipifyConstant(0));
    if (largest)
      hipifyReduce(&job, HIPIFY_LARGEST_MAGNITUDE, hipifyRows({largest, HIPIFY_FLOAT}, 1, 1), sum);
    applyScale(sum, HIPBLASLT_MATMUL_DESC_D_SCALE_POINTER, 1, 1);
    hipifyCopy(&job, byColumn(d), sum);
  }
};

#endif
