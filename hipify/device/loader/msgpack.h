// Reads the part of MessagePack that code object metadata uses, in place.
#pragma once

#include <string_view>

#include "core/report.h"

namespace device {

class MessagePack {
 public:
  explicit MessagePack(const u8 *data = nullptr) : at_(data) {}

  u64 number() { return head().value; }

  std::string_view text() {
    const u64 size = head().value;
    at_ += size;
    return {reinterpret_cast<const char *>(at_ - size), size};
  }

  // `visit` must consume one value each time it is called.
  template <class Visit> void each_item(Visit visit) {
    for (u64 left = head().value; left > 0; --left) visit();
  }

  template <class Visit> void each_key(Visit visit) {
    each_item([&] { visit(text()); });
  }

  void skip() {
    const auto [shape, value] = head();
    if (shape == Shape::bytes) at_ += value;
    const u64 children = shape == Shape::map ? 2 * value : shape == Shape::array ? value : 0;
    for (u64 child = 0; child < children; ++child) skip();
  }

 private:
  enum class Shape { number, bytes, array, map };
  struct Head {
    Shape shape;
    u64 value;  // The number itself, or a length.
  };

  u64 big_endian(int size) {
    u64 value = 0;
    while (size-- > 0) value = value << 8 | *at_++;
    return value;
  }

  Head head() {
    const u8 tag = *at_++;
    if (tag < 0x80 || tag >= 0xe0) return {Shape::number, tag};
    if (tag < 0x90) return {Shape::map, tag & 15u};
    if (tag < 0xa0) return {Shape::array, tag & 15u};
    if (tag < 0xc0) return {Shape::bytes, tag & 31u};
    if (tag <= 0xc3) return {Shape::number, tag == 0xc3};
    if (tag <= 0xc6) return {Shape::bytes, big_endian(1 << (tag - 0xc4))};
    if (tag >= 0xca && tag <= 0xd3) return {Shape::number, big_endian(1 << (tag & 3))};
    if (tag >= 0xd9 && tag <= 0xdb) return {Shape::bytes, big_endian(1 << (tag - 0xd9))};
    if (tag >= 0xdc) return {tag < 0xde ? Shape::array : Shape::map, big_endian(2 << (tag & 1))};
    unsupported(format("MessagePack tag 0x%x in a code object's metadata", tag));
  }

  const u8 *at_;
};

}  // namespace device
