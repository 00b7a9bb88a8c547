#include "scheduler/dispatch.h"

#include <algorithm>

#include "core/memory.h"
#include "isa/bits.h"
#include "isa/instruction.h"
#include "scheduler/hostcall.h"

namespace device {
namespace {

// The layouts of the first two are HSA's and the device library's.
struct DispatchPacket {
  u16 header;
  u16 dimensions;
  u16 block[4];
  Size3 threads;
  u32 scratch_size;
  u32 lds_size;
  u64 unused[4];
};

struct GridSyncInfo {
  u64 multi_grid_state;
  u32 grid_id;
  u32 grid_count;
  u64 earlier_threads;
  u64 all_threads;
  u32 single_grid_state[2];
  u32 group_count;
};

struct DispatchMemory {
  u8 arguments[64 * 1024];
  DispatchPacket packet;
  GridSyncInfo grid_sync;
};

DispatchMemory &dispatch_memory() {
  static const u64 memory = allocate(sizeof(DispatchMemory), MemoryKind::internal);
  return *pointer_to<DispatchMemory>(memory);
}

// The device library's malloc keeps its books here.
u64 heap_state() {
  static const u64 heap = allocate(128 * 1024, MemoryKind::internal);
  return heap;
}

u32 dimensions(const Launch &launch) {
  return launch.threads[2] > 1 ? 3 : launch.threads[1] > 1 ? 2 : 1;
}

u64 hidden_argument(std::string_view kind, const Launch &launch) {
  const int axis = kind.back() - 'x';
  if (kind.starts_with("hidden_block_count_")) return launch.threads[axis] / launch.block[axis];
  if (kind.starts_with("hidden_group_size_")) return launch.block[axis];
  if (kind.starts_with("hidden_remainder_")) return launch.threads[axis] % launch.block[axis];
  if (kind == "hidden_grid_dims") return dimensions(launch);
  if (kind == "hidden_dynamic_lds_size") return launch.dynamic_lds_size;
  if (kind == "hidden_shared_base") return lds_aperture;
  if (kind == "hidden_private_base") return scratch_aperture;
  if (kind == "hidden_hostcall_buffer") return hostcall_buffer();
  if (kind == "hidden_heap_v1") return heap_state();
  if (kind == "hidden_multigrid_sync_arg" && launch.cooperative)
    return address_of(&dispatch_memory().grid_sync);
  return 0;  // Offsets, padding, and pointers to queues that only OpenCL has.
}

u32 scratch_size(const KernelDescriptor &descriptor) {
  const bool has_dynamic_stack = bit(descriptor.properties, 11);
  return round_up(descriptor.scratch_size + (has_dynamic_stack ? dynamic_stack_size : 0), 4);
}

void set_scalar_registers(Wave &wave) {
  const KernelDescriptor &descriptor = wave.group->kernel->descriptor;
  u32 next = 0;
  const auto add_pair = [&](int property, u64 value) {
    if (!bit(descriptor.properties, property)) return;
    wave.set_pair(next, value);
    next += 2;
  };
  add_pair(0, u64{1} << 63);  // The scratch buffer: swizzled, at address zero,
  add_pair(0, ~0u);           // and of unlimited size.
  add_pair(1, address_of(&dispatch_memory().packet));
  add_pair(2, 0);  // The queue.
  add_pair(3, address_of(dispatch_memory().arguments));
  add_pair(4, totals.launches);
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

void prepare_dispatch(const Launch &launch) {
  DispatchMemory &memory = dispatch_memory();
  if (launch.arguments.size() > sizeof memory.arguments)
    unsupported("more than 64 KiB of kernel arguments");
  std::ranges::copy(launch.arguments, memory.arguments);
  for (const Parameter &parameter : launch.kernel->hidden_parameters) {
    const u64 value = hidden_argument(parameter.kind, launch);
    std::memcpy(memory.arguments + parameter.offset, &value,
                std::min<u64>(parameter.size, sizeof value));
  }
  const auto [x, y, z] = launch.block;
  memory.packet = {.dimensions = u16(dimensions(launch)),
                   .block = {u16(x), u16(y), u16(z)},
                   .threads = launch.threads,
                   .scratch_size = scratch_size(launch.kernel->descriptor),
                   .lds_size = launch.lds_size()};
  memory.grid_sync = {.grid_count = 1,
                      .all_threads = launch.group_count() * x * y * z,
                      .group_count = u32(launch.group_count())};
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
    group.lds.assign(round_up(launch.lds_size(), 512), 0);
  } else {
    group.lds.resize(launch.lds_size());
    poison(group.lds.data(), group.lds.size());
  }
}

void start_wave(Workgroup &group, u32 first_thread, Wave &wave) {
  const KernelDescriptor &descriptor = group.kernel->descriptor;
  const u32 lanes = group.size[0] * group.size[1] * group.size[2] - first_thread;
  wave.group = &group;
  wave.first_thread = first_thread;
  wave.state = WaveState::yielded;
  wave.resume = group.entry;
  wave.calls.clear();
  wave.mode = field(descriptor.resources_1, 12, 8);
  wave.scratch_size = scratch_size(descriptor);
  wave.size = group.kernel->wave_size;
  wave.all_lanes = low_bits<u64>(wave.size);
  // What the last wave left would depend on which core ran it.
  wave.scratch.assign(u64{wave.scratch_size} * wave.size, 0);
  std::ranges::fill(wave.scalar, 0);
  if (!group.kernel->code->from_rocm_library)
    std::memset(wave.vector, 0, group.kernel->vector_registers * sizeof(Row));
  wave.set_mask(exec_register, low_bits<u64>(std::min(lanes, wave.size)));
  set_scalar_registers(wave);
  set_thread_ids(wave);
}

}  // namespace device
