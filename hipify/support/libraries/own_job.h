// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The steps of one library call, on one stream. A job keeps the first failure, after which every
// step does nothing, and it owns the scratch memory taken on the way.
#ifndef HIPIFY_SUPPORT_OWN_JOB_H
#define HIPIFY_SUPPORT_OWN_JOB_H

#include "own_kernels.h"

typedef struct hipifyJobMemory {
  struct hipifyJobMemory *next;
  void *data;
} hipifyJobMemory;

typedef struct {
  hipStream_t stream;
  int real;  // HIPIFY_FLOAT or HIPIFY_DOUBLE: what the kernels compute in
  hipError_t error;
  hipifyJobMemory *memory;
} hipifyJob;

#define HIPIFY_JOB_STEP(job, step) ((job)->error ? (void)0 : (void)((job)->error = (step)))

static inline hipifyJob hipifyBeginJob(hipStream_t stream, int real) {
  const hipifyJob job = {stream, real, hipSuccess, NULL};
  return job;
}

// Frees the scratch memory that was taken since `job->memory` was `mark`.
static inline void hipifyReleaseScratch(hipifyJob *job, const hipifyJobMemory *mark) {
  while (job->memory != mark) {
    hipifyJobMemory *memory = job->memory;
    const hipError_t error = memory->data ? hipFreeAsync(memory->data, job->stream) : hipSuccess;
    HIPIFY_JOB_STEP(job, error);
    job->memory = memory->next;
    free(memory);
  }
}

static inline hipError_t hipifyEndJob(hipifyJob *job) {
  hipifyReleaseScratch(job, NULL);
  return job->error;
}

// Device memory, allocated and freed in the order of the stream.
static inline hipifyValues hipifyJobScratch(hipifyJob *job, int type, hipifyIndex count) {
  hipifyJobMemory *memory = (hipifyJobMemory *)calloc(1, sizeof *memory);
  HIPIFY_JOB_STEP(job, memory ? hipSuccess : hipErrorOutOfMemory);
  if (!memory) return hipifyValuesAt(NULL, type);
  memory->next = job->memory;
  job->memory = memory;
  HIPIFY_JOB_STEP(job,
                  hipMallocAsync(&memory->data, (size_t)(count ? count : 1) * hipifyValueSize(type),
                                 job->stream));
  return hipifyValuesAt(memory->data, type);
}

// Of a column-major matrix.
static inline void hipifyCopyColumns(hipifyJob *job, int type, hipifyIndex rows,
                                     hipifyIndex columns, void *to, hipifyIndex toLeading,
                                     const void *from, hipifyIndex fromLeading) {
  const size_t size = hipifyValueSize(type);
  if (rows == 0 || columns == 0) return;
  HIPIFY_JOB_STEP(
      job, hipMemcpy2DAsync(to, (size_t)toLeading * size, from, (size_t)fromLeading * size,
                            (size_t)rows * size, (size_t)columns, hipMemcpyDefault, job->stream));
}

static inline void hipifyRunEach(hipifyJob *job, hipifyKernels *kernels, const char *name,
                                 const void *arguments, hipifyIndex count) {
  const hipifyLauncher launcher = {kernels, job->stream, job->real};
  HIPIFY_JOB_STEP(job, hipifyForEach(launcher, name, arguments, count));
}

static inline void hipifyRunBlocks(hipifyJob *job, hipifyKernels *kernels, const char *name,
                                   const void *arguments, hipifyIndex count, hipifyIndex work) {
  const hipifyLauncher launcher = {kernels, job->stream, job->real};
  HIPIFY_JOB_STEP(job, hipifyBlockForEach(launcher, name, arguments, count, work));
}

#endif
