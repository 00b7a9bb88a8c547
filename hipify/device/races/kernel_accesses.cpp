#include "races/kernel_accesses.h"

#include "isa/lane_group.h"

namespace device {
namespace {

using Kind = Transfer::Kind;

struct StoredBytes {
  u32 words[4];

  StoredBytes(const Access &access, int lane) {
    for (u32 word = 0; word < divide_up(access.transfer.bytes, 4); ++word)
      words[word] = access.wave.vector[access.transfer.data + word][lane];
    if (access.transfer.part == Part::high_half) words[0] >>= 16;
  }

  const u8 *bytes() const { return reinterpret_cast<const u8 *>(words); }
};

Manner manner_of(const Access &access) {
  const Transfer &transfer = access.transfer;
  if (transfer.kind != Kind::atomic)
    return access.instruction.memory.is_coherent ? Manner::atomic : Manner::plain;
  const bool only_looks =
      transfer.returns_old && access.wave.vector[transfer.data][first_lane(access.lanes)] == 0;
  const bool swaps = transfer.atomic == Atomic::compare_swap || transfer.atomic == Atomic::swap;
  return swaps || only_looks ? Manner::polling : Manner::atomic;
}

bool is_atomic(const Stamp &stamp) {
  return stamp.manner == Manner::atomic || stamp.manner == Manner::polling ||
         is_atomic_in_source(stamp.site);
}

u64 lanes_within(const Access &access, u64 start, u64 size) {
  u64 lanes = 0;
  for (u32 first = 0; first < access.wave.size; first += group_size)
    lanes |= u64{lanes_where(group_at(access.addresses + first) - start < size)} << first;
  return lanes;
}

// Leaves out the commonest repeats: a group that reads one address, or the same as the group
// before.
u64 distinct_lanes(const Access &access) {
  u64 repeats = 0;
  for (u32 first = 0; first < access.wave.size; first += group_size) {
    const u64 *group = access.addresses + first;
    u16 same = bit(access.lanes, first) ? lanes_where(group_at(group) == *group) & ~1 : 0;
    if (first)
      same |= lanes_where(group_at(group) == group_at(group - group_size)) &
              access.lanes >> (first - group_size);
    repeats |= u64{same} << first;
  }
  return access.lanes & ~repeats;
}

// Loads the stamps whole, which is faster than gathering their epochs.
bool are_before(std::span<const Cell> cells, Epoch epoch) {
  static_assert(sizeof(Stamp) == 2 * sizeof(Epoch) && offsetof(Stamp, epoch) == 0);
  constexpr u16 epoch_lanes = 0x5555;
  u16 later = 0;
  for (u64 offset = 0; offset < cells.size_bytes(); offset += sizeof(Group<Epoch>))
    later |= lanes_where(peek<Group<Epoch>>(address_of(cells.data()) + offset) >= epoch);
  return !(later & epoch_lanes);
}

// One memory instruction of one wave.
class AccessCheck {
 public:
  AccessCheck(const Access &access, ThreadOrder &order)
      : access_(access), wave_(access.wave), order_(order), history_(order.history(*wave_.group)) {
    stamp_.manner = manner_of(access);
    stamp_.site = site_of(*wave_.group->kernel->code, access.instruction);
    stamp_.epoch = order.epoch_for(
        history_, stamp_.manner != Manner::plain && access.transfer.kind != Kind::load);
  }

  template <Kind kind> void run() {
    const Workgroup &group = *wave_.group;
    const u64 lds = address_of(group.lds.data()), scratch = address_of(wave_.scratch.data());
    const u64 lanes = kind == Kind::load ? distinct_lanes(access_) : access_.lanes;
    const u64 shared = lanes & lanes_within(access_, lds, group.lds.size());
    const u64 global =
        lanes == shared ? 0
                        : lanes & ~shared & ~lanes_within(access_, scratch, wave_.scratch.size());
    Cell *cells = history_.lds.data();
    if (are_threads_checked(*group.kernel))
      visit<kind>(shared, history_.since_barrier,
                  [=](u64 address) -> Cell & { return cells[(address - lds) / 4]; });
    RunningWork &work = *running_work;
    const u64 rest = stamp_quiet_groups<kind>(global, work);
    visit<kind>(rest, work.settled(), [&](u64 address) -> Cell & {
      return work.cell(address, kind != Kind::load, stamp_.manner);
    });
  }

 private:
  // The commonest case: a group uses consecutive words that no unfinished work has touched.
  // Returns the other lanes.
  template <Kind kind> u64 stamp_quiet_groups(u64 lanes, RunningWork &work) const {
    if (access_.transfer.bytes != 4 || stamp_.manner != Manner::plain) return lanes;
    for (u32 first = 0; first < wave_.size; first += group_size) {
      const u64 *addresses = access_.addresses + first, group = u64{0xffff} << first;
      if ((lanes & group) != group || !has_stride(addresses, 4)) continue;
      const std::span<Cell> cells = work.cells(*addresses, group_size, kind != Kind::load);
      if (cells.empty() || !are_before(cells, work.settled())) continue;
      const u32 *data = &wave_.vector[access_.transfer.data][first];
      const Stamp common = stamp_;
      const u32 first_thread = wave_.first_thread + first;
      for (u32 lane = 0; lane < group_size; ++lane) {
        const Stamp own = {common.epoch, common.site, first_thread + lane, 15, Manner::plain};
        if (kind == Kind::load) cells[lane].read = own;
        else if (data[lane] != peek<u32>(addresses[lane])) cells[lane].write = own;
      }
      lanes &= ~group;
    }
    return lanes;
  }

