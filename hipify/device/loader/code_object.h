// An AMDGPU ELF file, loaded into device memory.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "loader/msgpack.h"

namespace device {

class CodeObject;
struct Instruction;

// The layout is the code object format's.
struct KernelDescriptor {
  u32 lds_size;
  u32 scratch_size;
  u8 unused_0[8];
  i64 entry_offset;
  u8 unused_1[24];
  u32 resources_1;
  u32 resources_2;
  u16 properties;
};

struct Parameter {
  u32 offset = 0;
  u32 size = 0;
  std::string_view kind;
};

struct Kernel {
  const CodeObject *code;
  std::string name;
  KernelDescriptor descriptor = {};
  u64 entry = 0;
  u32 argument_size = 0;
  u32 max_threads = 0;
  std::vector<Parameter> parameters = {};
  std::vector<Parameter> hidden_parameters = {};
  u32 wave_size = 0;
  u32 vector_registers = 0;
  // Instructions in each workgroup of its last launch.
  mutable u64 usual_work = ~u64{0};
};

struct Symbol {
  u64 address;
  u64 size;
};

class CodeObject {
 public:
  // Null if `image` is not GPU code. A code object is never unloaded: its decoded instructions,
  // and the graphs that name its kernels, stay valid.
  static CodeObject *load(const void *image, bool from_rocm_library);

  const Kernel *find_kernel(const std::string &name);
  const Symbol *find_symbol(std::string_view name) const;

  const std::string elf;
  const bool from_rocm_library;
  u64 base = 0;
  u64 size = 0;
  Instruction **instructions = nullptr;  // For each word; the decoder fills them in.

 private:
  CodeObject(std::string elf, bool from_rocm_library);
  void map_segments();
  void read_sections();
  void index_kernels(MessagePack metadata);

  std::unordered_map<std::string_view, Symbol> symbols_;
  std::unordered_map<std::string_view, MessagePack> kernel_metadata_;
  std::map<std::string, Kernel> kernels_;
};

// Whether a host address lies in one of ROCm's own shared libraries.
bool in_rocm_library(const void *address);

}  // namespace device
