// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
/* hipRAND's host interface. Its headers name __half, which HIP declares only for C++. */
#ifndef HIPIFY_SUPPORT_RAND_H
#define HIPIFY_SUPPORT_RAND_H

#ifndef __cplusplus
typedef unsigned short __half;
#endif
#include <hiprand/hiprand.h>

typedef struct hipifyRandGenerator_st *hipifyRandGenerator_t;

#endif
