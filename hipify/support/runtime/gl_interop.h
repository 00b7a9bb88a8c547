// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// OpenGL interoperation. Unlike CUDA's header, HIP's includes neither the runtime nor OpenGL.
#ifndef HIPIFY_SUPPORT_GL_INTEROP_H
#define HIPIFY_SUPPORT_GL_INTEROP_H

#include <hip/hip_runtime_api.h>
#if __has_include(<GL/gl.h>)
#include <GL/gl.h>
#endif
#include <hip/hip_gl_interop.h>

#endif
