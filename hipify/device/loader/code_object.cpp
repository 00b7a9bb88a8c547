#include "loader/code_object.h"

#include <dlfcn.h>
#include <elf.h>

#include <algorithm>
#include <cstdlib>
#include <span>

#include <shared_mutex>

#include "core/memory.h"
#include "core/target.h"

namespace device {
namespace {

constexpr u32 metadata_note = 32;
constexpr u32 absolute_relocation = 3;
constexpr u32 relative_relocation = 13;

std::map<u64, CodeObject *> code_by_base;
std::shared_mutex code_by_base_mutex;  // Running kernels look code up too.

bool runs_here(u64 elf) {
  const auto header = peek<Elf64_Ehdr>(elf);
  return header.e_machine == EM_AMDGPU && target().runs(header.e_flags & 0xff);
}

// The size that the runtime gives may be a guess.
std::string copy_elf(u64 elf) {
  const auto header = peek<Elf64_Ehdr>(elf);
  u64 size = header.e_shoff + header.e_shnum * sizeof(Elf64_Shdr);
  for (u32 index = 0; index < header.e_shnum; ++index) {
    const auto section = peek<Elf64_Shdr>(elf + header.e_shoff + index * sizeof(Elf64_Shdr));
    if (section.sh_type != SHT_NOBITS) size = std::max(size, section.sh_offset + section.sh_size);
  }
  return {pointer_to<char>(elf), size};
}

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
  const u64 start = address_of(image);
  if (std::memcmp(image, ELFMAG, SELFMAG) != 0 || !runs_here(start)) return nullptr;
  auto *code = new CodeObject(copy_elf(start), from_rocm_library);
  const std::lock_guard lock(code_by_base_mutex);
  return code_by_base[code->base] = code;
}

CodeObject::CodeObject(std::string file, bool from_rocm_library)
    : elf(std::move(file)), from_rocm_library(from_rocm_library) {
  map_segments();
  read_sections();
  if (find_symbol("__amd_rocclr_copyBuffer.kd")) this->from_rocm_library = true;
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
  std::vector<MessagePack> metadata;
  for (const auto &section : sections) {
    if (section.sh_type == SHT_DYNSYM) {
      const char *names = elf.data() + sections[section.sh_link].sh_offset;
      for (const auto &symbol : elf_table<Elf64_Sym>(elf, section)) {
        if (symbol.st_shndx == SHN_UNDEF) continue;
        const std::string_view name = names + symbol.st_name;
        const bool is_writable =
            symbol.st_shndx < sections.size() && sections[symbol.st_shndx].sh_flags & SHF_WRITE;
        const Symbol &added = symbols_[name] = {base + symbol.st_value, symbol.st_size,
                                                name.ends_with(".kd"), is_writable};
        if (ELF64_ST_TYPE(symbol.st_info) == STT_OBJECT && !added.is_kernel_descriptor)
          variables.push_back(&added);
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
        if (note.n_type == metadata_note) metadata.emplace_back(pointer_to<u8>(at));
        at += round_up(note.n_descsz, 4);
      }
    }
  }
  for (const MessagePack &note : metadata) index_kernels(note);
}

// A library's code object lists thousands of kernels; only those in use are read in full.
void CodeObject::index_kernels(MessagePack metadata) {
  metadata.each_key([&](std::string_view section) {
    if (section != "amdhsa.kernels") return metadata.skip();
    metadata.each_item([&] {
      const MessagePack start = metadata;
      metadata.each_key([&](std::string_view key) {
        if (key != ".symbol") return metadata.skip();
        if (const Symbol *descriptor = find_symbol(metadata.text()))
          kernel_metadata_[descriptor->address] = start;
      });
    });
  });
}

const Kernel &CodeObject::kernel_at(u64 descriptor) {
  if (auto known = kernels_.find(descriptor); known != kernels_.end()) return known->second;
  const auto listed = kernel_metadata_.find(descriptor);
  if (listed == kernel_metadata_.end()) unsupported("a kernel without metadata");

  Kernel kernel{.code = this};
  MessagePack metadata = listed->second;
  const auto add_parameter = [&] {
    const Parameter parameter = read_parameter(metadata);
    const bool hidden = parameter.kind.starts_with("hidden_");
    (hidden ? kernel.hidden_parameters : kernel.parameters).push_back(parameter);
  };
  metadata.each_key([&](std::string_view key) {
    if (key == ".args") metadata.each_item(add_parameter);
    else if (key == ".name") kernel.name = metadata.text();
    else if (key == ".vgpr_count") kernel.vector_registers = metadata.number();
    else metadata.skip();
  });
  kernel.descriptor = peek<KernelDescriptor>(descriptor);
  kernel.wave_size = target().is_rdna() && bit(kernel.descriptor.properties, 10) ? 32 : 64;
  kernel.entry = descriptor + kernel.descriptor.entry_offset;
  return kernels_.emplace(descriptor, std::move(kernel)).first->second;
}

const Symbol *CodeObject::find_symbol(std::string_view name) const {
  const auto found = symbols_.find(name);
  return found == symbols_.end() ? nullptr : &found->second;
}

CodeObject *code_holding(u64 address) {
  const std::shared_lock lock(code_by_base_mutex);
  auto after = code_by_base.upper_bound(address);
  if (after == code_by_base.begin()) return nullptr;
  CodeObject *code = (--after)->second;
  return code->holds(address) ? code : nullptr;
}

const Kernel &find_kernel(u64 descriptor) {
  CodeObject *code = code_holding(descriptor);
  if (!code) stop({"fault", "a launch of a kernel that was never loaded"});
  return code->kernel_at(descriptor);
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
