// The state that a kernel starts from, as the AMDGPU calling convention lays it out.
#pragma once

#include "scheduler/launch.h"

namespace device {

// Fills the argument segment and the dispatch packet. They hold until the next launch.
void prepare_dispatch(const Launch &launch);

void start_workgroup(const Launch &launch, u64 number, Workgroup &group);
void start_wave(Workgroup &group, u32 first_thread, Wave &wave);

}  // namespace device
