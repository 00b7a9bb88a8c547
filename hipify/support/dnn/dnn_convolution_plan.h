// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Choosing MIOpen's kernel for a convolution.
//
// MIOpen wants a search before it convolves, and cuDNN programs need not make one. So the first use
// of a shape on a device searches, in scratch memory, and the whole process remembers the winner.
// MIOpen's immediate mode can then run it on any handle.
#ifndef HIPIFY_SUPPORT_DNN_CONVOLUTION_PLAN_H
#define HIPIFY_SUPPORT_DNN_CONVOLUTION_PLAN_H

#include "dnn_convolution_descriptor.h"
#include "dnn_job.h"

// Define this as 0 to run MIOpen's fastest kernel even where cuDNN promises reproducible results.
#ifndef HIPIFY_DNN_REPRODUCIBLE
#define HIPIFY_DNN_REPRODUCIBLE 1
#endif

typedef enum {
  HIPIFY_DNN_FORWARD,
  HIPIFY_DNN_BACKWARD_DATA,
  HIPIFY_DNN_BACKWARD_FILTER
} hipifyDnnDirection;

// Everything that the choice depends on. It is compared as bytes.
typedef struct {
  int device, direction, type, channelsLast;
  int xDims[5], wDims[5];
  hipifyDnnGeometry geometry;
} hipifyDnnPlanKey;

typedef struct {
  miopenConvSolution_t fastest, reproducible;
} hipifyDnnPlan;

typedef struct hipifyDnnPlanEntry {
  struct hipifyDnnPlanEntry *next;
  hipifyDnnPlanKey key;
  hipifyDnnPlan plan;
} hipifyDnnPlanEntry;

enum { HIPIFY_DNN_PLAN_BUCKETS = 251 };
HIPIFY_DNN_SHARED pthread_mutex_t hipifyDnnSearchLock = PTHREAD_MUTEX_INITIALIZER;
HIPIFY_DNN_SHARED hipifyDnnPlanEntry *hipifyDnnPlans[HIPIFY_DNN_PLAN_BUCKETS];

// One convolution. In the backward directions, x, w and y stand for their gradients as needed.
typedef struct {
  hipifyDnnDirection direction;
  hipifyDnnGeometry geometry;
  bool mirrored, channelsLast;
  hipifyDnnView x, w, y;                         // as the program laid them out
  hipifyDnnOrder order;                          // the layout in which the kernel sees all three
  miopenDataType_t type;                         // and their type there
  miopenTensorDescriptor_t xDesc, wDesc, yDesc;  // in that layout
} hipifyDnnProblem;

static inline miopenTensorDescriptor_t hipifyDnnDescribeOperand(hipifyDnnCall *call,
                                                                const hipifyDnnProblem *problem,
                                                                hipifyDnnView view) {
  const bool channelsLast = problem->channelsLast;
  const miopenTensorLayout_t planar = channelsLast ? miopenTensorNHWC : miopenTensorNCHW;
  const miopenTensorLayout_t solid = channelsLast ? miopenTensorNDHWC : miopenTensorNCDHW;
  const miopenTensorDescriptor_t desc = hipifyDnnBlankDescriptor(call);
  HIPIFY_DNN_MIOPEN(
      call, miopenSetNdTensorDescriptorWithLayout(
                desc, problem->type, view.rank == 4 ? planar : solid, view.dims, view.rank));
  return desc;
}

static inline void hipifyDnnCheckProblem(hipifyDnnCall *call, const hipifyDnnProblem *problem) {
  hipifyDnnView expected = problem->x;
  hipifyDnnRequire(
      call, hipifyDnnConvolvedShape(&problem->geometry, &problem->x, &problem->w, expected.dims),
      "the input, the filter and the convolution descriptor do not suit each other");
  hipifyDnnRequire(call,
                   problem->y.rank == expected.rank && hipifyDnnSameShape(&problem->y, &expected),
                   "the output has the wrong shape");
}

