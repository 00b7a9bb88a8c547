// Starting and ending, and what the system says about itself.
#include <hsa/hsa_ven_amd_loader.h>
#include <unistd.h>

#include "hsa/api.h"
#include "hsa/runtime_imports.h"
#include "profile/profiler.h"
#include "unwritten/finder.h"
#include "work/waiting.h"

namespace {

pid_t initialised_process;

// Work that nobody waited for may still fault or print.
void finish_at_exit() {
  if (getpid() != initialised_process) return;  // A forked child has none of our threads.
  Lock lock(device_mutex);
  finish_all_work(lock);
}

hsa_status_t query_host_address(const void *device_address, const void **host_address) {
  return answer<const void *>(host_address, device_address);
}

}  // namespace

hsa_status_t hsa_init() {
  const Lock lock(device_mutex);
  if (initialised_process) return success;
  initialised_process = getpid();
  target();
  watch_host_faults();
  find_runtime(__builtin_return_address(0));
  supply_pages_to_runtime();
  if (pace != Pace::at_once) notice_waits_of_runtime();
  if (check() == Check::unwritten) seek_unwritten_reads();
  if (check() == Check::profile) start_profiling();
  start_watchdog();
  std::atexit(finish_at_exit);
  return success;
}

hsa_status_t hsa_shut_down() { return success; }

hsa_status_t hsa_status_string(hsa_status_t, const char **text) {
  return answer<const char *>(text, "an error of the software device");
}

hsa_status_t hsa_system_get_info(hsa_system_info_t attribute, void *value) {
  const Lock lock(device_mutex);
  switch (attribute) {
    case HSA_SYSTEM_INFO_VERSION_MAJOR:
    case HSA_SYSTEM_INFO_VERSION_MINOR: return answer<u16>(value, 1);
    case HSA_SYSTEM_INFO_TIMESTAMP: return answer<u64>(value, nanoseconds());
    case HSA_SYSTEM_INFO_TIMESTAMP_FREQUENCY: return answer<u64>(value, 1'000'000'000);
    case HSA_AMD_SYSTEM_INFO_SVM_SUPPORTED:
    case HSA_AMD_SYSTEM_INFO_VIRTUAL_MEM_API_SUPPORTED: return answer<bool>(value, true);
    case HSA_AMD_SYSTEM_INFO_SVM_ACCESSIBLE_BY_DEFAULT:  // That takes XNACK.
    case HSA_AMD_SYSTEM_INFO_XNACK_ENABLED:
    case HSA_AMD_SYSTEM_INFO_DMABUF_SUPPORTED:
    case HSA_AMD_SYSTEM_INFO_MWAITX_ENABLED: return answer<bool>(value, false);
    case HSA_AMD_SYSTEM_INFO_EXT_VERSION_MAJOR:
      return answer<u16>(value, HSA_AMD_INTERFACE_VERSION_MAJOR);
    case HSA_AMD_SYSTEM_INFO_EXT_VERSION_MINOR:
      return answer<u16>(value, HSA_AMD_INTERFACE_VERSION_MINOR);
    default: return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  }
}

// These two are asked about the profiler's extension.
hsa_status_t hsa_system_extension_supported(u16, u16, u16, bool *result) {
  return answer<bool>(result, false);
}
hsa_status_t hsa_agent_extension_supported(u16, hsa_agent_t, u16, u16, bool *result) {
  return answer<bool>(result, false);
}

hsa_status_t hsa_system_get_major_extension_table(u16 extension, u16, size_t size, void *table) {
  if (extension != HSA_EXTENSION_AMD_LOADER) return HSA_STATUS_ERROR;
  std::memset(table, 0, size);
  return answer<hsa_ven_amd_loader_1_00_pfn_t>(table, {query_host_address});
}

// The device reports its own faults.
hsa_status_t hsa_amd_register_system_event_handler(hsa_amd_system_event_callback_t, void *) {
  return success;
}
hsa_status_t hsa_amd_enable_logging(u8 *, void *) { return success; }
