// A read alone is no fault: compilers read ahead of a condition, and copy padding. It is one once
// its value decides a branch or an address, goes into an atomic, or ends up in global memory.
#include "unwritten/finder.h"

#include <mutex>
#include <unordered_map>

#include "isa/memory_access.h"
#include "isa/observer.h"
#include "isa/transfer.h"
#include "loader/debug_info.h"
#include "unwritten/twins.h"

namespace device {
namespace {

using Kind = Transfer::Kind;

struct Finding {
  UnwrittenRead read;
  const char *effect;
  const Wave *wave;
  const Instruction *instruction;
};

struct GroupState : WorkgroupNotes {
  std::vector<u8> lds_differences[twin_count];
  std::vector<std::unique_ptr<Twins>> twins;  // For each wave, if it has any.
  // For the words of shared and scratch memory to which a differing value was stored.
  std::unordered_map<u64, UnwrittenRead> causes;
  std::optional<Finding> finding;

  static GroupState &of(const Wave &wave) { return static_cast<GroupState &>(*wave.group->notes); }

  std::unique_ptr<Twins> &twins_of(const Wave &wave) {
    return twins[wave.first_thread / wave.size];
  }

  void note(const Finding &found) {
    if (!finding) finding = found;
  }
};

// rocPRIM and the like are compiled into the program.
bool is_library_code(const Wave &wave, const Instruction &instruction) {
  static std::mutex mutex;
  static std::unordered_map<u64, bool> known;
  const CodeObject &code = *wave.group->kernel->code;
  if (code.from_rocm_library) return true;
  const std::lock_guard lock(mutex);
  const auto [entry, is_new] = known.try_emplace(instruction.address);
  if (is_new) entry->second = is_from_library_header(code, instruction.address);
  return entry->second;
}

// One memory instruction of one wave, which has just run.
class TwinAccess {
 public:
  explicit TwinAccess(const Access &access)
      : access_(access),
        wave_(access.wave),
        transfer_(access.transfer),
        state_(GroupState::of(wave_)),
        twins_(state_.twins_of(wave_)) {
    for (u64 lanes = access.lanes; lanes; lanes &= lanes - 1) {
      const int lane = first_lane(lanes);
      if (is_unwritten_in_part(lane)) unwritten_lanes_ |= u64{1} << lane;
    }
  }

  void load() {
    if (unwritten_lanes_ && is_library_code(wave_, access_.instruction)) unwritten_lanes_ = 0;
    if (unwritten_lanes_) {
      const UnwrittenRead cause = cause_of_load();
      if (!twins_) twins_ = std::make_unique<Twins>(wave_, cause);
      twins_->set_cause(is_scalar() ? Operand::Kind::scalar : Operand::Kind::vector,
                        access_.destination, words(), cause);
    }
    for (int twin = 0; twins_ && twin < twin_count; ++twin) {
      if (is_scalar()) load_scalars(twin);
      else load_vectors(twin);
    }
  }

  void store() {
    for_each_lane(unwritten_lanes_, [&](int lane) { mark_lane_written(lane); });
    const UnwrittenRead *cause =
        twins_ ? twins_->cause_in_vectors(transfer_.data, words(), access_.lanes) : nullptr;
    if (cause) for_each_lane(access_.lanes, [&](int lane) { store_differences(lane, *cause); });
  }

  // An atomic on a short variable takes the whole word, of which a part may be unwritten.
  void update() {
    if (unwritten_lanes_ && transfer_.atomic != Atomic::swap &&
        !is_library_code(wave_, access_.instruction)) {
      for_each_lane(unwritten_lanes_, [&](int lane) {
        if (is_wholly_unwritten(lane)) note(cause_of_load(lane), "an atomic operation");
      });
    }
    for_each_lane(unwritten_lanes_, [&](int lane) { mark_lane_written(lane); });
    if (!twins_ || !transfer_.returns_old) return;
    for (Wave &twin : twins_->waves) {
      for (u32 index = access_.destination; index < access_.destination + words(); ++index)
        for_each_lane(access_.lanes,
                      [&](int lane) { twin.vector[index][lane] = wave_.vector[index][lane]; });
    }
  }

