// Managed memory is the host's own, and moves nowhere. Advice about it is only remembered.
#include <hip/hip_version.h>
#include <sys/mman.h>

#include <set>

#include "hsa/api.h"
#include "hsa/runtime_imports.h"
#include "unwritten/differences.h"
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

bool grants_access(const hsa_amd_svm_attribute_pair_t &pair) {
  return pair.attribute == HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE ||
         pair.attribute == HSA_AMD_SVM_ATTRIB_AGENT_ACCESSIBLE_IN_PLACE;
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

void *map_for_runtime(void *wanted, size_t size, int protection, int flags, int file,
                      off_t offset) {
  if (wanted || !(flags & MAP_ANONYMOUS) || protection != (PROT_READ | PROT_WRITE))
    return mmap(wanted, size, protection, flags, file, offset);
  const Lock lock(device_mutex);
  const u64 base = size <= memory_capacity ? reserve_pages(size) : 0;
  return base ? pointer_to(base) : MAP_FAILED;
}

int unmap_for_runtime(void *pages, size_t size) {
  if (!is_device_address(address_of(pages))) return munmap(pages, size);
  const Lock lock(device_mutex);
  forget_managed_memory(address_of(pages));
  release_pages(address_of(pages), size);
  return 0;
}

}  // namespace

// ROCm 6 maps managed memory itself. From our pages, its addresses repeat and are never reused.
void device::supply_pages_to_runtime() {
  if (HIP_VERSION_MAJOR > 6) return;
  replace_runtime_import("mmap", address_of(map_for_runtime));
  replace_runtime_import("munmap", address_of(unmap_for_runtime));
}

void device::forget_managed_memory(u64 base) {
  const Allocation *allocation = find_allocation(base);
  if (!allocation || allocation->base != base || allocation->kind != MemoryKind::managed) return;
  std::erase_if(advice, [&](const Advice &given) { return given.start - base < allocation->size; });
  remove_allocation(base);
}

// This is how the device first hears of managed memory. ROCm 7 maps a managed variable's pages
// before it starts HSA, so those are not ours, and already hold the initial value.
hsa_status_t hsa_amd_svm_attributes_set(void *pointer, size_t size,
                                        hsa_amd_svm_attribute_pair_t *pairs, size_t count) {
  const Lock lock(device_mutex);
  const u64 address = address_of(pointer);
  const std::span attributes(pairs, count);
  if (find_block(address, size)) {
    for (const auto &pair : attributes) remember(advice_for(pointer, size, pair));
  } else if (is_mapped(address, size) && std::ranges::any_of(attributes, grants_access)) {
    add_allocation({address, size, MemoryKind::managed});
    if (!is_device_address(address)) return success;
    poison(pointer, size);
    mark_unwritten(address, size);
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
