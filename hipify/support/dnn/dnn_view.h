// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// A tensor as plain data, and the arithmetic of its layout. Nothing here touches the device.
#ifndef HIPIFY_SUPPORT_DNN_VIEW_H
#define HIPIFY_SUPPORT_DNN_VIEW_H

#include "dnn_common.h"

// Dimensions are in N, C, D, H, W order whatever the layout. Strides count elements.
typedef struct {
  miopenDataType_t type;
  int rank;
  int dims[HIPIFY_DNN_DIM_MAX];
  int strides[HIPIFY_DNN_DIM_MAX];
  void *data;
} hipifyDnnView;

// The axes of a tensor from the outermost in memory to the innermost.
typedef struct {
  int axes[HIPIFY_DNN_DIM_MAX];
} hipifyDnnOrder;

static inline size_t hipifyDnnElementSize(miopenDataType_t type) {
  switch (type) {
    case miopenInt8: return 1;
    case miopenHalf:
    case miopenBFloat16: return 2;
    case miopenDouble:
    case miopenInt64: return 8;
    default: return 4;
  }
}

// The product of the dimensions from `axis` on.
static inline size_t hipifyDnnCountFrom(const hipifyDnnView *view, int axis) {
  size_t count = 1;
  for (; axis < view->rank; ++axis) count *= (size_t)view->dims[axis];
  return count;
}

static inline size_t hipifyDnnCount(const hipifyDnnView *view) {
  return hipifyDnnCountFrom(view, 0);
}

static inline size_t hipifyDnnPackedBytes(const hipifyDnnView *view) {
  return hipifyDnnCount(view) * hipifyDnnElementSize(view->type);
}

static inline hipifyDnnOrder hipifyDnnChannelsFirst(void) {
  hipifyDnnOrder order;
  for (int i = 0; i < HIPIFY_DNN_DIM_MAX; ++i) order.axes[i] = i;
  return order;
}

static inline hipifyDnnOrder hipifyDnnChannelsLast(int rank) {
  hipifyDnnOrder order = hipifyDnnChannelsFirst();
  for (int i = 1; i < rank; ++i) order.axes[i] = i + 1 < rank ? i + 1 : 1;
  return order;
}

static inline hipifyDnnOrder hipifyDnnOrderOf(const hipifyDnnView *view) {
  hipifyDnnOrder order = hipifyDnnChannelsFirst();
  for (int axis = 1; axis < view->rank; ++axis) {
    int place = axis;
    for (; place > 0 && view->strides[order.axes[place - 1]] < view->strides[axis]; --place)
      order.axes[place] = order.axes[place - 1];
    order.axes[place] = axis;
  }
  return order;
}

// The same shape and memory, with the strides of a gapless layout in `order`.
static inline hipifyDnnView hipifyDnnPacked(hipifyDnnView view, hipifyDnnOrder order) {
  size_t stride = 1;
  for (int i = view.rank - 1; i >= 0; --i) {
    view.strides[order.axes[i]] = (int)stride;
    stride *= (size_t)view.dims[order.axes[i]];
  }
  return view;
}

static inline bool hipifyDnnIsPacked(const hipifyDnnView *view, hipifyDnnOrder order) {
  const hipifyDnnView packed = hipifyDnnPacked(*view, order);
  for (int i = 0; i < view->rank; ++i)
    if (view->dims[i] > 1 && view->strides[i] != packed.strides[i]) return false;
  return true;
}

static inline bool hipifyDnnIsChannelsLast(const hipifyDnnView *view) {
  return hipifyDnnIsPacked(view, hipifyDnnChannelsLast(view->rank)) &&
         !hipifyDnnIsPacked(view, hipifyDnnChannelsFirst());
}

// Appends dimensions of size 1 until the view has at least `rank`.
static inline hipifyDnnView hipifyDnnWithRank(hipifyDnnView view, int rank) {
  for (; view.rank < rank; ++view.rank) view.dims[view.rank] = view.strides[view.rank] = 1;
  return view;
}

// The memory of a packed view, read as another NCHW shape.
static inline hipifyDnnView hipifyDnnReshaped(hipifyDnnView view, size_t n, size_t c, size_t h,
                                              size_t w) {
  view.rank = 4;
  view.dims[0] = (int)n;
  view.dims[1] = (int)c;
  view.dims[2] = (int)h;
  view.dims[3] = (int)w;
  return hipifyDnnPacked(view, hipifyDnnChannelsFirst());
}

