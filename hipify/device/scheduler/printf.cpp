#include "scheduler/printf.h"

#include <algorithm>

#include "core/report.h"

namespace device {
namespace {

class PrintfArguments {
 public:
  explicit PrintfArguments(std::span<const u64> words) : words_(words) {}

  u64 word() {
    const u64 value = words_.empty() ? 0 : words_.front();
    drop(1);
    return value;
  }

  std::string text() {
    const char *letters = reinterpret_cast<const char *>(words_.data());
    const std::string value(letters, strnlen(letters, words_.size_bytes()));
    drop(value.size() / sizeof(u64) + 1);
    return value;
  }

 private:
  void drop(u64 count) { words_ = words_.subspan(std::min<u64>(count, words_.size())); }

  std::span<const u64> words_;
};

std::string format_conversion(std::string conversion, PrintfArguments &arguments) {
  for (u64 star; (star = conversion.find('*')) != conversion.npos;) {
    conversion.replace(star, 1, std::to_string(i32(arguments.word())));
  }
  std::erase(conversion, 'L');  // A device has no long double.
  const char letter = conversion.back();
  if (letter == '%') return "%";
  if (letter == 's') return format(conversion.c_str(), arguments.text().c_str());
  const u64 word = arguments.word();
  if (letter == 'n') return "";
  if (letter == 'p') return format(conversion.c_str(), pointer_to(word));
  if (std::strchr("aAeEfFgG", letter)) return format(conversion.c_str(), bit_cast<double>(word));
  const bool is_long = conversion.find_first_of("ljzt") != conversion.npos;
  return is_long ? format(conversion.c_str(), word) : format(conversion.c_str(), u32(word));
}

}  // namespace

std::string format_device_printf(std::span<const u64> words) {
  PrintfArguments arguments(words);
  const std::string pattern = arguments.text();
  std::string text;
  for (u64 at = 0; at < pattern.size(); ++at) {
    const u64 end =
        pattern[at] == '%' ? pattern.find_first_of("%aAcdeEfFgGinopsuxX", at + 1) : pattern.npos;
    if (end == pattern.npos) {
      text += pattern[at];
    } else {
      text += format_conversion(pattern.substr(at, end - at + 1), arguments);
      at = end;
    }
  }
  return text;
}

}  // namespace device