 private:
  bool is_scalar() const { return access_.instruction.run == scalar_load; }
  u32 words() const { return divide_up(transfer_.bytes, 4); }
  u64 lds_offset(int lane) const {
    return access_.addresses[lane] - address_of(wave_.group->lds.data());
  }
  u64 scratch_offset(int lane) const {
    return access_.addresses[lane] - address_of(wave_.scratch.data());
  }
  bool is_in_lds(int lane) const { return lds_offset(lane) < wave_.group->lds.size(); }
  bool is_in_scratch(int lane) const { return scratch_offset(lane) < wave_.scratch.size(); }
  bool is_global(int lane) const { return !is_in_lds(lane) && !is_in_scratch(lane); }

  // Null where nothing is unwritten, ever.
  u8 *differences(int twin, int lane) const {
    if (is_in_lds(lane)) return &state_.lds_differences[twin][lds_offset(lane)];
    if (is_in_scratch(lane))
      return twins_ ? &twins_->waves[twin].scratch[scratch_offset(lane)] : nullptr;
    return difference_at(twin, access_.addresses[lane]);
  }

  bool has_differences(int lane) const {
    u8 any = 0;
    for (int twin = 0; twin < twin_count; ++twin) {
      const u8 *bytes = differences(twin, lane);
      for (u32 index = 0; bytes && index < transfer_.bytes; ++index) any |= bytes[index];
    }
    return any;
  }

  bool is_unwritten_in_part(int lane) const {
    if (!has_differences(lane)) return false;
    if (!is_device_address(access_.addresses[lane]) || transfer_.kind != Kind::load) return true;
    notice_host_writes(access_.addresses[lane], transfer_.bytes);
    return has_differences(lane);
  }

  bool is_wholly_unwritten(int lane) const {
    return !std::memchr(differences(0, lane), 0, transfer_.bytes);
  }

  void mark_lane_written(int lane) const {
    for (int twin = 0; twin < twin_count; ++twin)
      std::memset(differences(twin, lane), 0, transfer_.bytes);
  }

  UnwrittenRead cause_of_load(int lane) const {
    const u64 address = access_.addresses[lane];
    for (u64 word = address - address % 4; !is_global(lane) && word < address + transfer_.bytes;
         word += 4) {
      if (const auto stored = state_.causes.find(word); stored != state_.causes.end())
        return stored->second;
    }
    const u64 offset = is_in_lds(lane) ? lds_offset(lane) : address;
    const bool may_be_padding =
        !is_wholly_unwritten(lane) || is_in_padding(differences(0, lane), offset, transfer_.bytes);
    return {&access_.instruction, address, transfer_.bytes, wave_.first_thread + lane,
            may_be_padding};
  }

  UnwrittenRead cause_of_load() const {
    for (u64 lanes = unwritten_lanes_; lanes; lanes &= lanes - 1) {
      if (const UnwrittenRead cause = cause_of_load(first_lane(lanes)); !cause.may_be_padding)
        return cause;
    }
    return cause_of_load(first_lane(unwritten_lanes_));
  }

  const u8 *loaded_differences(int twin, int lane) const {
    static constexpr u8 none[64] = {};
    return bit(unwritten_lanes_, lane) ? differences(twin, lane) : none;
  }

  void load_scalars(int twin) const {
    u32 *registers = &twins_->waves[twin].scalar[access_.destination];
    registers[0] = 0;
    std::memcpy(registers, loaded_differences(twin, first_lane(access_.lanes)), transfer_.bytes);
    if (transfer_.sign_extends) registers[0] = sign_extend(registers[0], 8 * transfer_.bytes);
    for (u32 word = 0; word < words(); ++word)
      registers[word] ^= wave_.scalar[access_.destination + word];
  }

