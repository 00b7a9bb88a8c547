// Checks every address that a kernel uses. Hardware would let most of these accesses through.
#include <algorithm>

#include "core/memory.h"
#include "isa/transfer.h"

namespace device {
namespace {

[[noreturn]] void bad_access(const Wave &wave, const Instruction &instruction, int lane, u32 bytes,
                             const std::string &place) {
  constexpr const char *verbs[] = {"read", "write", "atomic update"};
  const char *verb = verbs[int(instruction.memory.transfer.kind)];
  stop_wave("fault", format("invalid %s of %u bytes %s", verb, bytes, place.c_str()), wave,
            instruction, lane);
}

bool is_library_read(const Wave &wave, const Instruction &instruction) {
  return wave.group->kernel->code->from_rocm_library &&
         instruction.memory.transfer.kind == Transfer::Kind::load;
}

// `granule` rounds the allocation's size up.
u64 resolve_global(const Wave &wave, const Instruction &instruction, int lane, u64 address,
                   u32 bytes, u32 granule) {
  const Allocation *allocation = &instruction.memory.recent_allocation();
  if (allocation->holds(address, bytes)) return address + allocation->displacement;
  allocation = find_allocation(address);
  if (!allocation || address - allocation->base + bytes > round_up(allocation->size, granule)) {
    bad_access(wave, instruction, lane, bytes, describe_address(address, bytes));
  }
  const int own = wave.group->device, owner = allocation->device;
  if (!bit(allocation->users, own)) {
    bad_access(
        wave, instruction, lane, bytes,
        own == owner
            ? "in mapped memory to which the device has not been given access"
            : format("in memory of device %d, to which device %d has no peer access", owner, own));
  }
  __atomic_store_n(&instruction.memory.recent, allocation, __ATOMIC_RELAXED);
  return address + allocation->displacement;
}

u64 resolve_lds_lane(Wave &wave, const Instruction &instruction, int lane, u32 offset) {
  std::vector<u8> &lds = wave.group->lds;
  const u32 bytes = instruction.memory.transfer.bytes;
  if (u64{offset} + bytes <= lds.size()) return address_of(lds.data() + offset);
  // The hardware defines such a read as zero, and ROCm's libraries prefetch with it.
  static const u32 zeros[4] = {};
  if (is_library_read(wave, instruction)) return address_of(zeros);
  bad_access(wave, instruction, lane, bytes,
             format("at offset %d of %zu bytes of shared memory", offset, lds.size()));
}

}  // namespace

void resolve_flat(Wave &wave, const Instruction &instruction, u32 bytes, u64 lanes,
                  Addresses &addresses) {
  const Allocation &recent = instruction.memory.recent_allocation();
  if (instruction.memory.transfer.kind == Transfer::Kind::store) wave.group->changed_memory = true;
  if (recent.size >= bytes) {
    const u64 first = recent.base, last = first + recent.size - bytes;
    u64 outside = 0;  // The top bit is set if either difference is negative.
    for_each_lane(lanes, [&](int lane) {
      outside |= (addresses.lanes[lane] - first) | (last - addresses.lanes[lane]);
    });
    if (!bit(outside, 63)) {
      const u64 displacement = recent.displacement;
      return for_each_lane(lanes, [&](int lane) { addresses.lanes[lane] += displacement; });
    }
  }
  for (; lanes; lanes &= lanes - 1) {
    const int lane = first_lane(lanes);
    u64 &address = addresses.lanes[lane];
    if (address >> 32 == lds_aperture) address = resolve_lds_lane(wave, instruction, lane, address);
    else if (address >> 32 == scratch_aperture)
      address = resolve_scratch(wave, instruction, lane, address);
    else address = resolve_global(wave, instruction, lane, address, bytes, 1);
  }
}

void resolve_lds(Wave &wave, const Instruction &instruction, const u32 *offsets, u32 extra,
                 Addresses &addresses) {
  const std::vector<u8> &lds = wave.group->lds;
  const u64 base = address_of(lds.data());
  u32 highest = 0;
  for_all_lanes(wave.size, [&](int lane) {
    highest = std::max(highest, offsets[lane] + extra);
    addresses.lanes[lane] = base + (offsets[lane] + extra);
  });
  if (u64{highest} + instruction.memory.transfer.bytes <= lds.size()) return;
  for (u64 lanes = wave.exec(); lanes; lanes &= lanes - 1) {
    const int lane = first_lane(lanes);
    addresses.lanes[lane] = resolve_lds_lane(wave, instruction, lane, offsets[lane] + extra);
  }
}

u64 resolve_scratch(Wave &wave, const Instruction &instruction, int lane, u32 offset) {
  const u32 bytes = instruction.memory.transfer.bytes;
  if (u64{offset} + bytes > wave.scratch_size) {
    bad_access(wave, instruction, lane, bytes,
               format("at offset %d of a stack of %u bytes", offset, wave.scratch_size));
  }
  return address_of(wave.scratch.data()) + u64{wave.scratch_size} * lane + offset;
}

// The compiler reads a uniform byte or short as the word that holds it.
u64 resolve_scalar_read(const Wave &wave, const Instruction &instruction, u64 address, u32 bytes) {
  return resolve_global(wave, instruction, first_lane(wave.exec()), address, bytes, 4);
}

}  // namespace device
