#include "races/kernel_accesses.h"

#include <utility>

#include "isa/lane_group.h"

namespace device {
namespace {

using Kind = Transfer::Kind;

// Reused with the workgroups. What an earlier one left in `shared` is older than any barrier.
struct GroupNotes : WorkgroupNotes {
  std::shared_ptr<GroupHistory> history;
  SharedCells shared;

  static GroupNotes &of(const Workgroup &group) { return static_cast<GroupNotes &>(*group.notes); }
};

Batch batch;
bool is_in_batch = false;

// Of the workgroup that this thread runs in a batch.
thread_local u64 own_place;
thread_local Journal *own_journal = nullptr;  // Null once it leads.

void catch_up() {
  if (std::exchange(own_journal, nullptr)) batch.lead(own_place);
}

// Null if what the workgroup does next can be checked at once.
Journal *journal_for(const GroupNotes &notes) {
  if (!is_in_batch || !own_journal) return nullptr;
  if (own_journal->history != notes.history) own_journal->history = notes.history;
  // After a release, the next access begins an epoch.
  if (batch.is_led_by(own_place) || own_journal->is_full() || notes.history->has_released)
    catch_up();
  return own_journal;
}

Manner manner_of(const Access &access) {
  const Transfer &transfer = access.transfer;
  if (transfer.kind != Kind::atomic)
    return access.instruction.memory.is_coherent ? Manner::atomic : Manner::plain;
  const bool only_looks =
      transfer.returns_old && access.wave.vector[transfer.data][first_lane(access.lanes)] == 0;
  const bool swaps = transfer.atomic == Atomic::compare_swap || transfer.atomic == Atomic::swap;
  return swaps || only_looks ? Manner::polling : Manner::atomic;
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

// Before the access takes place, which may be long before it is checked.
void prepare_pages(const WaveAccess &access) {
  const bool writes = access.transfer.kind != Kind::load;
  u64 prepared = 0;
  for_each_lane(access.lanes, [&](int lane) {
    const u64 first = access.addresses[lane];
    if (!writes && is_in_device_memory(first)) return;  // It has no guards.
    for (const u64 address : {first, first + access.transfer.bytes - 1}) {
      if (std::exchange(prepared, address / page_size) != address / page_size)
        running_work->prepare_page(address, writes);
    }
  });
}

}  // namespace

void RaceFinder::before(const Access &access) {
  const Wave &wave = access.wave;
  const Workgroup &group = *wave.group;
  GroupNotes &notes = GroupNotes::of(group);
  const bool is_load = access.transfer.kind == Kind::load;
  const u64 lanes = is_load ? distinct_lanes(access) : access.lanes;
  const u64 shared = lanes & lanes_within(access, notes.shared.start, group.lds.size());
  WaveAccess part = {.instruction = &access.instruction,
                     .transfer = access.transfer,
                     .manner = manner_of(access),
                     .first_thread = wave.first_thread,
                     .lanes = shared,
                     .addresses = access.addresses,
                     .data = &wave.vector[access.transfer.data],
                     .calls = wave.calls};
  if (shared && are_threads_checked(*group.kernel))
    check_shared_access(part, order_, *notes.history, notes.shared, catch_up);
  if (lanes == shared) return;
  part.lanes =
      lanes & ~shared & ~lanes_within(access, address_of(wave.scratch.data()), wave.scratch.size());
  if (!part.lanes) return;
  Journal *journal = journal_for(notes);
  if (journal || (is_in_batch && !is_load)) prepare_pages(part);
  if (journal) journal->add(part);
  else check_global_access(part, order_, *notes.history);
}

void RaceFinder::start(Workgroup &group) {
  if (!group.notes) group.notes = std::make_unique<GroupNotes>();
  GroupNotes &notes = GroupNotes::of(group);
  notes.shared.start = address_of(group.lds.data());
  notes.shared.cells.resize(divide_up(group.lds.size(), 4));
  notes.history = std::make_shared<GroupHistory>(GroupHistory{group.kernel, group.id, group.size});
  note(GroupEvent::start, group);
}

void RaceFinder::fence(const Workgroup &group) { note(GroupEvent::fence, group); }

void RaceFinder::barrier(const Workgroup &group) { note(GroupEvent::barrier, group); }

void RaceFinder::note(GroupEvent event, const Workgroup &group) {
  GroupNotes &notes = GroupNotes::of(group);
  Journal *journal = journal_for(notes);
  if (event != GroupEvent::fence) {
    notes.shared.since_barrier = notes.shared.latest + 1;
    notes.history->is_behind = true;
  }
  if (journal) journal->add(event);
  else note_event(event, order_, *notes.history);
}

void RaceFinder::start_batch() {
  batch.start(order_);
  is_in_batch = true;
}

void RaceFinder::enter(u64 place) {
  own_place = place;
  own_journal = &batch.enter(place);
}

void RaceFinder::leave() {
  own_journal = nullptr;
  batch.leave(own_place);
}

void RaceFinder::end_batch() {
  is_in_batch = false;
  running_work->drop_copies();
}

}  // namespace device
