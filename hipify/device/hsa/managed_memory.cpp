// Managed memory is the host's own, and moves nowhere. Advice about it is only remembered.
#include <set>

#include "hsa/api.h"
#include "work/tasks.h"
#include "work/waiting.h"

namespace {

struct Advice {
  u64 start, end;
  u64 attribute;
  u64 agent;  // For access, which each agent has or lacks.
  u64 value;
};

std::vector<Advice> advice;  // The latest last.

bool is_about_access(u64 attribute) {
  return attribute >= HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE &&
         attribute <= HSA_AMD_SVM_ATTRIB_ACCESS_QUERY;
}

Advice advice_for(const void *pointer, u64 size, const hsa_amd_svm_attribute_pair_t &pair) {
  const u64 start = address_of(pointer) / page_size * page_size;
  const u64 end = round_up(address_of(pointer) + size, page_size);
  if (!is_about_access(pair.attribute)) return {start, end, pair.attribute, 0, pair.value};
  return {start, end, HSA_AMD_SVM_ATTRIB_ACCESS_QUERY, pair.value, pair.attribute};
}

bool has_same_subject(const Advice &one, const Advice &other) {
  return one.attribute == other.attribute && one.agent == other.agent;
}

void remember(const Advice &latest) {
  std::erase_if(advice, [&](const Advice &earlier) {
    return has_same_subject(earlier, latest) && earlier.start >= latest.start &&
           earlier.end <= latest.end;
  });
  advice.push_back(latest);
}

// `otherwise` is for pages without advice, and for a range whose pages disagree.
u64 recall(const Advice &question, u64 otherwise) {
  std::set<u64> borders = {question.start}, values;
  for (const Advice &given : advice) borders.insert({given.start, given.end});
  for (const u64 border : borders) {
    if (border < question.start || border >= question.end) continue;
    const auto latest = std::find_if(advice.rbegin(), advice.rend(), [&](const Advice &given) {
      return has_same_subject(given, question) && given.start <= border && border < given.end;
    });
    values.insert(latest == advice.rend() ? otherwise : latest->value);
  }
  return values.size() == 1 ? *values.begin() : otherwise;
}

void remove_managed(const Allocation &allocation) {
  std::erase_if(
      advice, [&](const Advice &given) { return given.start - allocation.base < allocation.size; });
  remove_allocation(allocation.base);
}

// ROCm 6 maps the pages itself, so they may lie where others were freed unnoticed.
void add_managed(u64 address, u64 size) {
  for (const Allocation *old; (old = find_block(address, size));) {
    if (old->kind != MemoryKind::managed) return;
    remove_managed(*old);
  }
  add_allocation({address, size, MemoryKind::managed});
}

}  // namespace

void device::forget_unmapped_managed_memory(u64 address) {
  const Lock lock(device_mutex);
  const Allocation *allocation = find_allocation(address);
  if (allocation && allocation->kind == MemoryKind::managed && !is_mapped(address, 1))
    remove_managed(*allocation);
}

void hipify_device_allocated_managed(void *memory, size_t size) {
  const Lock lock(device_mutex);
  const Allocation *known = find_allocation(address_of(memory));
  if (!known || known->base != address_of(memory) || known->size != size)
    add_managed(address_of(memory), size);
  poison(memory, size);
}

// This is how the device first hears of managed memory.
hsa_status_t hsa_amd_svm_attributes_set(void *pointer, size_t size,
                                        hsa_amd_svm_attribute_pair_t *pairs, size_t count) {
  const Lock lock(device_mutex);
  const Allocation *known = find_allocation(address_of(pointer));
  if (!known || !known->holds(address_of(pointer), size)) add_managed(address_of(pointer), size);
  for (const auto &pair : std::span(pairs, count)) {
    // That is the default, and every allocation begins by asking for it.
    const Advice given = advice_for(pointer, size, pair);
    if (known || pair.attribute != HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE) remember(given);
  }
  return success;
}

hsa_status_t hsa_amd_svm_attributes_get(void *pointer, size_t size,
                                        hsa_amd_svm_attribute_pair_t *pairs, size_t count) {
  const Lock lock(device_mutex);
  for (auto &pair : std::span(pairs, count)) {
    const Advice question = advice_for(pointer, size, pair);
    if (is_about_access(pair.attribute))
      pair.attribute = recall(question, HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE);
    else pair.value = recall(question, 0);
  }
  return success;
}

hsa_status_t hsa_amd_svm_prefetch_async(void *pointer, size_t size, hsa_agent_t agent, u32 count,
                                        const hsa_signal_t *after, hsa_signal_t completion) {
  Lock lock(device_mutex);
  remember(advice_for(pointer, size, {HSA_AMD_SVM_ATTRIB_PREFETCH_LOCATION, agent.handle}));
  submit({.device = std::max(device_of(agent), 0),
          .dependencies = dependencies_on({after, count}),
          .completion = Signal::from(completion)});
  advance(lock);
  return success;
}
