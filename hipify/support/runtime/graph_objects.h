// The C++ forms of graph calls, which take a device variable or a typed object.
#ifndef HIPIFY_SUPPORT_GRAPH_OBJECTS_H
#define HIPIFY_SUPPORT_GRAPH_OBJECTS_H

#include <hip/hip_runtime_api.h>

#ifdef __cplusplus
extern "C++" {

// As in CUDA, a `const void *` is already the address of the variable.
inline const void *hipifySymbol(const void *address) { return address; }

template <class Variable> const void *hipifySymbol(const Variable &variable) {
  return (const void *)&variable;
}

template <class Object>
hipError_t hipifyUserObjectCreate(hipUserObject_t *handle, Object *object, unsigned references,
                                  unsigned flags) {
  hipHostFn_t destroy = [](void *owned) { delete static_cast<Object *>(owned); };
  return hipUserObjectCreate(handle, object, destroy, references, flags);
}
}
#else
static inline const void *hipifySymbol(const void *address) { return address; }
#endif

#endif
