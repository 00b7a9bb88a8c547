#include "hsa/pool_blocks.h"

#include <map>

#include "hsa/api.h"
#include "races/transfers.h"
#include "unwritten/differences.h"
#include "work/waiting.h"

namespace {

// As the host sees them, which may be ahead of the streams. 0 for a block that is in its pool.
std::map<u64, u64> pool_block_sizes;
std::map<u64, u64> graph_allocation_sizes;

void take_block(u64 base, u64 size) {
  Allocation *block = find_block(base);
  if (!block) return;
  resize_allocation(*block, size);
  poison(bytes_at(base), size);
  mark_unwritten(base, size);
}

void return_block(u64 base) {
  Allocation *block = find_block(base);
  if (!block) return;
  note_transfer(base, block->size, Use::write);
  resize_allocation(*block, 0);
}

}  // namespace

void device::mark_pool_block(Task &task, u64 base) {
  if (current_call == HipCall::take_pool_block) {
    task.name = "an allocation";
    task.action = [base, size = pool_block_sizes[base]] { take_block(base, size); };
  } else {
    task.name = "a free";
    task.action = [base] { return_block(base); };
  }
}

void device::forget_pool_block(u64 base) {
  pool_block_sizes.erase(base);
  graph_allocation_sizes.erase(base);
}

u64 device::size_asked_for(u64 base, u64 mapped_size) {
  const auto found = graph_allocation_sizes.find(base);
  return found == graph_allocation_sizes.end() ? mapped_size : std::min(found->second, mapped_size);
}

bool hipify_device_take_pool_block(void *pointer, size_t size) {
  const Lock lock(device_mutex);
  const u64 base = address_of(pointer);
  const Allocation *block = find_block(base);
  if (!block) graph_allocation_sizes[base] = size;
  if (!block || block->base != base || size > block->capacity) return false;
  const bool is_new = pool_block_sizes.insert_or_assign(base, size).second;
  return !is_new || size != block->size;
}

bool hipify_device_return_pool_block(void *pointer) {
  const Lock lock(device_mutex);
  const auto found = pool_block_sizes.find(address_of(pointer));
  return found != pool_block_sizes.end() && std::exchange(found->second, 0) > 0;
}

void hipify_device_free_pool_block(void *pointer) {
  if (!hipify_device_return_pool_block(pointer)) return;
  Lock lock(device_mutex);
  finish_all_work(lock);  // The block's mark may still be in its stream.
  return_block(address_of(pointer));
}
