// Modules: those that the compiler registers at start-up, and those that the program loads.
#include "runtime/registry.h"

#include <fstream>
#include <sstream>
#include <unordered_map>

#include "core/target.h"
#include "loader/bundle.h"
#include "runtime/allocation.h"

// Libraries register gigabytes of code, so a module is loaded when something in it is first used.
struct ihipModule_t : Handle<ihipModule_t> {
  const void *image;
  bool from_rocm_library;
  bool is_for_every_device = true;
  CodeObject *copies[device_count] = {};  // Each device has its own variables.
  std::vector<std::pair<const char *, void *>> managed_variables = {};

  CodeObject &code() {
    CodeObject *&loaded = copies[is_for_every_device ? current_device : 0];
    if (loaded) return *loaded;
    loaded = CodeObject::load(image, from_rocm_library);
    require(loaded, hipErrorInvalidImage);
    for (const auto &[name, memory] : managed_variables) {
      if (const Symbol *pointer = loaded->find_symbol(name)) poke(pointer->address, memory);
    }
    return *loaded;
  }
};

namespace {

using Module = ihipModule_t;

struct Registration {
  Module *module;
  const char *name;
};

std::unordered_map<const void *, Registration> registered_kernels;
std::unordered_map<const void *, Registration> registered_variables;
std::unordered_map<const void *, const Kernel *> known_kernels[device_count];

hipFunction_t function_handle(const Kernel &kernel) {
  for (auto &known : known_kernels) known[&kernel] = &kernel;
  return reinterpret_cast<hipFunction_t>(const_cast<Kernel *>(&kernel));
}

hipError_t load_module(hipModule_t *result, const void *image, const void *caller) {
  return api([&] {
    require(result && image);
    std::unique_ptr<Module> module(new Module{{}, image, in_rocm_library(caller), false});
    module->code();
    *result = module.release();
  });
}

}  // namespace

const Kernel &device::find_kernel(const void *function) {
  auto &known = known_kernels[current_device];
  if (const auto found = known.find(function); found != known.end()) return *found->second;
  const auto registered = registered_kernels.find(function);
  require(registered != registered_kernels.end(), hipErrorInvalidDeviceFunction);
  const Kernel *kernel = registered->second.module->code().find_kernel(registered->second.name);
  require(kernel, hipErrorInvalidDeviceFunction);
  return *(known[function] = kernel);
}

Symbol device::find_variable(const void *symbol) {
  const Allocation *managed = find_allocation(address_of(symbol));
  if (managed && managed->kind == MemoryKind::managed) return {managed->base, managed->size};
  const auto registered = registered_variables.find(symbol);
  require(registered != registered_variables.end(), hipErrorInvalidSymbol);
  const Symbol *variable = registered->second.module->code().find_symbol(registered->second.name);
  require(variable, hipErrorInvalidSymbol);
  return *variable;
}

extern "C" {

struct FatBinary {
  unsigned magic;
  unsigned version;
  const void *bundle;
};

Module *__hipRegisterFatBinary(const FatBinary *binary) {
  const bool from_rocm_library = in_rocm_library(binary);
  const std::lock_guard lock(api_mutex);
  if (!from_rocm_library && may_follow_program()) follow_program(bundled_machines(binary->bundle));
  return new Module{{}, binary->bundle, from_rocm_library};
}

// A later library may reuse these addresses; its own registrations then replace the entries.
void __hipUnregisterFatBinary(Module *) {}

void __hipRegisterFunction(Module *module, const void *function, char *, const char *name) {
  const std::lock_guard lock(api_mutex);
  registered_kernels[function] = {module, name};
  for (auto &known : known_kernels) known.erase(function);
  if (!module->from_rocm_library && ++totals.kernels == 1) report_totals();
}

void __hipRegisterVar(Module *module, const void *symbol, char *, const char *name) {
  const std::lock_guard lock(api_mutex);
  registered_variables[symbol] = {module, name};
}

void __hipRegisterTexture(Module *module, const void *symbol, char *, const char *name) {
  __hipRegisterVar(module, symbol, nullptr, name);
}

// Both sides reach a __managed__ variable through a pointer.
void __hipRegisterManagedVar(Module *module, void **host_pointer, const void *initial,
                             const char *name, size_t size) {
  const std::lock_guard lock(api_mutex);
  if (!*host_pointer)
    *host_pointer = std::memcpy(allocate_for_program(size, MemoryKind::managed), initial, size);
  module->managed_variables.emplace_back(name, *host_pointer);
}

hipError_t hipGetSymbolAddress(void **pointer, const void *symbol) {
  return api([&] { deref(pointer) = pointer_to(find_variable(symbol).address); });
}
hipError_t hipGetSymbolSize(size_t *size, const void *symbol) {
  return api([&] { deref(size) = find_variable(symbol).size; });
}
hipError_t hipGetFuncBySymbol(hipFunction_t *function, const void *symbol) {
  return api([&] { deref(function) = function_handle(find_kernel(symbol)); });
}

hipError_t hipModuleLoadData(hipModule_t *module, const void *image) {
  return load_module(module, image, __builtin_return_address(0));
}

hipError_t hipModuleLoadDataEx(hipModule_t *module, const void *image, unsigned, hipJitOption *,
                               void **) {
  return load_module(module, image, __builtin_return_address(0));
}

hipError_t hipModuleLoad(hipModule_t *module, const char *path) {
  if (!path) return fail(hipErrorInvalidValue);
  std::ifstream file(path, std::ios::binary);
  if (!file) return fail(hipErrorFileNotFound);
  std::ostringstream image;
  image << file.rdbuf();
  return load_module(module, image.str().c_str(), __builtin_return_address(0));
}

hipError_t hipModuleUnload(hipModule_t module) {
  return api([&] { delete &Module::from(module); });
}

hipError_t hipModuleGetFunction(hipFunction_t *function, hipModule_t module, const char *name) {
  return api([&] {
    require(name);
    const Kernel *kernel = Module::from(module).code().find_kernel(name);
    require(kernel, hipErrorNotFound);
    deref(function) = function_handle(*kernel);
  });
}

hipError_t hipModuleGetGlobal(hipDeviceptr_t *pointer, size_t *size, hipModule_t module,
                              const char *name) {
  return api([&] {
    require(name);
    const Symbol *variable = Module::from(module).code().find_symbol(name);
    require(variable, hipErrorNotFound);
    answer_if_asked(pointer, pointer_to(variable->address));
    answer_if_asked(size, variable->size);
  });
}

}  // extern "C"
