#include "loader/bundle.h"

#include <dlfcn.h>
#include <elf.h>

#include <algorithm>
#include <string_view>

#include "core/report.h"
#include "core/target.h"

namespace device {
namespace {

constexpr std::string_view bundle_magic = "__CLANG_OFFLOAD_BUNDLE__";
constexpr std::string_view compressed_magic = "CCOB";

bool has_magic(u64 image, std::string_view magic) {
  return std::strncmp(pointer_to<char>(image), magic.data(), magic.size()) == 0;
}

u32 machine_of(u64 elf) {
  const auto header = peek<Elf64_Ehdr>(elf);
  return header.e_machine == EM_AMDGPU ? header.e_flags & 0xff : 0;
}

bool runs_here(u64 elf) { return target().runs(machine_of(elf)); }

[[noreturn]] void wrong_architecture(const std::string &found) {
  unsupported(
      format("code built for %s; build with --offload-arch=%s", found.c_str(), target().name));
}

std::string copy_elf(u64 elf) {
  const auto header = peek<Elf64_Ehdr>(elf);
  u64 size = header.e_shoff + header.e_shnum * sizeof(Elf64_Shdr);
  for (u32 index = 0; index < header.e_shnum; ++index) {
    const auto section = peek<Elf64_Shdr>(elf + header.e_shoff + index * sizeof(Elf64_Shdr));
    if (section.sh_type != SHT_NOBITS) size = std::max(size, section.sh_offset + section.sh_size);
  }
  return {pointer_to<char>(elf), size};
}

struct BundledCode {
  std::string gpu;
  u64 elf;
};

std::vector<BundledCode> codes_in(u64 bundle) {
  struct Entry {
    u64 offset, size, name_size;
  };
  std::vector<BundledCode> codes;
  u64 at = bundle + bundle_magic.size() + sizeof(u64);
  for (u64 left = peek<u64>(bundle + bundle_magic.size()); left > 0; --left) {
    const auto entry = peek<Entry>(at);
    const std::string name(pointer_to<char>(at + sizeof entry), entry.name_size);
    at += sizeof entry + entry.name_size;
    const u64 gpu = name.find("gfx");
    if (gpu != name.npos) codes.push_back({name.substr(gpu), bundle + entry.offset});
  }
  return codes;
}

std::string unbundle(u64 bundle) {
  std::string others;
  for (const auto &[gpu, elf] : codes_in(bundle)) {
    if (runs_here(elf)) return copy_elf(elf);
    others += (others.empty() ? "" : ", ") + gpu;
  }
  wrong_architecture(others.empty() ? "no GPU" : others);
}

std::string decompress(u64 image) {
  constexpr u16 zstd_method = 1;
  const u16 version = peek<u16>(image + 4);
  if (version < 2 || version > 3 || peek<u16>(image + 6) != zstd_method) {
    unsupported("a code bundle that is compressed in another way than zstd, format 2 or 3");
  }
  const bool wide = version == 3;
  const u64 header_size = wide ? 32 : 24;
  const u64 total_size = wide ? peek<u64>(image + 8) : peek<u32>(image + 8);
  std::string plain(wide ? peek<u64>(image + 16) : peek<u32>(image + 12), '\0');

  void *zstd = dlopen("libzstd.so.1", RTLD_LAZY);
  if (!zstd) unsupported("a compressed code bundle, without libzstd.so.1");
  using Decompress = size_t(void *, size_t, const void *, size_t);
  const auto run = reinterpret_cast<Decompress *>(dlsym(zstd, "ZSTD_decompress"));
  const u64 size =
      run(plain.data(), plain.size(), pointer_to(image + header_size), total_size - header_size);
  return size == plain.size() ? plain : std::string();
}

}  // namespace

std::vector<u32> bundled_machines(const void *image) {
  const u64 start = address_of(image);
  if (has_magic(start, compressed_magic)) return bundled_machines(decompress(start).c_str());
  std::vector<u32> machines;
  if (has_magic(start, bundle_magic)) {
    for (const BundledCode &code : codes_in(start)) machines.push_back(machine_of(code.elf));
  }
  return machines;
}

std::string extract_code(const void *image) {
  const u64 start = address_of(image);
  if (has_magic(start, compressed_magic)) return extract_code(decompress(start).c_str());
  if (has_magic(start, bundle_magic)) return unbundle(start);
  if (!has_magic(start, ELFMAG)) return {};
  if (!runs_here(start)) wrong_architecture("another GPU");
  return copy_elf(start);
}

}  // namespace device