  // A load only moves bits, so the same load of the differences gives those of the registers.
  void load_vectors(int twin) const {
    Row *rows = &twins_->waves[twin].vector[access_.destination];
    const auto toggle_differences = [&] {
      for (u32 word = 0; word < words(); ++word)
        for_all_lanes(wave_.size, [&](int lane) {
          rows[word][lane] ^= wave_.vector[access_.destination + word][lane];
        });
    };
    Addresses addresses;
    for_each_lane(access_.lanes, [&](int lane) {
      addresses.lanes[lane] = address_of(loaded_differences(twin, lane));
    });
    toggle_differences();
    load_rows(rows, transfer_, access_.lanes, addresses);
    toggle_differences();
  }

  void store_differences(int lane, const UnwrittenRead &cause) {
    const StoredBytes real(&wave_.vector[transfer_.data], transfer_, lane);
    u8 stored[twin_count][sizeof real.words], differing_bits[sizeof real.words] = {};
    bool differs = false, is_mere_copy = true;
    for (int twin = 0; twin < twin_count; ++twin) {
      const StoredBytes own(&twins_->waves[twin].vector[transfer_.data], transfer_, lane);
      for (u32 index = 0; index < transfer_.bytes; ++index)
        differs |= differing_bits[index] |= stored[twin][index] =
            own.bytes()[index] ^ real.bytes()[index];
    }
    if (!differs) return;
    for (int twin = 0; twin < twin_count; ++twin) {
      for (u32 index = 0; index < transfer_.bytes; ++index)
        is_mere_copy &= !((stored[twin][index] ^ real.bytes()[index] ^ twin_fillings[twin]) &
                          differing_bits[index]);
    }
    const u64 address = access_.addresses[lane];
    if (!is_global(lane)) {
      for (u64 word = address - address % 4; word < address + transfer_.bytes; word += 4)
        state_.causes[word] = cause;
    } else if (!is_mere_copy || !(cause.may_be_padding || puts_back(cause))) {
      return note(cause, "what is stored");
    } else if (!is_in_device_memory(address)) {
      return;  // The host would overwrite it unseen.
    }
    for (int twin = 0; twin < twin_count; ++twin)
      std::memcpy(differences(twin, lane), stored[twin], transfer_.bytes);
  }

  // As an assignment to a bit-field does with the rest of its word.
  bool puts_back(const UnwrittenRead &cause) const {
    bool found = false;
    for_each_lane(access_.lanes, [&](int lane) {
      found |= access_.addresses[lane] - cause.address < cause.bytes;
    });
    return found;
  }

  void note(const UnwrittenRead &cause, const char *effect) {
    state_.note({cause, effect, &wave_, &access_.instruction});
  }

