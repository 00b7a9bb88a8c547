// PyTorch's own operators. Those that only allocate, view or copy work on the device's memory, and
// the others run on the CPU, on copies. An extension's operator that lacks a kernel still fails.
#include <ATen/EmptyTensor.h>
#include <ATen/core/Tensor.h>
#include <ATen/hip/EmptyTensor.h>
#include <ATen/hip/HIPGeneratorImpl.h>
#include <ATen/native/CPUFallback.h>
#include <ATen/native/ResizeCommon.h>
#include <c10/hip/HIPFunctions.h>
#include <torch/library.h>

#include "common.h"

namespace at::detail {

TensorBase empty_cuda(IntArrayRef sizes, ScalarType type, std::optional<Device> device,
                      std::optional<MemoryFormat> format) {
  c10::cuda::set_device(device.value_or(hipify::gpu).index());
  const DispatchKeySet keys(DispatchKey::CUDA);
  return empty_generic(sizes, hipify::device_allocator(), keys, type, format);
}

TensorBase empty_cuda(IntArrayRef sizes, const TensorOptions &options) {
  return empty_cuda(sizes, options.dtype().toScalarType(), options.device_opt(),
                    options.memory_format_opt());
}

TensorBase empty_strided_cuda(IntArrayRef sizes, IntArrayRef strides, ScalarType type,
                              std::optional<Device> device) {
  c10::cuda::set_device(device.value_or(hipify::gpu).index());
  const DispatchKeySet keys(DispatchKey::CUDA);
  return empty_strided_generic(sizes, strides, hipify::device_allocator(), keys, type);
}

}  // namespace at::detail

