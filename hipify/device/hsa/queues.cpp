// Rings of packets. Each packet becomes a task when the runtime rings the doorbell.
#include <hsa/amd_hsa_queue.h>

#include <deque>
#include <map>

#include "hsa/api.h"
#include "hsa/copies.h"
#include "hsa/pool_blocks.h"
#include "work/tasks.h"
#include "work/waiting.h"

namespace {

constexpr u64 packet_size = 64;
constexpr std::string_view runtime_kernel_prefix = "__amd_rocclr_";

u64 argument(const Launch &launch, const Parameter &parameter) {
  u64 value = 0;
  std::memcpy(&value, bytes_at(launch.arguments + parameter.offset),
              std::min<u64>(parameter.size, sizeof value));
  return value;
}

// The runtime copies and fills with kernels of its own. The commonest two are done natively.
void describe_runtime_kernel(Task &task, const Launch &launch, std::string_view name) {
  const auto word = [&](int index) {
    return argument(launch, launch.kernel->parameters.at(index));
  };
  task.name = name.starts_with("copy")   ? "a copy"
              : name.starts_with("fill") ? "a fill"
                                         : "a stream operation";
  task.tells_host = name == "streamOpsWrite" || name == "batchMemOp";
  if (name == "copyBuffer") {
    task.action = [from = word(0), to = word(1), size = word(2)] { copy_bytes(to, from, size); };
  } else if (name == "fillBufferAligned") {
    if (current_call == HipCall::take_pool_block || current_call == HipCall::return_pool_block)
      return mark_pool_block(task, word(0));
    task.action = [to = word(0), pattern = word(1), pattern_size = word(2) * word(3),
                   end = word(4)] { fill_bytes(to, end - to, pattern, pattern_size); };
  } else if (name != "gwsInit" && name != "initHeap") {  // The device has its own barrier and heap.
    task.launch = launch;
  }
}

void describe_kernel(Task &task, const Launch &launch) {
  const std::string_view name = launch.kernel->name;
  if (name.starts_with(runtime_kernel_prefix))
    return describe_runtime_kernel(task, launch, name.substr(runtime_kernel_prefix.size()));
  if (++totals.launches == 1) report_totals();  // In case the program never exits in order.
  task.launch = launch;
  if (!seeks_races()) return;
  const std::string signature = demangle(launch.kernel->name);
  task.name = "kernel " + signature.substr(0, signature.find('('));
}

class Queue : public std::enable_shared_from_this<Queue> {
 public:
  Queue(int device, u32 size, hsa_queue_type32_t type)
      : record(*pointer_to<amd_queue_t>(
            allocate(page_size + size * packet_size, MemoryKind::internal))),
        device_(device) {
    record.hsa_queue = {.type = type,
                        .features = HSA_QUEUE_FEATURE_KERNEL_DISPATCH,
                        .base_address = pointer_to(address_of(&record) + page_size),
                        .doorbell_signal = Signal::create(0),
                        .size = size,
                        .id = sequence_->stream};
    record.group_segment_aperture_base_hi = lds_aperture;
    record.private_segment_aperture_base_hi = scratch_aperture;
    Signal::from(record.hsa_queue.doorbell_signal)->on_ring = [this] { take_packets(); };
  }

  ~Queue() {
    Signal::destroy(record.hsa_queue.doorbell_signal);
    deallocate(address_of(&record));
  }

  // The runtime spins while the ring is full.
  u64 reserve_slots(u64 count) {
    const u64 first = record.write_dispatch_id;
    record.write_dispatch_id = first + count;
    const u64 in_use = first + count - record.read_dispatch_id, usable = record.hsa_queue.size - 1;
    if (in_use > usable && !tasks_.empty())
      make_due(tasks_[std::min<u64>(in_use - usable, tasks_.size()) - 1]);
    return first;
  }

  void make_all_due() { make_due(sequence_->last_task); }

  amd_queue_t &record;

 private:
  u64 slot(u64 index) const {
    return address_of(record.hsa_queue.base_address) + index % record.hsa_queue.size * packet_size;
  }

  void take_packets() {
    for (u64 index; (index = record.read_dispatch_id + tasks_.size()) < record.write_dispatch_id;) {
      // A slot that was never used holds zeros, so that the ring needs no pages until it is.
      const u16 header = __atomic_load_n(pointer_to<u16>(slot(index)), __ATOMIC_ACQUIRE);
      if (header == 0 || u8(header) == HSA_PACKET_TYPE_INVALID) return;
      tasks_.push_back(submit(task_for(index, u8(header))));
    }
  }

