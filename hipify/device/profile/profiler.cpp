#include "profile/profiler.h"

#include <map>
#include <set>

#include "decode/assembly.h"
#include "loader/debug_info.h"
#include "profile/memory_costs.h"

namespace device {
namespace {

struct Counts {
  u64 instructions = 0;
  u64 lanes = 0;  // Of the vector instructions.
  u64 idle_lanes = 0;
  u64 global_accesses = 0;
  u64 uncoalesced_accesses = 0;
  u64 segments = 0;
  u64 needed_segments = 0;
  u64 shared_accesses = 0;
  u64 bank_conflicts = 0;
  u64 scratch_accesses = 0;
};

// A source line, and the support header that does its work, if any.
using Place = std::pair<std::string, std::string>;

struct Site {
  Counts *counts;
  bool is_vector;
};

struct KernelCounts {
  u64 launches = 0;
  std::set<u32> block_sizes;
  std::map<Place, Counts> places;
  // By the instruction, and the call that led to it.
  std::map<std::pair<const Instruction *, const Instruction *>, Site> sites;
};

bool holds(const std::vector<u8> &memory, u64 address) {
  return address - address_of(memory.data()) < memory.size();
}

std::string as_json(const Place &place, const Counts &counts) {
  return format(
      R"({"location": %s, "support": %s, "instructions": %lu, "lanes": %lu, "idle_lanes": %lu, )"
      R"("global_accesses": %lu, "uncoalesced_accesses": %lu, "segments": %lu, )"
      R"("needed_segments": %lu, "shared_accesses": %lu, "bank_conflicts": %lu, )"
      R"("scratch_accesses": %lu})",
      json_string(place.first).c_str(), json_string(place.second).c_str(), counts.instructions,
      counts.lanes, counts.idle_lanes, counts.global_accesses, counts.uncoalesced_accesses,
      counts.segments, counts.needed_segments, counts.shared_accesses, counts.bank_conflicts,
      counts.scratch_accesses);
}

std::string as_json(const Kernel &kernel, const KernelCounts &counts) {
  std::string sizes, places;
  for (const u32 size : counts.block_sizes) sizes += format("%s%u", sizes.empty() ? "" : ",", size);
  for (const auto &[place, own] : counts.places)
    places += (places.empty() ? "" : ", ") + as_json(place, own);
  return format(
      R"({"symbol": %s, "is_library": %s, "launches": %lu, "block_sizes": [%s], "places": [%s]})",
      json_string(kernel.name).c_str(), kernel.code->from_rocm_library ? "true" : "false",
      counts.launches, sizes.c_str(), places.c_str());
}

class Profiler final : public Observer {
 public:
  Profiler() { step = step_and_count; }

  void start(Workgroup &group) override {
    if (group.id != Size3{}) return;
    KernelCounts &counts = kernels_[group.kernel];
    ++counts.launches;
    counts.block_sizes.insert(group.size[0] * group.size[1] * group.size[2]);
  }

  void before(const Access &access) override {
    const bool is_scalar = !site_of(access.wave, access.instruction).is_vector;
    if (is_scalar || !access.lanes) return;
    Counts &counts = *site_of(access.wave, access.instruction).counts;
    const u64 address = access.addresses[first_lane(access.lanes)];
    if (holds(access.wave.scratch, address)) {
      ++counts.scratch_accesses;
    } else if (holds(access.wave.group->lds, address)) {
      ++counts.shared_accesses;
      counts.bank_conflicts += bank_conflicts_of(access);
    } else {
      const auto [touched, needed] = segments_of(access);
      ++counts.global_accesses;
      counts.uncoalesced_accesses += touched > 2 * needed;
      counts.segments += touched;
      counts.needed_segments += needed;
    }
  }

  void report() const {
    for (const auto &[kernel, counts] : kernels_)
      append_record("\"kernel\": " + as_json(*kernel, counts));
  }

 private:
  static const Instruction *step_and_count(Wave &wave, const Instruction &instruction) {
    const Site site = static_cast<Profiler *>(observer)->site_of(wave, instruction);
    const u64 active = std::popcount(wave.exec());
    const Instruction *next = instruction.run(wave, instruction);
    if (!next && wave.state == WaveState::awaiting_turn) return next;  // It will run again.
    ++site.counts->instructions;
    if (site.is_vector) {
      site.counts->lanes += wave.size;
      site.counts->idle_lanes += wave.size - active;
    }
    return next;
  }

  const Site &site_of(const Wave &wave, const Instruction &instruction) {
    const CodeObject &code = *wave.group->kernel->code;
    KernelCounts &kernel = kernels_[wave.group->kernel];
    const Instruction *call = wave.calls.empty() ? nullptr : wave.calls.back();
    const auto [entry, is_new] = kernel.sites.try_emplace({&instruction, call});
    if (is_new) {
      Place place;
      if (!code.from_rocm_library)
        place = {source_line(wave, instruction), support_header(code, instruction.address)};
      const bool is_scalar = disassemble(instruction.address).text.starts_with("s_");
      entry->second = {&kernel.places[place], !is_scalar};
    }
    return entry->second;
  }

  std::map<const Kernel *, KernelCounts> kernels_;
};

Profiler *profiler = nullptr;

[[gnu::destructor]] void report_counts() {
  if (profiler) profiler->report();
}

}  // namespace

void start_profiling() { observer = profiler = new Profiler; }

}  // namespace device
