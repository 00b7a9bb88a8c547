#include "loader/bundle.h"

#include <dlfcn.h>
#include <elf.h>

#include <string_view>

namespace device {
namespace {

constexpr std::string_view bundle_magic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view compressed_magic = "CCOB";

bool has_magic(u64 image, std::string_view magic) {
  return std::strncmp(pointer_to<char>(image), magic.data(), magic.size()) == 0;
}

std::vector<BundledGpu> list_gpus(u64 bundle) {
  struct Entry {
    u64 offset, size, name_size;
  };
  std::vector<BundledGpu> gpus;
  u64 at = bundle + bundle_magic.size() + sizeof(u64);
  for (u64 left = peek<u64>(bundle + bundle_magic.size()); left > 0; --left) {
    const auto entry = peek<Entry>(at);
    const std::string name(pointer_to<char>(at + sizeof entry), entry.name_size);
    at += sizeof entry + entry.name_size;
    const u64 start = name.find("gfx");
    if (start == name.npos) continue;
    gpus.push_back({name.substr(start), peek<Elf64_Ehdr>(bundle + entry.offset).e_flags & 0xff});
  }
  return gpus;
}

// Empty if it cannot be read.
std::string decompress(u64 image) {
  constexpr u16 zstd_method = 1;
  const u16 version = peek<u16>(image + 4);
  if (version < 2 || version > 3 || peek<u16>(image + 6) != zstd_method) return {};
  const bool wide = version == 3;
  const u64 header_size = wide ? 32 : 24;
  const u64 total_size = wide ? peek<u64>(image + 8) : peek<u32>(image + 8);
  std::string plain(wide ? peek<u64>(image + 16) : peek<u32>(image + 12), '\0');

  void *zstd = dlopen("libzstd.so.1", RTLD_LAZY);
  if (!zstd) return {};
  using Decompress = size_t(void *, size_t, const void *, size_t);
  const auto run = reinterpret_cast<Decompress *>(dlsym(zstd, "ZSTD_decompress"));
  const u64 size =
      run(plain.data(), plain.size(), pointer_to(image + header_size), total_size - header_size);
  return size == plain.size() ? plain : std::string();
}

}  // namespace

std::vector<BundledGpu> gpus_in_bundle(const void *bundle) {
  const u64 start = address_of(bundle);
  if (has_magic(start, compressed_magic)) return gpus_in_bundle(decompress(start).c_str());
  return has_magic(start, bundle_magic) ? list_gpus(start) : std::vector<BundledGpu>();
}

}  // namespace device
