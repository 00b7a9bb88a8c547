#include "scheduler/hostcall.h"

#include <cstdio>
#include <map>

#include "core/memory.h"
#include "isa/wave.h"
#include "scheduler/printf.h"

namespace device {
namespace {

constexpr u32 printf_service = 2;
constexpr u32 memory_service = 3;
constexpr u64 packet_count = 8192;  // More than there can be waves.

// These layouts are the device library's.
struct PacketHeader {
  u64 next;
  u64 lanes;
  u32 service;
  u32 waiting;
};

using Payload = u64[8];

struct HostcallQueue {
  PacketHeader *headers;
  Payload (*payloads)[max_lanes];
  u64 *doorbell;
  u64 free_stack;
  u64 ready_stack;
  u64 index_mask;
};

HostcallQueue *queue = nullptr;
std::map<u64, std::vector<u64>> unfinished_messages;
u64 message_count = 0;
std::string error_output;

template <class T> T *allocate_internal(u64 count) {
  return pointer_to<T>(allocate(count * sizeof(T), MemoryKind::internal));
}

// A message comes seven words at a time. Its first word chooses the stream.
void serve_printf(Payload &payload) {
  const u64 descriptor = payload[0];
  const bool begins = bit(descriptor, 0), ends = bit(descriptor, 1);
  const u64 id = begins ? ++message_count : descriptor >> 8;
  std::vector<u64> &words = unfinished_messages[id];
  words.insert(words.end(), payload + 1, payload + 1 + field(descriptor, 5, 3));
  payload[0] = id << 8;
  if (!ends) return;

  const bool to_stderr = bit(words.at(0), 0);
  const std::string text = format_device_printf({words.begin() + 1, words.end()});
  std::fwrite(text.data(), 1, text.size(), to_stderr ? stderr : stdout);
  if (to_stderr) error_output = text.substr(0, text.find('\n'));
  payload[0] = text.size();
  unfinished_messages.erase(id);
}

void serve_memory(Payload &payload, int device) {
  constexpr u64 slab_alignment = 2 << 20;
  const u64 address = payload[0], size = payload[1];
  const Allocation *allocation = find_allocation(address);
  if (!address) payload[0] = allocate(size, MemoryKind::device, device, slab_alignment);
  else if (allocation && allocation->base == address) deallocate(address);
  else stop({"fault", "a kernel frees a pointer that malloc did not return"});
}

}  // namespace

u64 hostcall_buffer() {
  if (!queue) {
    queue = allocate_internal<HostcallQueue>(1);
    *queue = {.headers = allocate_internal<PacketHeader>(packet_count),
              .payloads = allocate_internal<Payload[max_lanes]>(packet_count),
              .doorbell = allocate_internal<u64>(8),
              .free_stack = packet_count - 1,
              .ready_stack = 0,
              .index_mask = packet_count - 1};
    for (u64 index = 1; index < packet_count; ++index) queue->headers[index].next = index - 1;
  }
  return address_of(queue);
}

bool serve_hostcalls(int device) {
  if (!queue || !queue->ready_stack) return false;
  while (queue->ready_stack) {
    const u64 index = queue->ready_stack & queue->index_mask;
    PacketHeader &header = queue->headers[index];
    if (header.service != printf_service && header.service != memory_service) {
      unsupported(format("hostcall service %u", header.service));
    }
    for_each_lane(header.lanes, [&](int lane) {
      if (header.service == printf_service) serve_printf(queue->payloads[index][lane]);
      else serve_memory(queue->payloads[index][lane], device);
    });
    header.waiting = 0;
    queue->ready_stack = header.next;
  }
  return true;
}

std::string last_error_output() { return error_output; }

}  // namespace device
