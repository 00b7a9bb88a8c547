// What the device is asked to do, by the variables of the process.
#pragma once

#include <chrono>
#include <cstdlib>
#include <string_view>

namespace device {

enum class Check {
  none,
  races,
  waits,  // Only the races of work with the host and with other streams.
  unwritten,
  profile,
};

inline Check check() {
  static const Check asked = [] {
    const char *variable = std::getenv("HIPIFY_DEVICE_CHECK");
    const std::string_view name = variable ? variable : "";
    if (name == "races") return Check::races;
    if (name == "waits") return Check::waits;
    if (name == "profile") return Check::profile;
    return name == "unwritten" ? Check::unwritten : Check::none;
  }();
  return asked;
}

inline bool seeks_races() { return check() == Check::races || check() == Check::waits; }

// How long the host may make no call before it counts as waiting. Zero unless work is late.
inline std::chrono::seconds patience() {
  const char *seconds = std::getenv("HIPIFY_DEVICE_LATE");
  return std::chrono::seconds(seconds ? std::atoi(seconds) : 0);
}

}  // namespace device
