// What the functions of the HSA runtime share. Their answers follow AMD's own runtime, ROCR.
#pragma once

#include <hsa/hsa.h>
#include <hsa/hsa_ext_amd.h>

#include <span>
#include <utility>

#include "core/memory.h"
#include "core/report.h"
#include "hsa/hints.h"
#include "work/pace.h"

namespace device {

constexpr hsa_status_t success = HSA_STATUS_SUCCESS;

// For an attribute, whose type only the documentation gives.
template <class T> hsa_status_t answer(void *result, const std::type_identity_t<T> &value) {
  std::memcpy(result, &value, sizeof value);
  return success;
}

inline hsa_status_t answer_text(void *result, const std::string &text) {
  std::strcpy(static_cast<char *>(result), text.c_str());
  return success;
}

constexpr int host = -1;  // In the place of a device's number.

inline hsa_agent_t agent_of(int device) { return {u64(device + 2)}; }
inline int device_of(hsa_agent_t agent) { return int(agent.handle) - 2; }

// A bit for each GPU among them.
inline u32 devices_among(const hsa_agent_t *agents, u32 count) {
  u32 devices = 0;
  for (const hsa_agent_t agent : std::span(agents, count)) {
    if (device_of(agent) != host) devices |= 1 << device_of(agent);
  }
  return devices;
}

struct Pool {
  int device;
  hsa_amd_segment_t segment;
  u32 flags;

  static const Pool &from(hsa_amd_memory_pool_t handle) { return *pointer_to<Pool>(handle.handle); }
};

// The HIP function that this thread is in, where that matters.
inline thread_local HipCall current_call = HipCall::other;

// In hints.cpp. ROCm 7 crashes on a kernel that has no code for the GPU.
void explain_crash_of_runtime();
// In host_faults.cpp.
void watch_host_faults();
// In managed_memory.cpp.
void supply_pages_to_runtime();
void forget_managed_memory(u64 base);
// In runtime_waits.cpp.
void notice_waits_of_runtime();
// In virtual_memory.cpp.
void close_exported_file(u64 base);

}  // namespace device

// HSA's functions live in the global namespace.
using namespace device;
