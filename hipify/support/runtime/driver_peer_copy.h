// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// The driver's 3D copy between contexts. ROCm's hipMemcpy3DPeer takes the runtime's struct instead.
#ifndef HIPIFY_SUPPORT_DRIVER_PEER_COPY_H
#define HIPIFY_SUPPORT_DRIVER_PEER_COPY_H

#include <string.h>

#include "driver_textures.h"

typedef struct hipifyDrvMemcpy3DPeerParams {
  size_t srcXInBytes, srcY, srcZ, srcLOD;
  hipMemoryType srcMemoryType;
  const void *srcHost;
  hipDeviceptr_t srcDevice;
  hipArray_t srcArray;
  hipCtx_t srcContext;
  size_t srcPitch, srcHeight;

  size_t dstXInBytes, dstY, dstZ, dstLOD;
  hipMemoryType dstMemoryType;
  void *dstHost;
  hipDeviceptr_t dstDevice;
  hipArray_t dstArray;
  hipCtx_t dstContext;
  size_t dstPitch, dstHeight;

  size_t WidthInBytes, Height, Depth;
} hipifyDrvMemcpy3DPeerParams;

// HIP finds each side's device from its address, so the contexts add nothing.
static inline HIP_MEMCPY3D hipifyWithoutContexts(const hipifyDrvMemcpy3DPeerParams *peer) {
  HIP_MEMCPY3D copy;
  memset(&copy, 0, sizeof copy);
#define HIPIFY_BOTH_SIDES(field) \
  (copy.src##field = peer->src##field, copy.dst##field = peer->dst##field)
  HIPIFY_BOTH_SIDES(XInBytes), HIPIFY_BOTH_SIDES(Y), HIPIFY_BOTH_SIDES(Z), HIPIFY_BOTH_SIDES(LOD);
  HIPIFY_BOTH_SIDES(MemoryType), HIPIFY_BOTH_SIDES(Host), HIPIFY_BOTH_SIDES(Device);
  HIPIFY_BOTH_SIDES(Array), HIPIFY_BOTH_SIDES(Pitch), HIPIFY_BOTH_SIDES(Height);
#undef HIPIFY_BOTH_SIDES
  copy.WidthInBytes = peer->WidthInBytes;
  copy.Height = peer->Height;
  copy.Depth = peer->Depth;
  return copy;
}

static inline hipError_t hipifyDrvMemcpy3DPeer(const hipifyDrvMemcpy3DPeerParams *peer) {
  if (!peer) return hipErrorInvalidValue;
  const HIP_MEMCPY3D copy = hipifyWithoutContexts(peer);
  return hipifyDrvMemcpy3D(&copy);
}

static inline hipError_t hipifyDrvMemcpy3DPeerAsync(const hipifyDrvMemcpy3DPeerParams *peer,
                                                    hipStream_t stream) {
  if (!peer) return hipErrorInvalidValue;
  const HIP_MEMCPY3D copy = hipifyWithoutContexts(peer);
  return hipifyDrvMemcpy3DAsync(&copy, stream);
}

#endif
