#include "races/kernel_accesses.h"

#include <utility>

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
  return stamp.manner != Manner::plain || is_atomic_in_source(stamp.site);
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
    const std::vector<u8> &lds = wave_.group->lds;
    const u64 lds_start = address_of(lds.data()), lds_size = lds.size();
    const bool is_library = wave_.group->kernel->code->from_rocm_library;
    u64 previous = 0;
    for (u64 lanes = access_.lanes; lanes; lanes &= lanes - 1) {
      const int lane = std::countr_zero(lanes);
      const u64 start = access_.addresses[lane];
      if (kind == Kind::load && std::exchange(previous, start) == start) continue;
      if (start - lds_start < lds_size) {
        if (is_library) continue;
        visit<kind>(lane, history_.since_barrier,
                    [&](u64 at) -> Cell & { return history_.lds[(at - lds_start) / 4]; });
      } else if (start - address_of(wave_.scratch.data()) >= wave_.scratch.size()) {
        visit<kind>(lane, running_work->settled(),
                    [](u64 at) -> Cell & { return running_work->cell(at, kind != Kind::load); });
      }
    }
  }

 private:
  // Accesses before `settled` need no closer look.
  template <Kind kind, class Find>
  [[gnu::always_inline]] void visit(int lane, Epoch settled, Find find_cell) {
    const u64 start = access_.addresses[lane];
    Stamp own = stamp_;
    own.thread = wave_.first_thread + lane;
    for_each_word(
        start, access_.transfer.bytes,
        [&](u64 address, u32 size, u32 bytes) [[gnu::always_inline]] {
          Cell &cell = find_cell(address);
          own.bytes = bytes;
          if constexpr (kind == Kind::load) {
            if (cell.write.epoch >= settled) check_read(own, cell.write);
            if (own.manner == Manner::plain && (cell.read.epoch < settled || replaces(cell.read)))
              cell.read = own;
          } else {
            // A store that changes nothing has the same effect in any order.
            if (kind == Kind::store && own.manner == Manner::plain &&
                !std::memcmp(StoredBytes(access_, lane).bytes() + (address - start),
                             pointer_to(address), size))
              return;
            if (cell.write.epoch >= settled || cell.read.epoch >= settled)
              check_write(own, cell, settled);
            cell.write = own;
          }
        });
  }

  // A read that may still be going on is the one to keep.
  bool replaces(const Stamp &read) const {
    return read.epoch < history_.since_barrier &&
           (order_.is_in_group(read.epoch, history_) || !order_.is_in_launch(read.epoch));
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

  void check_read(const Stamp &own, const Stamp &write) {
    if (own.manner != Manner::plain) return acquire(write);
    if (!is_unordered(own, write, true)) return;
    if (is_atomic(own)) acquire(write);
    else if (write.manner != Manner::polling) report(own, write, "writes");
  }

  void check_write(const Stamp &own, const Cell &cell, Epoch settled) {
    const auto &[write, read] = cell;
    if (access_.transfer.returns_old && write.epoch >= settled) acquire(write);
    if (own.manner == Manner::polling) return;
    if (write.epoch >= settled && write.manner != Manner::polling &&
        (is_unordered(own, write, true) || collides_in_wave(own, write)) &&
        !(is_atomic(own) && is_atomic(write)))
      report(own, write, "writes");
    if (read.epoch >= settled && is_unordered(own, read, false) && !is_atomic(read))
      report(own, read, "reads");
  }

  // Two lanes of this one instruction, which store different values to one place.
  bool collides_in_wave(const Stamp &own, const Stamp &write) const {
    const u32 lane = own.thread - wave_.first_thread, other = write.thread - wave_.first_thread;
    return own.site && write.site == own.site && write.epoch == own.epoch && other < lane &&
           bit(access_.lanes, other) && access_.addresses[other] == access_.addresses[lane] &&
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
