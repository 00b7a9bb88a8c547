#include "races/transfers.h"

#include "races/work_order.h"

namespace device {
namespace {

void check_transfer(const Stamp &earlier, u32 bytes, Use use, const char *other_verb) {
  const UnfinishedWork *work =
      earlier.bytes & bytes ? running_work->concurrent_at(earlier.epoch) : nullptr;
  if (!work) return;
  const UnfinishedWork &own = running_work->record();
  stop({.kind = "race",
        .message = format("race: %s %s memory that %s, in another stream, may still be %s",
                          own.name.c_str(), use == Use::write ? "writes" : "reads",
                          work->describe(earlier).c_str(), other_verb),
        .location = host_location(own.calls)});
}

}  // namespace

void note_transfer(u64 address, u64 size, Use use) {
  if (!running_work) return;
  const Epoch settled = running_work->settled();
  for_each_word(address_of(bytes_at(address)), size, [&](u64 word, u32, u32 bytes) {
    Cell &cell = running_work->cell(word, use == Use::write);
    if (cell.write.epoch >= settled) check_transfer(cell.write, bytes, use, "writing");
    if (cell.read.epoch >= settled && use == Use::write)
      check_transfer(cell.read, bytes, use, "reading");
    (use == Use::write ? cell.write : cell.read) = {.epoch = latest_epoch, .bytes = bytes};
  });
}

}  // namespace device
