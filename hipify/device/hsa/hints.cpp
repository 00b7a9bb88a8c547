#include <unordered_map>

#include "hsa/api.h"
#include "loader/bundle.h"
#include "loader/code_object.h"

namespace {

std::unordered_map<const void *, const void *> bundles_by_stub;

}  // namespace

HipCall hipify_device_enter(HipCall call) { return std::exchange(current_call, call); }

void hipify_device_register_bundle(const void *bundle) {
  const Lock lock(device_mutex);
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
  if (registered == bundles_by_stub.end()) return;
  std::string names;
  for (const BundledGpu &gpu : gpus_in_bundle(registered->second)) {
    if (target().runs(gpu.machine)) return;
    names += (names.empty() ? "" : ", ") + gpu.name;
  }
  if (names.empty()) return;
  if (in_rocm_library(registered->second))
    unsupported(format("a library of ROCm's that has no code for %s", target().name));
  unsupported(
      format("code built for %s; build with --offload-arch=%s", names.c_str(), target().name));
}
