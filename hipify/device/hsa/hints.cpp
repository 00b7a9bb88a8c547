#include <dlfcn.h>

#include <unordered_map>

#include "hsa/api.h"
#include "hsa/runtime_imports.h"
#include "loader/bundle.h"
#include "loader/debug_info.h"

namespace {

std::unordered_map<const void *, const void *> bundles_by_stub;
std::vector<const void *> bundles;

const void *binary_holding(const void *address) {
  Dl_info owner;
  return dladdr(address, &owner) ? owner.dli_fbase : nullptr;
}

void stop_if_for_other_gpus(const void *bundle) {
  std::string names;
  for (const BundledGpu &gpu : gpus_in_bundle(bundle)) {
    if (target().runs(gpu.machine)) return;
    names += (names.empty() ? "" : ", ") + gpu.name;
  }
  if (names.empty()) return;
  if (in_rocm_library(bundle))
    unsupported(format("a library of ROCm's that has no code for %s", target().name));
  unsupported(
      format("code built for %s; build with --offload-arch=%s", names.c_str(), target().name));
}

}  // namespace

HipCall hipify_device_enter(HipCall call) { return std::exchange(current_call, call); }

void hipify_device_register_bundle(const void *bundle) {
  const Lock lock(device_mutex);
  bundles.push_back(bundle);
  if (!may_follow_program() || in_rocm_library(bundle)) return;
  std::vector<u32> machines;
  for (const BundledGpu &gpu : gpus_in_bundle(bundle)) machines.push_back(gpu.machine);
  follow_program(machines);
}

void hipify_device_register_kernel(const void *bundle, const void *stub) {
  // Libraries register tens of thousands of kernels, and dladdr is slow.
  static const void *last_bundle;
  static bool is_from_library;
  const Lock lock(device_mutex);
  if (std::exchange(last_bundle, bundle) != bundle) is_from_library = in_rocm_library(bundle);
  bundles_by_stub[stub] = bundle;
  if (!is_from_library && ++totals.kernels == 1) report_totals();
}

void hipify_device_explain_failed_launch(const void *stub) {
  const Lock lock(device_mutex);
  const auto registered = bundles_by_stub.find(stub);
  if (registered != bundles_by_stub.end()) stop_if_for_other_gpus(registered->second);
}

void device::explain_crash_of_runtime() {
  const HostCalls calls = host_calls();
  if (std::ranges::none_of(calls, is_in_runtime)) return;
  const Lock lock(device_mutex);
  for (const void *call : calls) {
    const void *caller = binary_holding(call);
    const auto first = std::ranges::find(bundles, caller, binary_holding);
    if (caller && first != bundles.end()) return stop_if_for_other_gpus(*first);
  }
}
