// Lets hipify run a launch again in another way, to learn why it differs from a saved one.
#include <cstdio>

#include "hsa/api.h"
#include "isa/observer.h"
#include "loader/debug_info.h"

namespace {

constexpr size_t answer_size = 4096;

class WriteWatch final : public Observer {
 public:
  void before(const Access &access) override {
    if (access.transfer.kind == Transfer::Kind::load) return;
    for_each_lane(access.lanes, [&](int lane) {
      if (watched - access.addresses[lane] >= access.transfer.bytes) return;
      const Workgroup &group = *access.wave.group;
      std::snprintf(answer, answer_size, "%s\n%s",
                    source_line(access.wave, access.instruction).c_str(),
                    describe_thread(group.id, group.size, access.wave.first_thread + lane).c_str());
    });
  }

  u64 watched;
  char *answer;
} write_watch;

}  // namespace

// If `watched` is not 0, `answer` gets the source line and the thread that last write to it.
extern "C" void hipify_device_replay(int is_reversed, u64 watched, char *answer) {
  const Lock lock(device_mutex);
  reverses_order = is_reversed;
  observer = watched ? &write_watch : nullptr;
  write_watch.watched = address_of(bytes_at(watched));
  write_watch.answer = answer;
  *answer = 0;
}
