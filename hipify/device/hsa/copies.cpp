#include "hsa/copies.h"

#include "hsa/api.h"
#include "races/transfers.h"
#include "unwritten/differences.h"
#include "work/tasks.h"
#include "work/waiting.h"

namespace {

constexpr u64 bytes_per_cycle = 64;
constexpr u32 copy_engines = 0b11;

// The host's address of the range, which may span neighbouring mappings.
u8 *checked_bytes(const char *operation, u64 address, u64 size, Use use) {
  if (!find_allocation(address) && !is_device_address(address)) return pointer_to<u8>(address);
  for (u64 at = address, end = address + size; at < end;) {
    const Allocation *allocation = find_allocation(at);
    if (!allocation) {
      stop({.kind = "fault",
            .message =
                format("invalid %s by %s of %lu bytes, %s", use == Use::read ? "read" : "write",
                       operation, size, describe_address(at, 1).c_str()),
            // Late work runs in some later call.
            .location = pace == Pace::late ? "" : host_location(host_calls())});
    }
    const u64 part = std::min(end, allocation->base + allocation->size) - at;
    note_transfer(at, part, use);
    at += part;
  }
  return bytes_at(address);
}

hsa_status_t submit_copy(int device, std::span<const hsa_signal_t> after, hsa_signal_t completion,
                         std::function<void()> action) {
  Lock lock(device_mutex);
  submit({.device = std::max(device, 0),
          .dependencies = dependencies_on(after),
          .completion = Signal::from(completion),
          .name = "a copy",
          .action = std::move(action)});
  advance(lock);
  return success;
}

u64 first_byte(const hsa_pitched_ptr_t &box, const hsa_dim3_t &offset) {
  return address_of(box.base) + offset.x + offset.y * box.pitch + offset.z * box.slice;
}

}  // namespace

void device::copy_bytes(u64 to, u64 from, u64 size) {
  const u8 *source = checked_bytes("a copy", from, size, Use::read);
  std::memmove(checked_bytes("a copy", to, size, Use::write), source, size);
  mark_copied(to, from, size);
  cycles += size / bytes_per_cycle;
}

void device::fill_bytes(u64 to, u64 size, u64 pattern, u64 pattern_size) {
  constexpr u64 patterns_per_step = 4096;  // So that the source stays in the cache.
  u8 *bytes = checked_bytes("a fill", to, size, Use::write);
  std::memcpy(bytes, bytes_at(pattern), std::min(pattern_size, size));
  for (u64 done = pattern_size, step; done < size; done += step) {
    step = std::min({done, size - done, pattern_size * patterns_per_step});
    std::memcpy(bytes + done, bytes, step);
  }
  mark_written(to, size);
  cycles += size / bytes_per_cycle;
}

hsa_status_t hsa_memory_copy(void *to, const void *from, size_t size) {
  const Lock lock(device_mutex);
  copy_bytes(address_of(to), address_of(from), size);
  return success;
}

hsa_status_t hsa_amd_memory_async_copy(void *to, hsa_agent_t to_agent, const void *from,
                                       hsa_agent_t from_agent, size_t size, u32 count,
                                       const hsa_signal_t *after, hsa_signal_t completion) {
  const int device = device_of(from_agent) == host ? device_of(to_agent) : device_of(from_agent);
  return submit_copy(device, {after, count}, completion,
                     [=] { copy_bytes(address_of(to), address_of(from), size); });
}

hsa_status_t hsa_amd_memory_async_copy_on_engine(void *to, hsa_agent_t to_agent, const void *from,
                                                 hsa_agent_t from_agent, size_t size, u32 count,
                                                 const hsa_signal_t *after, hsa_signal_t completion,
                                                 hsa_amd_sdma_engine_id_t, bool) {
  return hsa_amd_memory_async_copy(to, to_agent, from, from_agent, size, count, after, completion);
}

hsa_status_t hsa_amd_memory_async_copy_rect(const hsa_pitched_ptr_t *to,
                                            const hsa_dim3_t *to_offset,
                                            const hsa_pitched_ptr_t *from,
                                            const hsa_dim3_t *from_offset, const hsa_dim3_t *extent,
                                            hsa_agent_t agent, hsa_amd_copy_direction_t, u32 count,
                                            const hsa_signal_t *after, hsa_signal_t completion) {
  const auto action = [to = *to, from = *from, extent = *extent,
                       to_start = first_byte(*to, *to_offset),
                       from_start = first_byte(*from, *from_offset)] {
    for (u64 slice = 0; slice < extent.z; ++slice) {
      for (u64 row = 0; row < extent.y; ++row)
        copy_bytes(to_start + row * to.pitch + slice * to.slice,
                   from_start + row * from.pitch + slice * from.slice, extent.x);
    }
  };
  return submit_copy(device_of(agent), {after, count}, completion, action);
}

hsa_status_t hsa_amd_memory_copy_engine_status(hsa_agent_t, hsa_agent_t, u32 *free_engines) {
  return answer<u32>(free_engines, copy_engines);
}

// ROCm 6 does not declare it.
extern "C" hsa_status_t hsa_amd_memory_get_preferred_copy_engine(hsa_agent_t, hsa_agent_t,
                                                                 u32 *engines) {
  return answer<u32>(engines, copy_engines);
}
