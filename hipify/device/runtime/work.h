// The things that a stream or a graph can do.
#pragma once

#include <functional>
#include <memory>
#include <variant>

#include "runtime/api.h"
#include "scheduler/launch.h"

namespace device {

struct KernelWork {
  Launch launch;
  const void *function;  // As the program named it.
};

struct HostWork {
  hipHostNodeParams call;
  std::shared_ptr<void> owned = {};  // What `call.userData` points to, if the runtime made it.
};

struct ChildGraphWork {
  std::shared_ptr<ihipGraph> graph;
};

struct RecordWork {
  hipEvent_t event;
};

struct WaitWork {
  hipEvent_t event;
};

struct FreeWork {
  void *pointer;
};

using EmptyWork = std::monostate;
using CopyWork = hipMemcpy3DParms;
using FillWork = hipMemsetParams;
using AllocateWork = hipMemAllocNodeParams;

using Work = std::variant<EmptyWork, KernelWork, CopyWork, FillWork, HostWork, ChildGraphWork,
                          RecordWork, WaitWork, AllocateWork, FreeWork>;

void perform(const Work &work);

// In launch.cpp.
KernelWork kernel_work(const hipKernelNodeParams &parameters);

#if HIP_VERSION_MAJOR >= 7
using HostSource = const void *;
#else
using HostSource = void *;
#endif

// In copy.cpp.
CopyWork linear_copy(void *to, const void *from, size_t size, hipMemcpyKind kind);
CopyWork copy_to_symbol(const void *symbol, const void *from, size_t size, size_t offset,
                        hipMemcpyKind kind);
CopyWork copy_from_symbol(void *to, const void *symbol, size_t size, size_t offset,
                          hipMemcpyKind kind);
void perform_copy(const CopyWork &copy);
void perform_fill(const FillWork &fill);

// Chooses the address now; the memory exists from when the work runs.
AllocateWork graph_allocation(size_t size, void *&pointer);

}  // namespace device