  // Accesses before `settled` need no closer look.
  template <Kind kind, class Find> void visit(u64 lanes, Epoch settled, Find find_cell) {
    const u64 *addresses = access_.addresses;
    const u32 width = access_.transfer.bytes, first_thread = wave_.first_thread;
    const Row *data = &wave_.vector[access_.transfer.data];
    const Epoch since_barrier = history_.since_barrier;
    const Stamp common = stamp_;
    const bool is_plain = common.manner == Manner::plain;
    for (; lanes; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      const u64 start = addresses[lane];
      for_each_word(start, width, [&](u64 address, u32 size, u32 bytes) [[gnu::always_inline]] {
        Cell &cell = find_cell(address);
        const Stamp own = {common.epoch, common.site, first_thread + lane, bytes, common.manner};
        if constexpr (kind == Kind::load) {
          if (cell.write.epoch >= settled) [[unlikely]]
            check_read(own, cell.write);
          const Epoch read = cell.read.epoch;
          if (is_plain && (read < settled || (read < since_barrier && replaces(read))))
            cell.read = own;
        } else {
          const u32 offset = address - start;
          // A store that changes nothing has the same effect in any order.
          const bool changes = (start | width) % 4 == 0
                                   ? data[offset / 4][lane] != peek<u32>(address)
                                   : std::memcmp(StoredBytes(access_, lane).bytes() + offset,
                                                 pointer_to(address), size);
          if (is_plain && !changes) return;
          if (cell.write.epoch >= settled || cell.read.epoch >= settled) [[unlikely]]
            check_write(own, cell, settled);
          cell.write = own;
        }
      });
    }
  }

  // A read that may still be going on is the one to keep.
  bool replaces(Epoch read) const {
    return !order_.is_in_launch(read) || order_.is_in_group(read, history_);
  }

  bool is_unordered(const Stamp &own, const Stamp &earlier, bool is_write) const {
    return own.bytes & earlier.bytes &&
           !order_.comes_before(earlier, is_write && earlier.manner == Manner::plain, wave_,
                                history_);
  }

  void acquire(const Stamp &write) {
    Epoch &acquired = acquired_by(wave_, history_);
    acquired = std::max(acquired, write.epoch);
  }

  [[gnu::noinline]] void check_read(Stamp own, const Stamp &write) {
    if (own.manner != Manner::plain) return acquire(write);
    if (!is_unordered(own, write, true)) return;
    if (is_atomic(own)) acquire(write);
    else if (write.manner != Manner::polling) report(own, write, "writes");
  }

  [[gnu::noinline]] void check_write(Stamp own, Cell &cell, Epoch settled) {
    auto &[write, read] = cell;
    if (access_.transfer.returns_old && write.epoch >= settled) acquire(write);
    if (own.manner == Manner::polling) return;
    if (write.epoch >= settled && write.manner != Manner::polling &&
        (is_unordered(own, write, true) || collides_in_wave(own, write)) &&
        !(is_atomic(own) && is_atomic(write)))
      report(own, write, "writes");
    if (read.epoch >= settled && is_unordered(own, read, false) && !is_atomic(read))
      report(own, read, read.manner == Manner::covered ? "writes" : "reads");
    if (own.manner == Manner::atomic && write.manner == Manner::plain && write.epoch >= settled) {
      read = write;
      read.manner = Manner::covered;
    }
  }

  // Two lanes of this one instruction, which store different values to one place.
  bool collides_in_wave(const Stamp &own, const Stamp &write) const {
    const u32 lane = own.thread - wave_.first_thread, other = write.thread - wave_.first_thread;
    return are_threads_checked(*wave_.group->kernel) && own.site && write.site == own.site &&
           write.epoch == own.epoch && other < wave_.size && bit(access_.lanes, other) &&
           access_.addresses[other] == access_.addresses[lane] &&
           std::memcmp(StoredBytes(access_, lane).bytes(), StoredBytes(access_, other).bytes(),
                       access_.transfer.bytes);
  }

  [[noreturn]] void report(const Stamp &own, const Stamp &earlier, const char *other_verb) const {
    const int lane = own.thread - wave_.first_thread;
    const std::vector<u8> &lds = wave_.group->lds;
    const char *memory =
        access_.addresses[lane] - address_of(lds.data()) < lds.size() ? "shared" : "global";
    std::string other;
    if (order_.is_in_launch(earlier.epoch)) {
      const std::string place = site_location(earlier.site);
      other = order_.describe_thread_of(earlier) + ' ' + other_verb +
              (place.empty() ? "" : " at " + place);
    } else {
      other = running_work->concurrent_at(earlier.epoch)->describe(earlier) + ' ' + other_verb +
              " in another stream";
    }
    const char *noun = access_.transfer.kind == Kind::load ? "read" : "write";
    wave_.group->has_turn = true;  // Nothing else is running.
    stop_wave(
        "race",
        format("race: nothing orders this %s of %s memory, which %s", noun, memory, other.c_str()),
        wave_, access_.instruction, lane);
  }

  const Access &access_;
  const Wave &wave_;
  ThreadOrder &order_;
  GroupHistory &history_;
  Stamp stamp_ = {};
};

}  // namespace

void RaceFinder::access(const Access &access) {
  AccessCheck check(access, order_);
  switch (access.transfer.kind) {
    case Kind::load: return check.run<Kind::load>();
    case Kind::store: return check.run<Kind::store>();
    case Kind::atomic: return check.run<Kind::atomic>();
  }
}

}  // namespace device