  void free_slot() {
    poke<u16>(slot(record.read_dispatch_id), HSA_PACKET_TYPE_INVALID);
    __atomic_fetch_add(&record.read_dispatch_id, 1, __ATOMIC_RELEASE);
    tasks_.pop_front();
  }

  Task task_for(u64 index, u8 type) {
    const auto &barrier = *pointer_to<hsa_barrier_and_packet_t>(slot(index));
    const auto &valued = *pointer_to<hsa_amd_barrier_value_packet_t>(slot(index));
    Task task = {.device = device_,
                 .sequence = sequence_,
                 .completion = Signal::from(barrier.completion_signal),
                 .on_end = [queue = shared_from_this()] { queue->free_slot(); }};
    if (type == HSA_PACKET_TYPE_KERNEL_DISPATCH) {
      describe_kernel(task, launch_for(index));
    } else if (type == HSA_PACKET_TYPE_BARRIER_AND) {
      task.dependencies = dependencies_on(barrier.dep_signal);
    } else if (type == HSA_PACKET_TYPE_VENDOR_SPECIFIC &&
               valued.header.AmdFormat == HSA_AMD_PACKET_TYPE_BARRIER_VALUE) {
      if (valued.signal.handle)
        task.dependencies = {
            {Signal::from(valued.signal), {valued.cond, valued.value, valued.mask}}};
    } else {
      unsupported(format("a packet of type %u", type));
    }
    return task;
  }

  Launch launch_for(u64 index) const {
    const auto &packet = *pointer_to<hsa_kernel_dispatch_packet_t>(slot(index));
    return {.kernel = &find_kernel(packet.kernel_object),
            .threads = {packet.grid_size_x, packet.grid_size_y, packet.grid_size_z},
            .block = {packet.workgroup_size_x, packet.workgroup_size_y, packet.workgroup_size_z},
            .lds_size = packet.group_segment_size,
            .scratch_size = packet.private_segment_size,
            .cooperative = record.hsa_queue.type == HSA_QUEUE_TYPE_COOPERATIVE,
            .device = device_,
            .arguments = address_of(packet.kernarg_address),
            .packet = slot(index),
            .queue = address_of(&record),
            .packet_index = index};
  }

  const int device_;
  const std::shared_ptr<Sequence> sequence_ = std::make_shared<Sequence>();
  std::deque<u64> tasks_;  // From the read index on.
};

std::map<const hsa_queue_t *, std::shared_ptr<Queue>> queues;

const amd_queue_t &record_of(const hsa_queue_t *queue) {
  return *reinterpret_cast<const amd_queue_t *>(queue);
}

}  // namespace

hsa_status_t hsa_queue_create(hsa_agent_t agent, u32 size, hsa_queue_type32_t type,
                              void (*)(hsa_status_t, hsa_queue_t *, void *), void *, u32, u32,
                              hsa_queue_t **result) {
  if (!std::has_single_bit(size)) return HSA_STATUS_ERROR_INVALID_ARGUMENT;
  const Lock lock(device_mutex);
  const auto queue = std::make_shared<Queue>(device_of(agent), size, type);
  *result = &queue->record.hsa_queue;
  queues[*result] = queue;
  return success;
}

hsa_status_t hsa_queue_destroy(hsa_queue_t *handle) {
  Lock lock(device_mutex);
  const auto entry = queues.extract(handle);
  if (!entry) return HSA_STATUS_ERROR_INVALID_QUEUE;
  entry.mapped()->make_all_due();
  advance(lock);
  return success;
}

u64 hsa_queue_add_write_index_screlease(const hsa_queue_t *queue, u64 count) {
  const Lock lock(device_mutex);
  const u64 first = queues.at(queue)->reserve_slots(count);
  run_due_tasks();
  return first;
}

u64 hsa_queue_load_read_index_scacquire(const hsa_queue_t *queue) {
  return __atomic_load_n(&record_of(queue).read_dispatch_id, __ATOMIC_ACQUIRE);
}
u64 hsa_queue_load_read_index_relaxed(const hsa_queue_t *queue) {
  return record_of(queue).read_dispatch_id;
}
u64 hsa_queue_load_write_index_relaxed(const hsa_queue_t *queue) {
  return record_of(queue).write_dispatch_id;
}

// Neither changes a result.
hsa_status_t hsa_amd_queue_set_priority(hsa_queue_t *, hsa_amd_queue_priority_t) { return success; }
hsa_status_t hsa_amd_queue_cu_set_mask(const hsa_queue_t *, u32, const u32 *) { return success; }
