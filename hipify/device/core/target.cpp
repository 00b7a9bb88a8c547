#include "core/target.h"

#include <algorithm>
#include <cstdlib>

#include "core/report.h"

namespace device {
namespace {

constexpr int mhz = 1000, mib = 1 << 20;
constexpr char with_ecc[] = ":sramecc+:xnack-";

// clang-format off
constexpr Target targets[] = {
  // name    features  family         machines    version lanes waves registers clocks                 bus   L2
  {"gfx900",  "",       Family::gcn5,  0x2c, 0x51,  9, 0,  64,   40,   256,      1500 * mhz,  25 * mhz, 2048, 4 * mib},
  {"gfx90a",  with_ecc, Family::cdna2, 0x3f, 0x3f,  9, 0,  64,   32,   512,      1700 * mhz,  25 * mhz, 4096, 8 * mib},
  {"gfx942",  with_ecc, Family::cdna3, 0x4c, 0x5f,  9, 4,  64,   32,   512,      2100 * mhz, 100 * mhz, 8192, 4 * mib},
  {"gfx1100", "",       Family::rdna3, 0x41, 0x54, 11, 0,  32,   64,   1536,     2500 * mhz, 100 * mhz,  384, 6 * mib},
  {"gfx1151", "",       Family::rdna3, 0x4a, 0x54, 11, 5,  32,   64,   1536,     2900 * mhz, 100 * mhz,  256, 2 * mib},
  {"gfx1201", "",       Family::rdna4, 0x4e, 0x59, 12, 0,  32,   64,   1536,     2970 * mhz, 100 * mhz,  256, 8 * mib},
};
// clang-format on

const Target *followed = nullptr;
bool is_settled = false;

const Target &named_target() {
  const char *name = std::getenv("HIPIFY_DEVICE_ARCH");
  for (const Target &each : targets) {
    if (!name || std::strcmp(each.name, name) == 0) return each;
  }
  unsupported(format("the architecture %s", name));
}

const Target &chosen_target() {
  is_settled = true;
  return followed ? *followed : named_target();
}

}  // namespace

const Target &target() {
  static const Target &chosen = chosen_target();
  return chosen;
}

bool may_follow_program() {
  return !is_settled && !followed && std::getenv("HIPIFY_DEVICE_FOLLOWS_PROGRAM");
}

void follow_program(const std::vector<u32> &machines) {
  const auto has_code = [&](const Target &gpu) {
    return std::ranges::any_of(machines, [&](u32 machine) { return gpu.runs(machine); });
  };
  const Target *other = std::ranges::find_if(targets, has_code);
  if (has_code(named_target())) {
    followed = &named_target();
  } else if (other != std::end(targets)) {
    followed = other;
  }
}

}  // namespace device
