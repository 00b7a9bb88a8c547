#include "scheduler/dispatch.h"

#include <algorithm>

#include "core/memory.h"
#include "isa/bits.h"
#include "isa/instruction.h"
#include "scheduler/hostcall.h"

namespace device {
namespace {

// The device library's malloc keeps its books here. In the runtime's buffer they would look racy.
u64 heap_state(int device) {
  static u64 heaps[device_count];
  if (!heaps[device]) heaps[device] = allocate(128 * 1024, MemoryKind::internal);
  return heaps[device];
}

void set_scalar_registers(const Launch &launch, Wave &wave) {
  const KernelDescriptor &descriptor = wave.group->kernel->descriptor;
  u32 next = 0;
  const auto add_pair = [&](int property, u64 value) {
    if (!bit(descriptor.properties, property)) return;
    wave.set_pair(next, value);
    next += 2;
  };
  add_pair(0, u64{1} << 63);  // The scratch buffer: swizzled, at address zero,
  add_pair(0, ~0u);           // and of unlimited size.
  add_pair(1, launch.packet);
  add_pair(2, launch.queue);
  add_pair(3, launch.arguments);
  add_pair(4, launch.packet_index);
  add_pair(5, 0);  // Flat scratch.
  if (bit(descriptor.properties, 6)) wave.scalar[next] = wave.scratch_size;

  if (target().family == Family::rdna4) {
    const auto [x, y, z] = wave.group->id;
    wave.scalar[first_trap_register + 7] = y | z << 16;
    wave.scalar[first_trap_register + 8] = wave.first_thread / wave.size << 25;
    wave.scalar[first_trap_register + 9] = x;
    return;
  }
  next = field(descriptor.resources_2, 1, 5);
  for (int axis = 0; axis < 3; ++axis) {
    if (bit(descriptor.resources_2, 7 + axis)) wave.scalar[next++] = wave.group->id[axis];
  }
  if (bit(descriptor.resources_2, 10))
    unsupported("a kernel that asks for the workgroup info register");
}

void set_thread_ids(Wave &wave) {
  const Size3 size = wave.group->size;
  u32 x = wave.first_thread % size[0];
  u32 y = wave.first_thread / size[0] % size[1];
  u32 z = wave.first_thread / size[0] / size[1];
  const bool packs = target().family != Family::gcn5;
  for (u32 lane = 0; lane < wave.size; x = 0) {
    const u32 end = std::min(wave.size, lane + size[0] - x);
    if (!packs) {
      std::fill(wave.vector[1] + lane, wave.vector[1] + end, y);
      std::fill(wave.vector[2] + lane, wave.vector[2] + end, z);
    }
    for (; lane < end; ++lane) wave.vector[0][lane] = x++ | (packs ? y << 10 | z << 20 : 0);
    if (++y == size[1]) {
      y = 0;
      ++z;
    }
  }
}

}  // namespace

void replace_hidden_arguments(const Launch &launch) {
  for (const Parameter &parameter : launch.kernel->hidden_parameters) {
    const u64 address = address_of(bytes_at(launch.arguments + parameter.offset));
    if (parameter.kind == "hidden_hostcall_buffer") poke(address, hostcall_buffer());
    if (parameter.kind == "hidden_heap_v1") poke(address, heap_state(launch.device));
  }
}

void start_workgroup(const Launch &launch, u64 number, Workgroup &group) {
  group.kernel = launch.kernel;
  group.entry = instruction_at(*launch.kernel->code, launch.kernel->entry);
  group.device = launch.device;
  group.changed_memory = group.polled_host_memory = false;
  for (int axis = 0; axis < 3; ++axis) {
    group.id[axis] = number % launch.groups(axis);
    group.size[axis] =
        std::min(launch.block[axis], launch.threads[axis] - group.id[axis] * launch.block[axis]);
    number /= launch.groups(axis);
  }
  // The program's kernels get exactly what they asked for; libraries count on the hardware's
  // granule.
  if (launch.kernel->code->from_rocm_library) {
    group.lds.assign(round_up(launch.lds_size, 512), 0);
  } else {
    group.lds.resize(launch.lds_size);
    poison(group.lds.data(), group.lds.size());
  }
}

void start_wave(const Launch &launch, Workgroup &group, u32 first_thread, Wave &wave) {
  const KernelDescriptor &descriptor = group.kernel->descriptor;
  const u32 lanes = group.size[0] * group.size[1] * group.size[2] - first_thread;
  wave.group = &group;
  wave.first_thread = first_thread;
  wave.is_twin = false;
  wave.state = WaveState::yielded;
  wave.resume = group.entry;
  wave.calls.clear();
  wave.mode = field(descriptor.resources_1, 12, 8);
  wave.scratch_size = round_up(launch.scratch_size, 4);
  wave.size = group.kernel->wave_size;
  wave.all_lanes = low_bits<u64>(wave.size);
  // What the last wave left would depend on which core ran it.
  wave.scratch.assign(u64{wave.scratch_size} * wave.size, 0);
  std::ranges::fill(wave.scalar, 0);
  if (!group.kernel->code->from_rocm_library)
    std::memset(wave.vector, 0, group.kernel->vector_registers * sizeof(Row));
  wave.set_mask(exec_register, low_bits<u64>(std::min(lanes, wave.size)));
  set_scalar_registers(launch, wave);
  set_thread_ids(wave);
}

}  // namespace device
