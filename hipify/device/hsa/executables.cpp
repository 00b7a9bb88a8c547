// Loading code. The runtime puts one code object in each executable.
#include "hsa/api.h"
#include "loader/debug_info.h"

namespace {

struct Executable {
  CodeObject *code = nullptr;

  static Executable &from(hsa_executable_t handle) {
    return *pointer_to<Executable>(handle.handle);
  }
};

// The runtime loads code at its first use, so the user is among the callers.
bool is_called_by_rocm_library() { return std::ranges::any_of(host_calls(), in_rocm_library); }

}  // namespace

hsa_status_t hsa_code_object_reader_create_from_memory(const void *image, size_t,
                                                       hsa_code_object_reader_t *reader) {
  reader->handle = address_of(image);
  return success;
}

hsa_status_t hsa_code_object_reader_destroy(hsa_code_object_reader_t) { return success; }

hsa_status_t hsa_executable_create_alt(hsa_profile_t, hsa_default_float_rounding_mode_t,
                                       const char *, hsa_executable_t *executable) {
  executable->handle = address_of(new Executable);
  return success;
}

hsa_status_t hsa_executable_destroy(hsa_executable_t executable) {
  delete &Executable::from(executable);
  return success;
}

hsa_status_t hsa_executable_load_agent_code_object(hsa_executable_t handle, hsa_agent_t,
                                                   hsa_code_object_reader_t reader, const char *,
                                                   hsa_loaded_code_object_t *) {
  const bool from_rocm_library = is_called_by_rocm_library();
  const Lock lock(device_mutex);
  CodeObject *&code = Executable::from(handle).code;
  if (code) unsupported("several code objects in one executable");
  code = CodeObject::load(pointer_to(reader.handle), from_rocm_library);
  return code ? success : HSA_STATUS_ERROR_INCOMPATIBLE_ARGUMENTS;
}

hsa_status_t hsa_executable_freeze(hsa_executable_t, const char *) { return success; }

hsa_status_t hsa_executable_get_symbol_by_name(hsa_executable_t executable, const char *name,
                                               const hsa_agent_t *,
                                               hsa_executable_symbol_t *symbol) {
  symbol->handle = address_of(Executable::from(executable).code->find_symbol(name));
  return symbol->handle ? success : HSA_STATUS_ERROR_INVALID_SYMBOL_NAME;
}

// Only the variables: ROCm 6 adds up their sizes, once for each of a library's many kernels.
hsa_status_t hsa_executable_iterate_symbols(hsa_executable_t executable,
                                            hsa_status_t (*visit)(hsa_executable_t,
                                                                  hsa_executable_symbol_t, void *),
                                            void *data) {
  for (const Symbol *variable : Executable::from(executable).code->variables) {
    if (const hsa_status_t status = visit(executable, {address_of(variable)}, data)) return status;
  }
  return success;
}

hsa_status_t hsa_executable_symbol_get_info(hsa_executable_symbol_t handle,
                                            hsa_executable_symbol_info_t attribute, void *value) {
  const Symbol &symbol = *pointer_to<Symbol>(handle.handle);
  switch (attribute) {
    case HSA_EXECUTABLE_SYMBOL_INFO_TYPE:
      return answer<hsa_symbol_kind_t>(
          value, symbol.is_kernel_descriptor ? HSA_SYMBOL_KIND_KERNEL : HSA_SYMBOL_KIND_VARIABLE);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_OBJECT:
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_ADDRESS: return answer<u64>(value, symbol.address);
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_SIZE: return answer<u32>(value, symbol.size);
    // ROCR has this the wrong way round.
    case HSA_EXECUTABLE_SYMBOL_INFO_VARIABLE_IS_CONST:
      return answer<bool>(value, symbol.is_writable);
    case HSA_EXECUTABLE_SYMBOL_INFO_KERNEL_DYNAMIC_CALLSTACK:
      return answer<bool>(value, bit(peek<KernelDescriptor>(symbol.address).properties, 11));
    default: unsupported(format("attribute %d of a symbol", attribute));
  }
}