static inline hipifyDnnView hipifyDnnFlat(hipifyDnnView view) {
  return hipifyDnnReshaped(view, 1, 1, 1, hipifyDnnCount(&view));
}

// A packed NCHW or NCDHW view with its outer spatial dimensions merged, for MIOpen's 4-D kernels.
static inline hipifyDnnView hipifyDnnAs4d(hipifyDnnView view) {
  const size_t width = (size_t)view.dims[view.rank - 1];
  return hipifyDnnReshaped(view, (size_t)view.dims[0], (size_t)view.dims[1],
                           hipifyDnnCountFrom(&view, 2) / width, width);
}

// Whether each dimension of `small` equals that of `full`, or is 1.
static inline bool hipifyDnnBroadcasts(const hipifyDnnView *small, const hipifyDnnView *full) {
  const hipifyDnnView a = hipifyDnnWithRank(*small, HIPIFY_DNN_DIM_MAX);
  const hipifyDnnView b = hipifyDnnWithRank(*full, HIPIFY_DNN_DIM_MAX);
  for (int i = 0; i < HIPIFY_DNN_DIM_MAX; ++i)
    if (a.dims[i] != 1 && a.dims[i] != b.dims[i]) return false;
  return true;
}

static inline bool hipifyDnnSameShape(const hipifyDnnView *a, const hipifyDnnView *b) {
  return hipifyDnnBroadcasts(a, b) && hipifyDnnBroadcasts(b, a);
}

// Rewrites two views in the fewest dimensions, in the memory order of `full`, so that the same
// elements still correspond. `other` has the shape of `full`, or broadcasts to it.
static inline void hipifyDnnCollapse(hipifyDnnView *full, hipifyDnnView *other) {
  const hipifyDnnView a = *full, b = hipifyDnnWithRank(*other, full->rank);
  const hipifyDnnOrder order = hipifyDnnOrderOf(&a);
  int rank = 0;
  for (int i = 0; i < a.rank; ++i) {
    const int axis = order.axes[i], last = rank - 1;
    if (a.dims[axis] == 1) continue;
    const bool merges =
        rank > 0 && full->strides[last] == (int64_t)a.strides[axis] * a.dims[axis] &&
        (other->dims[last] == 1) == (b.dims[axis] == 1) &&
        (b.dims[axis] == 1 || other->strides[last] == (int64_t)b.strides[axis] * b.dims[axis]);
    if (!merges) {
      full->dims[rank] = other->dims[rank] = 1;
      ++rank;
    }
    full->dims[rank - 1] *= a.dims[axis];
    other->dims[rank - 1] *= b.dims[axis];
    full->strides[rank - 1] = a.strides[axis];
    other->strides[rank - 1] = b.strides[axis];
  }
  full->rank = other->rank = rank;
  *full = hipifyDnnWithRank(*full, 1);
  *other = hipifyDnnWithRank(*other, 1);
}

// The part of a view at one index of its first dimension.
static inline hipifyDnnView hipifyDnnSlice(hipifyDnnView view, int index) {
  view.data =
      (char *)view.data + (size_t)index * (size_t)view.strides[0] * hipifyDnnElementSize(view.type);
  view.dims[0] = 1;
  return view;
}

// MIOpen cannot set a descriptor to rank 0, so one element with this stride stands for it.
enum { HIPIFY_DNN_EMPTY_STRIDE = INT32_MAX };

// Reads a tensor descriptor. The rank is 0 if it is null or has not been set.
static inline hipifyDnnView hipifyDnnViewOf(miopenTensorDescriptor_t desc) {
  hipifyDnnView view;
  int rank = 0;
  memset(&view, 0, sizeof view);
  if (desc && miopenGetTensorDescriptorSize(desc, &rank) == miopenStatusSuccess &&
      rank <= HIPIFY_DNN_DIM_MAX &&
      miopenGetTensorDescriptor(desc, &view.type, view.dims, view.strides) == miopenStatusSuccess)
    view.rank = rank;
  if (view.rank == 1 && view.strides[0] == HIPIFY_DNN_EMPTY_STRIDE) view.rank = 0;
  return view;
}

#endif
