// ROCm's runtime sometimes waits for one of its own handlers, without a word to HSA: it yields in a
// loop, or sleeps on a condition variable. Late work would never run, so we take those two calls.
#include <dlfcn.h>
#include <link.h>
#include <sched.h>
#include <sys/mman.h>

#include <condition_variable>

#include "hsa/api.h"
#include "work/waiting.h"

namespace {

int yield_to_device() {
  {
    Lock lock(device_mutex);
    if (!demand_latest_handler(lock, current_call == HipCall::wait_for_device))
      finish_all_work(lock);
  }
  return sched_yield();
}

void sleep_after_device(std::condition_variable &condition, std::unique_lock<std::mutex> &held) {
  {
    Lock lock(device_mutex);
    finish_all_work(lock);
  }
  condition.wait(held);
}

u64 dynamic_entry(const link_map &library, i64 tag) {
  const Elf64_Dyn *entry = library.l_ld;
  while (entry->d_tag != tag && entry->d_tag != DT_NULL) ++entry;
  return entry->d_tag == tag ? entry->d_un.d_val : 0;
}

// In this library's table alone, whatever the order in which the program's libraries were loaded.
void replace_import(const link_map &library, std::string_view name, u64 replacement) {
  const auto *symbols = pointer_to<Elf64_Sym>(dynamic_entry(library, DT_SYMTAB));
  const char *names = pointer_to<char>(dynamic_entry(library, DT_STRTAB));
  const std::span relocations(pointer_to<Elf64_Rela>(dynamic_entry(library, DT_JMPREL)),
                              dynamic_entry(library, DT_PLTRELSZ) / sizeof(Elf64_Rela));
  for (const Elf64_Rela &relocation : relocations) {
    if (names + symbols[ELF64_R_SYM(relocation.r_info)].st_name != name) continue;
    const u64 slot = library.l_addr + relocation.r_offset;
    if (mprotect(pointer_to(slot - slot % page_size), page_size, PROT_READ | PROT_WRITE) == 0)
      poke(slot, replacement);
  }
}

}  // namespace

void device::notice_waits_of_runtime(const void *code_in_runtime) {
  Dl_info symbol;
  link_map *runtime;
  if (!dladdr1(code_in_runtime, &symbol, reinterpret_cast<void **>(&runtime), RTLD_DL_LINKMAP))
    return;
  replace_import(*runtime, "sched_yield", address_of(yield_to_device));
  replace_import(*runtime, "_ZNSt18condition_variable4waitERSt11unique_lockISt5mutexE",
                 address_of(sleep_after_device));
}
