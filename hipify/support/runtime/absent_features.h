/* Device attributes that ask for a feature which HIP does not offer. */
#ifndef HIPIFY_SUPPORT_ABSENT_FEATURES_H
#define HIPIFY_SUPPORT_ABSENT_FEATURES_H

#include <hip/hip_runtime_api.h>

/* ROCm answers 0 for this one on every device. An attribute, unlike a wrapper of the query, also
   works when it is passed through the program's own helper. */
#define hipifyDeviceAttributeAbsent hipDeviceAttributeKernelExecTimeout

#endif
