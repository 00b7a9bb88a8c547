#include "loader/code_object.h"

#include <dlfcn.h>
#include <elf.h>

#include <algorithm>
#include <cstdlib>
#include <span>

#include "core/memory.h"
#include "core/target.h"
#include "loader/bundle.h"

namespace device {
namespace {

constexpr u32 metadata_note = 32;
constexpr u32 absolute_relocation = 3;
constexpr u32 relative_relocation = 13;

template <class T> std::span<const T> elf_table(const std::string &elf, u64 offset, u64 count) {
  return {reinterpret_cast<const T *>(elf.data() + offset), count};
}

template <class T> std::span<const T> elf_table(const std::string &elf, const Elf64_Shdr &section) {
  return elf_table<T>(elf, section.sh_offset, section.sh_size / sizeof(T));
}

const Elf64_Ehdr &elf_header(const std::string &elf) { return elf_table<Elf64_Ehdr>(elf, 0, 1)[0]; }

void relocate(u64 base, const Elf64_Rela &relocation, const Elf64_Sym &symbol) {
  const u32 type = ELF64_R_TYPE(relocation.r_info);
  const bool defined = type == absolute_relocation && symbol.st_shndx != SHN_UNDEF;
  if (type != relative_relocation && !defined) {
    unsupported(format("a relocation of type %u, or one to an undefined symbol", type));
  }
  poke<u64>(base + relocation.r_offset, base + symbol.st_value + relocation.r_addend);
}

Parameter read_parameter(MessagePack &metadata) {
  Parameter parameter;
  metadata.each_key([&](std::string_view key) {
    if (key == ".offset") parameter.offset = metadata.number();
    else if (key == ".size") parameter.size = metadata.number();
    else if (key == ".value_kind") parameter.kind = metadata.text();
    else metadata.skip();
  });
  return parameter;
}

}  // namespace

CodeObject *CodeObject::load(const void *image, bool from_rocm_library) {
  std::string elf = extract_code(image);
  return elf.empty() ? nullptr : new CodeObject(std::move(elf), from_rocm_library);
}

CodeObject::CodeObject(std::string file, bool from_rocm_library)
    : elf(std::move(file)), from_rocm_library(from_rocm_library) {
  map_segments();
  read_sections();
}

void CodeObject::map_segments() {
  const auto segments =
      elf_table<Elf64_Phdr>(elf, elf_header(elf).e_phoff, elf_header(elf).e_phnum);
  for (const auto &segment : segments) {
    if (segment.p_type == PT_LOAD) size = std::max(size, segment.p_vaddr + segment.p_memsz);
  }
  size += -size % 4;  // An atomic on a last, short variable takes the whole word.
  base = allocate(size, MemoryKind::module);
  instructions = static_cast<Instruction **>(std::calloc(size / 4, sizeof *instructions));
  if (!base) unsupported(format("a code object that needs %lu bytes", size));
  for (const auto &segment : segments) {
    if (segment.p_type != PT_LOAD) continue;
    std::memcpy(pointer_to(base + segment.p_vaddr), elf.data() + segment.p_offset,
                segment.p_filesz);
  }
}

void CodeObject::read_sections() {
  const auto sections =
      elf_table<Elf64_Shdr>(elf, elf_header(elf).e_shoff, elf_header(elf).e_shnum);
  for (const auto &section : sections) {
    if (section.sh_type == SHT_DYNSYM) {
      const char *names = elf.data() + sections[section.sh_link].sh_offset;
      for (const auto &symbol : elf_table<Elf64_Sym>(elf, section)) {
        if (symbol.st_shndx == SHN_UNDEF) continue;
        symbols_[names + symbol.st_name] = {base + symbol.st_value, symbol.st_size};
      }
    } else if (section.sh_type == SHT_RELA && section.sh_flags & SHF_ALLOC) {
      const auto symbols = elf_table<Elf64_Sym>(elf, sections[section.sh_link]);
      for (const auto &relocation : elf_table<Elf64_Rela>(elf, section)) {
        relocate(base, relocation, symbols[ELF64_R_SYM(relocation.r_info)]);
      }
    } else if (section.sh_type == SHT_NOTE) {
      const u64 start = address_of(elf.data()) + section.sh_offset;
      for (u64 at = start; at < start + section.sh_size;) {
        const auto note = peek<Elf64_Nhdr>(at);
        at += sizeof note + round_up(note.n_namesz, 4);
        if (note.n_type == metadata_note) index_kernels(MessagePack(pointer_to<u8>(at)));
        at += round_up(note.n_descsz, 4);
      }
    }
  }
}

// A library's code object lists thousands of kernels; only those in use are read in full.
void CodeObject::index_kernels(MessagePack metadata) {
  metadata.each_key([&](std::string_view section) {
    if (section != "amdhsa.kernels") return metadata.skip();
    metadata.each_item([&] {
      const MessagePack start = metadata;
      metadata.each_key([&](std::string_view key) {
        if (key == ".name") kernel_metadata_[metadata.text()] = start;
        else metadata.skip();
      });
    });
  });
}

const Kernel *CodeObject::find_kernel(const std::string &name) {
  if (auto known = kernels_.find(name); known != kernels_.end()) return &known->second;
  const auto listed = kernel_metadata_.find(name);
  if (listed == kernel_metadata_.end()) return nullptr;

  Kernel kernel{.code = this, .name = name, .max_threads = max_workgroup_size};
  const Symbol *descriptor = nullptr;
  MessagePack metadata = listed->second;
  const auto add_parameter = [&] {
    const Parameter parameter = read_parameter(metadata);
    const bool hidden = parameter.kind.starts_with("hidden_");
    (hidden ? kernel.hidden_parameters : kernel.parameters).push_back(parameter);
  };
  metadata.each_key([&](std::string_view key) {
    if (key == ".args") metadata.each_item(add_parameter);
    else if (key == ".symbol") descriptor = find_symbol(metadata.text());
    else if (key == ".kernarg_segment_size") kernel.argument_size = metadata.number();
    else if (key == ".max_flat_workgroup_size") kernel.max_threads = metadata.number();
    else if (key == ".vgpr_count") kernel.vector_registers = metadata.number();
    else metadata.skip();
  });
  if (!descriptor) return nullptr;
  kernel.descriptor = peek<KernelDescriptor>(descriptor->address);
  kernel.wave_size = target().is_rdna() && bit(kernel.descriptor.properties, 10) ? 32 : 64;
  kernel.entry = descriptor->address + kernel.descriptor.entry_offset;
  return &kernels_.emplace(name, std::move(kernel)).first->second;
}

const Symbol *CodeObject::find_symbol(std::string_view name) const {
  const auto found = symbols_.find(name);
  return found == symbols_.end() ? nullptr : &found->second;
}

bool in_rocm_library(const void *address) {
  Dl_info owner;
  if (!dladdr(address, &owner) || !owner.dli_fname) return false;
  const std::string_view path = owner.dli_fname;
  const std::string_view file = path.substr(path.rfind('/') + 1);
  for (const char *library :
       {"librocblas.", "librocfft.", "librocrand.", "librocsolver.", "librocsparse.",
        "libhipsolver.", "libhipblaslt.", "librccl.", "libMIOpen."}) {
    if (file.starts_with(library)) return true;
  }
  return false;
}

}  // namespace device