// MIOpen takes one type for all three tensors, and rounds its result to that type before alpha can
// bring it into range. Sums of integers are exact as doubles.
static inline miopenDataType_t hipifyDnnWorkingType(const hipifyDnnProblem *problem, double alpha) {
  const miopenDataType_t type = problem->x.type;
  if (type == miopenInt8 || hipifyDnnRealFor(problem->x) == HIPIFY_DOUBLE) return miopenDouble;
  const bool isMixed = problem->w.type != type || problem->y.type != type;
  return isMixed || (type == miopenHalf && alpha != 1) ? miopenFloat : type;
}

// MIOpen has no kernels for doubles.
static inline bool hipifyDnnIsDirect(const hipifyDnnProblem *problem) {
  return problem->type == miopenDouble;
}

static inline hipifyDnnProblem hipifyDnnInLayout(hipifyDnnCall *call, hipifyDnnProblem problem,
                                                 bool channelsLast) {
  problem.channelsLast = channelsLast;
  problem.order = channelsLast ? hipifyDnnChannelsLast(problem.x.rank) : hipifyDnnChannelsFirst();
  problem.xDesc = hipifyDnnDescribeOperand(call, &problem, problem.x);
  problem.wDesc = hipifyDnnDescribeOperand(call, &problem, problem.w);
  problem.yDesc = hipifyDnnDescribeOperand(call, &problem, problem.y);
  return problem;
}

// In the program's own layout. Queries pass no alpha.
static inline hipifyDnnProblem hipifyDnnPose(hipifyDnnCall *call, hipifyDnnDirection direction,
                                             miopenTensorDescriptor_t xDesc,
                                             hipifyDnnFilterDescriptor_t wDesc,
                                             hipifyDnnConvolutionDescriptor_t desc,
                                             miopenTensorDescriptor_t yDesc, const void *alpha) {
  hipifyDnnProblem problem;
  memset(&problem, 0, sizeof problem);
  hipifyDnnRequire(call, wDesc && desc, "the filter or convolution descriptor is null");
  if (call->status) return problem;
  problem.direction = direction;
  problem.geometry = desc->geometry;
  if (problem.geometry.rank == 1) problem.geometry.rank = 2;
  problem.x = hipifyDnnShape(call, xDesc);
  problem.w = hipifyDnnWithRank(wDesc->view, 4);
  problem.y = hipifyDnnShape(call, yDesc);
  hipifyDnnCheckProblem(call, &problem);
  problem.mirrored = desc->mode == HIPIFY_DNN_CONVOLUTION && hipifyDnnCountFrom(&problem.w, 2) > 1;
  problem.type =
      hipifyDnnWorkingType(&problem, alpha ? hipifyDnnScalar(call, alpha, problem.x.type) : 1);
  const bool channelsLast =
      hipifyDnnIsChannelsLast(&problem.x) || hipifyDnnIsChannelsLast(&problem.y);
  return hipifyDnnInLayout(call, problem, channelsLast && !hipifyDnnIsDirect(&problem));
}

// What MIOpen calls a convolution is cuDNN's cross-correlation.
static inline miopenConvolutionDescriptor_t hipifyDnnNewConvolution(hipifyDnnCall *call,
                                                                    hipifyDnnGeometry geometry,
                                                                    bool reproducible) {
  miopenConvolutionDescriptor_t desc = NULL;
  HIPIFY_DNN_MIOPEN(call, miopenCreateConvolutionDescriptor(&desc));
  HIPIFY_DNN_MIOPEN(call, miopenInitConvolutionNdDescriptor(desc, geometry.rank, geometry.padding,
                                                            geometry.stride, geometry.dilation,
                                                            miopenConvolution));
  HIPIFY_DNN_MIOPEN(call, miopenSetConvolutionGroupCount(desc, geometry.groups));
  HIPIFY_DNN_MIOPEN(call, miopenSetConvolutionAttribute(
                              desc, MIOPEN_CONVOLUTION_ATTRIB_DETERMINISTIC, reproducible));
  return desc;
}

// The three directions of each MIOpen call differ only in which tensors are read and written.
typedef struct {
  miopenTensorDescriptor_t firstDesc, secondDesc, resultDesc;
  void *first, *second, *result;
} hipifyDnnOperands;