namespace hipify {
namespace {

using at::IntArrayRef;
using at::Tensor;
using std::optional;

Tensor empty(IntArrayRef sizes, optional<at::ScalarType> type, optional<at::Layout>,
             optional<at::Device> device, optional<bool>, optional<at::MemoryFormat> format) {
  return at::detail::empty_cuda(sizes, c10::dtype_or_default(type), device, format);
}

Tensor empty_strided(IntArrayRef sizes, IntArrayRef strides, optional<at::ScalarType> type,
                     optional<at::Layout>, optional<at::Device> device, optional<bool>) {
  return at::detail::empty_strided_cuda(sizes, strides, c10::dtype_or_default(type), device);
}

// From a tensor's first element to its last.
size_t span_bytes(const Tensor &tensor) {
  return at::detail::computeStorageNbytes(tensor.sizes(), tensor.strides(), tensor.itemsize());
}

Tensor twin_on_host(const Tensor &tensor) {
  const Tensor twin =
      at::detail::empty_strided_cpu(tensor.sizes(), tensor.strides(), tensor.scalar_type());
  twin._set_conj(tensor.is_conj());
  twin._set_neg(tensor.is_neg());
  return twin;
}

Tensor on_host(const Tensor &tensor) {
  if (!tensor.is_cuda()) return tensor;
  const Tensor twin = twin_on_host(tensor);
  copy_bytes(twin.mutable_data_ptr(), tensor.const_data_ptr(), span_bytes(tensor));
  return twin;
}

Tensor &copy(Tensor &to, const Tensor &from, bool) {
  if (!to.is_cuda()) return to.copy_(on_host(from));
  const Tensor twin = to.is_non_overlapping_and_dense() ? twin_on_host(to) : on_host(to);
  twin.copy_(on_host(from));
  copy_bytes(to.mutable_data_ptr(), twin.const_data_ptr(), span_bytes(to));
  return to;
}

const Tensor &resize(const Tensor &tensor, IntArrayRef sizes, optional<at::MemoryFormat> format) {
  at::TensorImpl &fields = *tensor.unsafeGetTensorImpl();
  if (tensor.sizes() != sizes) fields.set_sizes_contiguous(sizes);
  if (format) fields.empty_tensor_restride(*format);
  const c10::Storage &storage = tensor.storage();
  const size_t size = tensor.storage_offset() * tensor.itemsize() + span_bytes(tensor);
  if (tensor.numel() > 0 && size > storage.nbytes()) {
    c10::DataPtr memory = device_allocator()->allocate(size);
    copy_bytes(memory.get(), storage.data(), storage.nbytes());
    storage.set_data_ptr_noswap(std::move(memory));
    storage.set_nbytes(size);
  }
  return tensor;
}

// By this, the fallback writes back each argument that an operator has changed.
Tensor copy_and_resize(const Tensor &from, const Tensor &to) {
  Tensor target = to.resize_(from.sizes());
  return copy(target, from, false);
}

// Freeing waits for every stream.
void record_stream(Tensor &, c10::Stream) {}

void require_one_device(const c10::OperatorHandle &op, c10::ArrayRef<c10::IValue> arguments) {
  for (const c10::IValue &argument : arguments) {
    if (!argument.isTensor()) continue;
    const Tensor &tensor = argument.toTensor();
    // As with a real GPU, a single number and an index may stay on the CPU.
    const bool may_stay = !tensor.defined() || tensor.dim() == 0 || !tensor.is_floating_point();
    TORCH_CHECK(may_stay || tensor.is_cuda(), "Expected all tensors to be on the same device, ",
                "but found at least two devices, cuda:0 and cpu, in ", op.operator_name());
  }
}

// The fallback puts results where the first tensor is, which in `1 - x` is a number on the CPU.
void move_results_to_device(const c10::FunctionSchema &schema, torch::jit::Stack &stack) {
  if (schema.argumentIndexWithName("device")) return;
  const auto &results = schema.returns();
  for (size_t index = 0; index < results.size(); ++index) {
    c10::IValue &result = torch::jit::peek(stack, index, results.size());
    if (results[index].alias_info() || !result.isTensor()) continue;
    if (result.toTensor().defined()) result = result.toTensor().to(c10::kCUDA);
  }
}

void run_on_cpu(const c10::OperatorHandle &op, torch::jit::Stack *stack) {
  const auto &parameters = op.schema().arguments();
  require_one_device(op, torch::jit::last(*stack, parameters.size()));
  for (size_t index = 0; index < parameters.size(); ++index) {
    if (parameters[index].name() != "generator") continue;
    c10::IValue &given = torch::jit::peek(*stack, index, parameters.size());
    const bool is_default = given.isNone() || !given.toGenerator().defined();
    given = draw_cpu_generator(is_default ? at::cuda::detail::getDefaultCUDAGenerator()
                                          : given.toGenerator());
  }
  at::native::cpu_fallback(op, stack);
  move_results_to_device(op.schema(), *stack);
}

// The CPU's kernel for a view reads no element, and so serves any device.
void run_in_place(const c10::OperatorHandle &op, torch::jit::Stack *stack) {
  op.callBoxedForDispatchKey(c10::DispatchKey::CPU, *stack);
}

bool reads_no_element(const c10::FunctionSchema &schema) {
  if (schema.name() == "aten::set_") return !schema.overload_name().empty();
  if (schema.name() == "aten::is_set_to") return true;
  const auto *alias = schema.returns().empty() ? nullptr : schema.returns()[0].alias_info();
  return alias && !alias->isWrite();
}

// These choose a kernel by the device, and for a GPU some choose one that the CPU lacks.
bool chooses_by_device(const std::string &name) {
  return name == "aten::convolution" || name == "aten::convolution_backward";
}

}  // namespace
}  // namespace hipify

TORCH_LIBRARY_IMPL(aten, CUDA, library) {
  using namespace hipify;
  using torch::CppFunction;
  library.impl("empty.memory_format", empty);
  library.impl("empty_strided", empty_strided);
  library.impl("copy_", copy);
  library.impl("_copy_from_and_resize", copy_and_resize);
  library.impl("resize_", resize);
  library.impl("record_stream", record_stream);

  auto &dispatcher = c10::Dispatcher::singleton();
  for (const c10::OperatorName &name : dispatcher.getAllOpNames()) {
    const auto op = dispatcher.findSchema(name);
    if (!op || name.getNamespace() != "aten") continue;
    if (op->hasKernelForDispatchKey(c10::DispatchKey::CUDA)) continue;
    const bool is_chooser = chooses_by_device(name.name) && name.overload_name.empty();
    if (!op->hasKernelForDispatchKey(c10::DispatchKey::CPU) && !is_chooser) continue;
    const std::string spelling = c10::toString(name);
    if (reads_no_element(op->schema())) {
      library.impl(spelling.c_str(), CppFunction::makeFromBoxedFunction<run_in_place>());
    } else {
      library.impl(spelling.c_str(), CppFunction::makeFromBoxedFunction<run_on_cpu>());
    }
  }
}
