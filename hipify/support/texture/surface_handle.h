// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// In CUDA the handles of surfaces and of textures are one type, and programs mix them.
#ifndef HIPIFY_SUPPORT_SURFACE_HANDLE_H
#define HIPIFY_SUPPORT_SURFACE_HANDLE_H

#include <hip/hip_runtime_api.h>

typedef hipTextureObject_t hipifySurfaceObject_t;

#endif