static inline hipifyDnnOperands hipifyDnnArrange(const hipifyDnnProblem *p, void *x, void *w,
                                                 void *y) {
  const hipifyDnnOperands byDirection[] = {{p->wDesc, p->xDesc, p->yDesc, w, x, y},
                                           {p->yDesc, p->wDesc, p->xDesc, y, w, x},
                                           {p->yDesc, p->xDesc, p->wDesc, y, x, w}};
  return byDirection[p->direction];
}

#define HIPIFY_DNN_IN_DIRECTION(problem, suffix)                                              \
  ((problem)->direction == HIPIFY_DNN_FORWARD         ? miopenConvolutionForward##suffix      \
   : (problem)->direction == HIPIFY_DNN_BACKWARD_DATA ? miopenConvolutionBackwardData##suffix \
                                                      : miopenConvolutionBackwardWeights##suffix)

static inline void *hipifyDnnZeros(hipifyDnnCall *call, hipifyDnnView like, miopenDataType_t type) {
  like.type = type;
  const hipifyDnnView zeros = hipifyDnnScratchLike(call, like, hipifyDnnChannelsFirst());
  hipifyDnnClear(call, zeros);
  return zeros.data;
}

// Has MIOpen time its kernels and record the ranking. It gives up if one of them does not compile,
// and its estimate then serves.
static inline void hipifyDnnSearch(const hipifyDnnCall *outer, const hipifyDnnProblem *problem) {
  hipifyDnnCall search = hipifyDnnBegin(outer->handle, outer->function), *call = &search;
  const hipifyDnnOperands o =
      hipifyDnnArrange(problem, hipifyDnnZeros(call, problem->x, problem->type),
                       hipifyDnnZeros(call, problem->w, problem->type),
                       hipifyDnnZeros(call, problem->y, problem->type));
  const miopenConvolutionDescriptor_t desc =
      hipifyDnnNewConvolution(call, problem->geometry, false);
  miopenConvAlgoPerf_t best;
  size_t bytes = 0;
  int found = 0;
  HIPIFY_DNN_MIOPEN(call, HIPIFY_DNN_IN_DIRECTION(problem, GetWorkSpaceSize)(
                              call->handle, o.firstDesc, o.secondDesc, desc, o.resultDesc, &bytes));
  void *workspace = hipifyDnnScratch(call, bytes);
  if (problem->direction == HIPIFY_DNN_FORWARD)  // The one call that takes x before w.
    HIPIFY_DNN_MIOPEN(call, miopenFindConvolutionForwardAlgorithm(
                                call->handle, o.secondDesc, o.second, o.firstDesc, o.first, desc,
                                o.resultDesc, o.result, 1, &found, &best, workspace, bytes, false));
  else
    HIPIFY_DNN_MIOPEN(call, (problem->direction == HIPIFY_DNN_BACKWARD_DATA
                                 ? miopenFindConvolutionBackwardDataAlgorithm
                                 : miopenFindConvolutionBackwardWeightsAlgorithm)(
                                call->handle, o.firstDesc, o.first, o.secondDesc, o.second, desc,
                                o.resultDesc, o.result, 1, &found, &best, workspace, bytes, false));
  if (desc) miopenDestroyConvolutionDescriptor(desc);
  hipifyDnnEnd(call);
}

// The best kernel in MIOpen's ranking, or in its estimate if there has been no search. A build of
// MIOpen may rank kernels whose source it lacks, as Debian's does, so one that is to run must
// first compile.
static inline miopenConvSolution_t hipifyDnnBestSolution(hipifyDnnCall *call,
                                                         const hipifyDnnProblem *problem,
                                                         bool reproducible, bool mustCompile) {
  enum { MOST_SOLUTIONS = 32 };
  const hipifyDnnOperands o = hipifyDnnArrange(problem, NULL, NULL, NULL);
  const miopenConvolutionDescriptor_t desc =
      hipifyDnnNewConvolution(call, problem->geometry, reproducible);
  miopenConvSolution_t ranking[MOST_SOLUTIONS + 1];
  size_t found = 0, best = 0;
  memset(ranking, 0, sizeof ranking);
  HIPIFY_DNN_MIOPEN(call, HIPIFY_DNN_IN_DIRECTION(problem, GetSolution)(
                              call->handle, o.firstDesc, o.secondDesc, desc, o.resultDesc,
                              MOST_SOLUTIONS, &found, ranking));
  while (mustCompile && best < found &&
         HIPIFY_DNN_IN_DIRECTION(problem, CompileSolution)(
             call->handle, o.firstDesc, o.secondDesc, desc, o.resultDesc,
             ranking[best].solution_id) != miopenStatusSuccess)
    ++best;
  if (best == found) hipifyDnnRefuse(call, "MIOpen has no kernel for this convolution");
  if (desc) miopenDestroyConvolutionDescriptor(desc);
  return ranking[best];
}

static inline hipifyDnnPlan hipifyDnnRankedPlan(hipifyDnnCall *call,
                                                const hipifyDnnProblem *problem, bool mustCompile) {
  hipifyDnnPlan plan;
  plan.fastest = hipifyDnnBestSolution(call, problem, false, mustCompile);
  plan.reproducible = hipifyDnnBestSolution(call, problem, true, mustCompile);
  return plan;
}

static inline hipifyDnnPlanKey hipifyDnnKeyOf(hipifyDnnCall *call,
                                              const hipifyDnnProblem *problem) {
  hipifyDnnPlanKey key;
  memset(&key, 0, sizeof key);
  HIPIFY_DNN_HIP(call, hipGetDevice(&key.device));
  key.direction = problem->direction;
  key.type = problem->type;
  key.channelsLast = problem->channelsLast;
  key.geometry = problem->geometry;
  hipifyDnnGiveArray(key.xDims, 5, problem->x.dims, problem->x.rank);
  hipifyDnnGiveArray(key.wDims, 5, problem->w.dims, problem->w.rank);
  return key;
}

static inline hipifyDnnPlanEntry **hipifyDnnBucketOf(const hipifyDnnPlanKey *key) {
  size_t hash = 0;
  for (size_t i = 0; i < sizeof *key; ++i) hash = hash * 31 + ((const unsigned char *)key)[i];
  return &hipifyDnnPlans[hash % HIPIFY_DNN_PLAN_BUCKETS];
}

// Entries never change once published, so readers take no lock and no search delays them.
static inline const hipifyDnnPlanEntry *hipifyDnnRecall(const hipifyDnnPlanKey *key) {
  const hipifyDnnPlanEntry *entry = __atomic_load_n(hipifyDnnBucketOf(key), __ATOMIC_ACQUIRE);
  while (entry && memcmp(&entry->key, key, sizeof *key) != 0) entry = entry->next;
  return entry;
}

static inline void hipifyDnnRemember(const hipifyDnnPlanKey *key, hipifyDnnPlan plan) {
  hipifyDnnPlanEntry **bucket = hipifyDnnBucketOf(key);
  hipifyDnnPlanEntry *entry = (hipifyDnnPlanEntry *)malloc(sizeof *entry);
  if (!entry) return;
  entry->next = *bucket;
  entry->key = *key;
  entry->plan = plan;
  __atomic_store_n(bucket, entry, __ATOMIC_RELEASE);
}

static inline hipifyDnnPlan hipifyDnnPlanFor(hipifyDnnCall *call, const hipifyDnnProblem *problem) {
  const hipifyDnnPlanKey key = hipifyDnnKeyOf(call, problem);
  const hipifyDnnPlanEntry *known = hipifyDnnRecall(&key);
  if (known) return known->plan;
  // A stream that is being captured cannot time anything, so it gets the estimate.
  if (call->status || hipifyDnnIsCapturing(call)) return hipifyDnnRankedPlan(call, problem, true);

  pthread_mutex_lock(&hipifyDnnSearchLock);
  known = hipifyDnnRecall(&key);
  if (!known) hipifyDnnSearch(call, problem);
  const hipifyDnnPlan plan = known ? known->plan : hipifyDnnRankedPlan(call, problem, true);
  if (!known && !call->status) hipifyDnnRemember(&key, plan);
  pthread_mutex_unlock(&hipifyDnnSearchLock);
  return plan;
}

static inline int hipifyDnnAlgorithmCount(hipifyDnnDirection direction) {
  const int counts[] = {HIPIFY_DNN_CONVOLUTION_FWD_ALGO_COUNT,
                        HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_COUNT,
                        HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_COUNT};
  return counts[direction];
}

// All that is kept of a cuDNN algorithm is whether it promises the same bits on every run.
static inline bool hipifyDnnIsReproducible(hipifyDnnDirection direction, int algorithm) {
  if (!HIPIFY_DNN_REPRODUCIBLE) return false;
  if (direction == HIPIFY_DNN_BACKWARD_DATA)
    return algorithm != HIPIFY_DNN_CONVOLUTION_BWD_DATA_ALGO_0;
  if (direction == HIPIFY_DNN_BACKWARD_FILTER)
    return algorithm != HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_0 &&
           algorithm != HIPIFY_DNN_CONVOLUTION_BWD_FILTER_ALGO_3;
  return true;
}

// A change of layout reads and writes all three tensors once.
static inline double hipifyDnnLayoutBytes(const hipifyDnnProblem *problem) {
  const size_t count =
      hipifyDnnCount(&problem->x) + hipifyDnnCount(&problem->w) + hipifyDnnCount(&problem->y);
  return 2.0 * (double)(count * hipifyDnnElementSize(problem->type));
}

static inline double hipifyDnnLayoutMilliseconds(hipifyDnnCall *call,
                                                 const hipifyDnnProblem *problem) {
  int device = 0, kilohertz = 0, busBits = 0;
  HIPIFY_DNN_HIP(call, hipGetDevice(&device));
  HIPIFY_DNN_HIP(call,
                 hipDeviceGetAttribute(&kilohertz, hipDeviceAttributeMemoryClockRate, device));
  HIPIFY_DNN_HIP(call, hipDeviceGetAttribute(&busBits, hipDeviceAttributeMemoryBusWidth, device));
  // Memory moves data on both edges of its clock.
  const double bytesPerMillisecond = 2.0 * kilohertz * busBits / 8;
  return hipifyDnnLayoutBytes(problem) / bytesPerMillisecond;
}

typedef hipifyDnnPlan hipifyDnnPlanner(hipifyDnnCall *, const hipifyDnnProblem *);

// For some layouts MIOpen's only reproducible kernel is its naive one, which takes hundreds of
// times as long as the fastest. The tensors are then copied to the other layout, if that is
// quicker.
static inline hipifyDnnProblem hipifyDnnInReproducibleLayout(hipifyDnnCall *call,
                                                             hipifyDnnProblem problem,
                                                             hipifyDnnPlanner *planFor) {
  if (call->status || hipifyDnnIsDirect(&problem)) return problem;
  const hipifyDnnPlan plan = planFor(call, &problem);
  const double copying = hipifyDnnLayoutMilliseconds(call, &problem);
  if (call->status || plan.reproducible.time <= 2 * plan.fastest.time + copying) return problem;
  const hipifyDnnProblem other = hipifyDnnInLayout(call, problem, !problem.channelsLast);
  const double otherTime = planFor(call, &other).reproducible.time;
  return otherTime > 0 && otherTime + copying < plan.reproducible.time ? other : problem;
}

static inline hipifyDnnProblem hipifyDnnInLayoutFor(hipifyDnnCall *call, hipifyDnnProblem problem,
                                                    int algorithm) {
  if (!hipifyDnnIsReproducible(problem.direction, algorithm)) return problem;
  return hipifyDnnInReproducibleLayout(call, problem, hipifyDnnPlanFor);
}

static inline miopenConvSolution_t hipifyDnnSolutionFor(hipifyDnnCall *call,
                                                        const hipifyDnnProblem *problem,
                                                        int algorithm) {
  hipifyDnnRequire(call, algorithm >= 0 && algorithm < hipifyDnnAlgorithmCount(problem->direction),
                   "the algorithm is unknown");
  const miopenConvSolution_t direct = {1, 0, 0, miopenConvolutionAlgoDirect};
  if (hipifyDnnIsDirect(problem)) return direct;
  const hipifyDnnPlan plan = hipifyDnnPlanFor(call, problem);
  return hipifyDnnIsReproducible(problem->direction, algorithm) ? plan.reproducible : plan.fastest;
}

#endif
