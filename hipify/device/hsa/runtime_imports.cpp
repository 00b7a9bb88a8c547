#include "hsa/runtime_imports.h"

#include <dlfcn.h>
#include <link.h>
#include <sys/mman.h>

#include <span>

#include "core/memory.h"

namespace device {
namespace {

link_map *runtime = nullptr;

u64 dynamic_entry(i64 tag) {
  const Elf64_Dyn *entry = runtime->l_ld;
  while (entry->d_tag != tag && entry->d_tag != DT_NULL) ++entry;
  return entry->d_tag == tag ? entry->d_un.d_val : 0;
}

link_map *library_holding(const void *code) {
  Dl_info symbol;
  link_map *library = nullptr;
  dladdr1(code, &symbol, reinterpret_cast<void **>(&library), RTLD_DL_LINKMAP);
  return library;
}

}  // namespace

void find_runtime(const void *code) { runtime = library_holding(code); }
bool is_in_runtime(const void *code) { return library_holding(code) == runtime; }

void replace_runtime_import(std::string_view name, u64 replacement) {
  const auto *symbols = pointer_to<Elf64_Sym>(dynamic_entry(DT_SYMTAB));
  const char *names = pointer_to<char>(dynamic_entry(DT_STRTAB));
  const std::span relocations(pointer_to<Elf64_Rela>(dynamic_entry(DT_JMPREL)),
                              dynamic_entry(DT_PLTRELSZ) / sizeof(Elf64_Rela));
  for (const Elf64_Rela &relocation : relocations) {
    if (names + symbols[ELF64_R_SYM(relocation.r_info)].st_name != name) continue;
    const u64 slot = runtime->l_addr + relocation.r_offset;
    if (mprotect(pointer_to(slot - slot % page_size), page_size, PROT_READ | PROT_WRITE) == 0)
      poke(slot, replacement);
  }
}

}  // namespace device
