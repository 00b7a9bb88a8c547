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
  bool is_kernel_descriptor;
  bool is_writable;
};

class CodeObject {
 public:
  // Null if `image` is not code for this GPU. A code object is never unloaded, so its decoded
  // instructions stay valid.
  static CodeObject *load(const void *image, bool from_rocm_library);

  bool holds(u64 address) const { return address - base < size; }
  const Kernel &kernel_at(u64 descriptor);
  const Symbol *find_symbol(std::string_view name) const;

  const std::string elf;
  bool from_rocm_library;
  std::vector<const Symbol *> variables;
  u64 base = 0;
  u64 size = 0;
  Instruction **instructions = nullptr;  // For each word; the decoder fills them in.

 private:
  CodeObject(std::string elf, bool from_rocm_library);
  void map_segments();
  void read_sections();
  void index_kernels(MessagePack metadata);

  std::unordered_map<std::string_view, Symbol> symbols_;
  // Both by the address of the descriptor.
  std::unordered_map<u64, MessagePack> kernel_metadata_;
  std::map<u64, Kernel> kernels_;
};

// Null if none does. A kernel may call into another code object, as rocFFT does for a callback.
CodeObject *code_holding(u64 address);

// The kernel of any loaded code object that has its descriptor there.
const Kernel &find_kernel(u64 descriptor);

// Whether a host address lies in one of ROCm's own shared libraries.
bool in_rocm_library(const void *address);

}  // namespace device
