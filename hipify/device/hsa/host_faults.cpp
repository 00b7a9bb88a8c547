#include <csignal>

#include "hsa/api.h"
#include "races/host_accesses.h"

namespace {

struct sigaction program_handler;

void on_fault(int, siginfo_t *fault, void *) {
  const u64 address = address_of(fault->si_addr);
  if (is_device_address(address) || seeks_races()) {
    const Lock lock(device_mutex);
    if (check_host_fault(address)) return;
    if (is_device_address(address)) {
      stop({.kind = "fault",
            .message = "host code touches device memory, " + describe_address(address, 1),
            .location = host_location(host_calls())});
    }
  }
  explain_crash_of_runtime();
  // The instruction faults again, and gets what it would have got without us.
  sigaction(SIGSEGV, &program_handler, nullptr);
}

}  // namespace

void device::watch_host_faults() {
  struct sigaction handler = {};
  handler.sa_sigaction = on_fault;
  handler.sa_flags = SA_SIGINFO;
  sigaction(SIGSEGV, &handler, &program_handler);
}
