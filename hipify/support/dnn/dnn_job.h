// Runs our own kernels as part of a cuDNN call.
#ifndef HIPIFY_SUPPORT_DNN_JOB_H
#define HIPIFY_SUPPORT_DNN_JOB_H

#include "dnn_call.h"
#include "dnn_descriptors.h"
#include "own_arrays.h"

// For arguments that repeat what others say.
#define HIPIFY_DNN_UNUSED __attribute__((unused))

// Scratch memory serves as the workspace, but programs take a size of 0 for a failure.
enum { HIPIFY_DNN_NOMINAL_WORKSPACE = 256 };

static inline hipifyDnnStatus_t hipifyDnnGiveNominalWorkspace(size_t *bytes) {
  HIPIFY_DNN_GIVE(bytes, HIPIFY_DNN_NOMINAL_WORKSPACE);
  return bytes ? HIPIFY_DNN_STATUS_SUCCESS : HIPIFY_DNN_STATUS_BAD_PARAM;
}

// The kernels' name for a floating-point type, or -1 for any other type.
static inline int hipifyDnnValueType(hipifyDnnDataType_t type) {
  switch (type) {
    case HIPIFY_DNN_DATA_FLOAT: return HIPIFY_FLOAT;
    case HIPIFY_DNN_DATA_DOUBLE: return HIPIFY_DOUBLE;
    case HIPIFY_DNN_DATA_HALF: return HIPIFY_HALF;
    case HIPIFY_DNN_DATA_BFLOAT16: return HIPIFY_BFLOAT16;
    default: return -1;
  }
}

static inline hipifyArray hipifyDnnArray(hipifyDnnCall *call, miopenTensorDescriptor_t desc,
                                         const void *data) {
  const hipifyDnnView view = hipifyDnnTensor(call, desc, data);
  hipifyArray array = hipifyConstant(0);
  array.values = hipifyValuesAt(data, hipifyDnnValueType(hipifyDnnFromMiopenType(view.type)));
  if (array.values.type < 0) hipifyDnnRefuse(call, "the tensor is not of a floating-point type");
  array.rank = view.rank;
  for (int i = 0; i < view.rank; ++i)
    array.dims[i] = view.dims[i], array.strides[i] = view.strides[i];
  return array;
}

static inline hipifyDnnStatus_t hipifyDnnEndJob(hipifyDnnCall *call, hipifyJob *job) {
  hipifyDnnCheckHip(call, hipifyEndJob(job));
  return hipifyDnnEnd(call);
}

#endif