  const Access &access_;
  const Wave &wave_;
  const Transfer &transfer_;
  GroupState &state_;
  std::unique_ptr<Twins> &twins_;
  u64 unwritten_lanes_ = 0;
};

[[noreturn]] void report(const Finding &finding) {
  const auto &[read, effect, wave, instruction] = finding;
  const Workgroup &group = *wave->group;
  const u64 lds_offset = read.address - address_of(group.lds.data());
  const u64 address = read.address - (is_in_device_memory(read.address) ? device_displacement : 0);
  const std::string place = lds_offset < group.lds.size()
                                ? format("at offset %lu of shared memory", lds_offset)
                                : describe_address(address, read.bytes);
  const std::string read_line = source_location(*group.kernel->code, {read.instruction->address});
  const std::string use_line = source_line(*wave, *instruction);
  stop({.kind = "unwritten",
        .message =
            format("read of memory that nothing wrote: %u bytes %s. The value decides %s%s",
                   read.bytes, place.c_str(), effect,
                   use_line.empty() || use_line == read_line ? "" : (" at " + use_line).c_str()),
        .kernel = demangle(group.kernel->name),
        .thread = describe_thread(group.id, group.size, read.thread),
        .location = read_line.empty() ? use_line : read_line});
}

// The twins use the real wave's addresses, and take no part in atomics.
void check_operands(const Wave &wave, const Instruction &instruction, const Twins &twins) {
  const Transfer &transfer = instruction.memory.transfer;
  GroupState &state = GroupState::of(wave);
  for (const Operand &source : instruction.source) {
    if (const UnwrittenRead *cause = twins.cause_in(source, wave.exec()))
      state.note({*cause, "an address", &wave, &instruction});
  }
  if (transfer.kind != Kind::atomic) return;
  if (const UnwrittenRead *cause =
          twins.cause_in_vectors(transfer.data, transfer.bytes / 4, wave.exec()))
    state.note({*cause, "an atomic operation", &wave, &instruction});
}

const Instruction *run_with_twins(Wave &wave, const Instruction &instruction) {
  GroupState &state = GroupState::of(wave);
  if (instruction.parts) {
    for (const Instruction *part = instruction.parts; part && !state.finding;)
      part = run_with_twins(wave, *part);
    return instruction.next;
  }
  Twins *twins = state.twins_of(wave).get();
  if (!twins) return instruction.run(wave, instruction);
  if (instruction.memory.transfer.bytes) {
    check_operands(wave, instruction, *twins);
    return state.finding ? nullptr : instruction.run(wave, instruction);
  }
  twins->pass_causes_on(instruction);
  const Instruction *next = instruction.run(wave, instruction);
  if (wave.state != WaveState::awaiting_turn && !twins->follow(instruction, next)) {
    const UnwrittenRead *cause = twins->cause_in_scalars(exec_register, 2);
    state.note({cause ? *cause : twins->latest_cause(), "a branch", &wave, &instruction});
  }
  return next;
}

// A finding waits for its turn, so that every run reports the same one.
const Instruction *step_and_report(Wave &wave, const Instruction &instruction) {
  const GroupState &state = GroupState::of(wave);
  const Instruction *next = nullptr;
  if (!state.finding) {
    decode(wave, instruction);
    next = run_with_twins(wave, instruction);
  }
  if (!state.finding) return next;
  if (wave.group->has_turn) report(*state.finding);
  return await_turn(wave, instruction);
}

class UnwrittenFinder final : public Observer {
 public:
  UnwrittenFinder() { step = step_and_report; }

  bool allows_threads() const override { return true; }

  void start(Workgroup &group) override {
    if (!group.notes) group.notes = std::make_unique<GroupState>();
    auto &state = static_cast<GroupState &>(*group.notes);
    state.twins.clear();
    state.twins.resize(max_workgroup_size / lane_block);
    state.causes.clear();
    for (int twin = 0; twin < twin_count; ++twin) {
      std::vector<u8> &differences = state.lds_differences[twin];
      differences.assign(round_up(group.lds.size(), largest_alignment), 0);
      if (!group.kernel->code->from_rocm_library)
        fill_differences(twin, differences.data(), group.lds.data(), group.lds.size());
    }
  }

  void after(const Access &access) override {
    TwinAccess twin_access(access);
    switch (access.transfer.kind) {
      case Kind::load: return twin_access.load();
      case Kind::store: return twin_access.store();
      case Kind::atomic: return twin_access.update();
    }
  }

  // Afterwards, what an atomic did would look like a write by the host.
  void before(const Access &access) override {
    if (access.transfer.kind != Kind::atomic) return;
    for_each_lane(access.lanes, [&](int lane) {
      if (is_device_address(access.addresses[lane]))
        notice_host_writes(access.addresses[lane], access.transfer.bytes);
    });
  }
};

}  // namespace

void seek_unwritten_reads() { observer = new UnwrittenFinder; }

}  // namespace device
