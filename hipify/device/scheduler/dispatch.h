// The state that a kernel starts from, as the AMDGPU calling convention lays it out.
#pragma once

#include "scheduler/launch.h"

namespace device {

// Points the hidden arguments for printf and malloc at the device's own services.
void replace_hidden_arguments(const Launch &launch);

void start_workgroup(const Launch &launch, u64 number, Workgroup &group);
void start_wave(const Launch &launch, Workgroup &group, u32 first_thread, Wave &wave);

}  // namespace device
