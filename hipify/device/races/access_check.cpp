#include "races/access_check.h"

#include "isa/lane_group.h"
#include "isa/observer.h"

namespace device {
namespace {

using Kind = Transfer::Kind;

bool is_atomic(const Stamp &stamp) {
  return stamp.manner == Manner::atomic || stamp.manner == Manner::polling ||
         is_atomic_in_source(stamp.site);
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

// Says whether storing `fresh` changes `old`. A copy must also take the store, as memory will.
[[gnu::always_inline]] inline bool changes(u8 *old, const void *fresh, u32 size, bool is_copy) {
  if (std::memcmp(old, fresh, size) == 0) return false;
  if (is_copy) std::memcpy(old, fresh, size);
  return true;
}

class AccessCheck {
 public:
  AccessCheck(const WaveAccess &access, ThreadOrder &order, GroupHistory &history, Epoch epoch)
      : access_(access),
        order_(order),
        history_(history),
        stamp_{.epoch = epoch,
               .site = site_of(*history.kernel->code, *access.instruction),
               .manner = access.manner} {}

  template <Kind kind> void in_shared_memory(SharedCells &shared, void (*catch_up)()) {
    shared_ = &shared;
    catch_up_ = catch_up;
    Cell *cells = shared.cells.data();
    const u64 start = shared.start;
    visit<kind>(
        access_.lanes, shared.since_barrier, shared.since_barrier,
        [=](u64 address) -> Cell & { return cells[(address - start) / 4]; },
        [](u64) -> u8 * { return nullptr; });
  }

  template <Kind kind> void in_global_memory(RunningWork &work) {
    visit<kind>(
        stamp_quiet_groups<kind>(work), work.settled(), history_.epochs.front(),
        [&](u64 address) -> Cell & {
          return work.cell(address, kind != Kind::load, stamp_.manner);
        },
        [&](u64 address) { return work.copy_of(address); });
  }

 private:
  // The commonest case: a group uses consecutive words that no unfinished work has touched.
  // Returns the other lanes.
  template <Kind kind> u64 stamp_quiet_groups(RunningWork &work) const {
    u64 lanes = access_.lanes;
    if (access_.transfer.bytes != 4 || stamp_.manner != Manner::plain) return lanes;
    for (u32 first = 0; first < max_lanes; first += group_size) {
      const u64 *addresses = access_.addresses + first, group = u64{0xffff} << first;
      if ((lanes & group) != group || !has_stride(addresses, 4)) continue;
      const std::span<Cell> cells = work.cells(*addresses, group_size, kind != Kind::load);
      if (cells.empty() || !are_before(cells, work.settled())) continue;
      u8 *copy = work.copy_of(*addresses), *old = copy ? copy : pointer_to<u8>(*addresses);
      const Stamp common = stamp_;
      const u32 first_thread = access_.first_thread + first;
      for (u32 lane = 0; lane < group_size; ++lane) {
        const Stamp own = {common.epoch, common.site, first_thread + lane, 15, Manner::plain};
        if (kind == Kind::load) cells[lane].read = own;
        else if (changes(old + 4 * lane, &access_.data[0][first + lane], 4, copy))
          cells[lane].write = own;
      }
      lanes &= ~group;
    }
    return lanes;
  }

  // Accesses before `settled` need no closer look.
  template <Kind kind, class FindCell, class FindCopy>
  void visit(u64 lanes, Epoch settled, Epoch since_barrier, FindCell find_cell,
             FindCopy find_copy) {
    const u64 *addresses = access_.addresses;
    const u32 width = access_.transfer.bytes, first_thread = access_.first_thread;
    const Row *data = access_.data;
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
          u8 *copy = find_copy(address), *old = copy ? copy : pointer_to<u8>(address);
          // A store that changes nothing has the same effect in any order.
          if (is_plain && !((start | width) % 4 == 0
                                ? changes(old, &data[offset / 4][lane], 4, copy)
                                : changes(old, stored_by(lane).bytes() + offset, size, copy)))
            return;
          if (cell.write.epoch >= settled || cell.read.epoch >= settled) [[unlikely]]
            check_write(own, cell, settled);
          cell.write = own;
        }
      });
    }
  }

  StoredBytes stored_by(int lane) const { return {access_.data, access_.transfer, lane}; }

  // A read that may still be going on is the one to keep.
  bool replaces(Epoch read) const {
    return !order_.is_in_launch(read) || order_.is_in_group(read, history_);
  }

  Stamp with_launch_epoch(Stamp stamp) const {
    if (!shared_) return stamp;
    catch_up_();
    stamp.epoch = history_.epochs[stamp.epoch - shared_->since_barrier];
    return stamp;
  }

  bool is_unordered(const Stamp &own, const Stamp &earlier, bool is_write) const {
    if (!(own.bytes & earlier.bytes)) return false;
    if (shared_ && history_.are_in_one_wave(own.thread, earlier.thread)) return false;
    return !order_.comes_before(with_launch_epoch(earlier),
                                is_write && earlier.manner == Manner::plain, own.thread, history_);
  }

  void acquire(const Stamp &write) {
    const Epoch released = with_launch_epoch(write).epoch;
    Epoch &acquired = history_.acquired[history_.wave_of(access_.first_thread)];
    acquired = std::max(acquired, released);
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
    const u32 lane = own.thread - access_.first_thread, other = write.thread - access_.first_thread;
    const bool collides =
        are_threads_checked(*history_.kernel) && own.site && write.site == own.site &&
        write.epoch == own.epoch && other < max_lanes && bit(access_.lanes, other) &&
        access_.addresses[other] == access_.addresses[lane] &&
        std::memcmp(stored_by(lane).bytes(), stored_by(other).bytes(), access_.transfer.bytes);
    if (collides && shared_) catch_up_();
    return collides;
  }

  [[noreturn]] void report(const Stamp &own, Stamp earlier, const char *other_verb) const {
    earlier = with_launch_epoch(earlier);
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
    const Kernel &kernel = *history_.kernel;
    stop({.kind = "race",
          .message = format("race: nothing orders this %s of %s memory, which %s", noun,
                            shared_ ? "shared" : "global", other.c_str()),
          .kernel = demangle(kernel.name),
          .thread = describe_thread(history_.id, history_.size, own.thread),
          .location = source_line(*kernel.code, access_.calls, *access_.instruction)});
  }

  const WaveAccess &access_;
  ThreadOrder &order_;
  GroupHistory &history_;
  const Stamp stamp_;
  const SharedCells *shared_ = nullptr;
  void (*catch_up_)() = nullptr;
};

}  // namespace

void check_global_access(const WaveAccess &access, ThreadOrder &order, GroupHistory &history) {
  AccessCheck check(access, order, history, order.epoch_for(history, access.releases()));
  if (access.transfer.kind == Kind::load) check.in_global_memory<Kind::load>(*running_work);
  else check.in_global_memory<Kind::store>(*running_work);
}

void check_shared_access(const WaveAccess &access, ThreadOrder &order, GroupHistory &history,
                         SharedCells &shared, void (*catch_up)()) {
  if (access.manner != Manner::plain || history.has_released) {
    catch_up();
    order.epoch_for(history, access.releases());
  }
  shared.latest = shared.since_barrier + (history.is_behind ? 0 : history.epochs.size() - 1);
  AccessCheck check(access, order, history, shared.latest);
  if (access.transfer.kind == Kind::load) check.in_shared_memory<Kind::load>(shared, catch_up);
  else check.in_shared_memory<Kind::store>(shared, catch_up);
}

}  // namespace device
