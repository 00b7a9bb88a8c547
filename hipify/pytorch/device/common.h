// What the parts of the `cuda` device for PyTorch's CPU build share. It has one GPU.
#ifndef HIPIFY_PYTORCH_COMMON_H
#define HIPIFY_PYTORCH_COMMON_H

#include <ATen/core/Generator.h>
#include <c10/core/Allocator.h>
#include <c10/core/Device.h>

namespace hipify {

inline const c10::Device gpu(c10::kCUDA, 0);

c10::Allocator *device_allocator();
c10::Allocator *pinned_allocator();

// Copies in the order of the current stream, as PyTorch's own operators work, and waits.
void copy_bytes(void *to, const void *from, size_t size);

// A generator for an operator on the CPU, whose numbers follow from this one's, which advances.
at::Generator draw_cpu_generator(const at::Generator &generator);

}  // namespace hipify

#endif
