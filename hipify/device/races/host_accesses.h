// Races with the host. Pinned and managed pages are protected while unfinished work uses them, so
// that host code faults when it comes near.
#pragma once

#include "races/work_order.h"

namespace device {

// Returns the pages as runs.
std::vector<std::pair<u64, u64>> guard_pages(std::vector<ShadowPage *> pages);
void lift_guard(ShadowPage &page);
void release_pages_of(const UnfinishedWork &work);

// Stops the program if the access is a race. Otherwise says whether a guard caused the fault, in
// which case the access can be tried again.
bool check_host_fault(u64 address);

}  // namespace device
