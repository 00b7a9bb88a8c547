#include "core/target.h"

#include <cstdlib>

#include "core/report.h"

namespace device {
namespace {

constexpr int mib = 1 << 20;
constexpr char with_ecc[] = ":sramecc+:xnack-";

// clang-format off
constexpr Target targets[] = {
  // name     features   family         machines    chip    lanes waves clocks            bus   L2
  {"gfx900",  ":xnack-", Family::gcn5,  0x2c, 0x51, 0x6860, 64,   40,   1500,  25,  945,  2048, 4 * mib},
  {"gfx90a",  with_ecc,  Family::cdna2, 0x3f, 0x3f, 0x740f, 64,   32,   1700,  25,  1600, 4096, 8 * mib},
  {"gfx942",  with_ecc,  Family::cdna3, 0x4c, 0x5f, 0x74a1, 64,   32,   2100,  100, 1300, 8192, 4 * mib},
  {"gfx950",  with_ecc,  Family::cdna4, 0x4f, 0x5f, 0x75a0, 64,   32,   2200,  100, 2000, 8192, 4 * mib},
  {"gfx1100", "",        Family::rdna3, 0x41, 0x54, 0x744c, 32,   32,   2500,  100, 1249, 384,  6 * mib},
  {"gfx1151", "",        Family::rdna3, 0x4a, 0x54, 0x1586, 32,   32,   2900,  100, 1000, 256,  2 * mib, true},
  {"gfx1201", "",        Family::rdna4, 0x4e, 0x59, 0x7550, 32,   32,   2970,  100, 1258, 256,  8 * mib},
};
// clang-format on

const Target *chosen_target = nullptr;

const Target &named_target() {
  const char *name = std::getenv("HIPIFY_DEVICE_ARCH");
  if (const Target *named = name ? find_named(targets, name) : targets) return *named;
  unsupported(format("the architecture %s", name));
}

}  // namespace

const Target &target() {
  if (!chosen_target) chosen_target = &named_target();
  return *chosen_target;
}

bool may_follow_program() { return !chosen_target && std::getenv("HIPIFY_DEVICE_FOLLOWS_PROGRAM"); }

void follow_program(const std::vector<u32> &machines) {
  const auto has_code = [&](const Target &gpu) {
    return std::ranges::any_of(machines, [&](u32 machine) { return gpu.runs(machine); });
  };
  const Target *other = std::ranges::find_if(targets, has_code);
  if (has_code(named_target())) chosen_target = &named_target();
  else if (other != std::end(targets)) chosen_target = other;
}

}  // namespace device
