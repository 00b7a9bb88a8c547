// What the wrappers in hip/ tell the device, because ROCm's runtime does not pass it down.
#pragma once

#include <cstddef>

enum class HipCall {
  other,
  repeated_query,   // The program polls, so a look at a signal counts as a wait.
  wait_for_device,  // The runtime takes the streams in the order of their addresses, which varies.
  register_memory,
  // A fill of a pool block's first byte, which marks the place in the stream.
  take_pool_block,
  return_pool_block,
};

extern "C" {

// For this thread. Returns the call that it was in before.
HipCall hipify_device_enter(HipCall call);

void hipify_device_register_bundle(const void *bundle);
void hipify_device_register_kernel(const void *bundle, const void *stub);
// Stops the program if the launch failed because the kernel was built for other GPUs.
void hipify_device_explain_failed_launch(const void *stub);

// These two say whether the block needs that fill. Of a graph's allocation, only the size is noted.
bool hipify_device_take_pool_block(void *block, size_t size);
bool hipify_device_return_pool_block(void *block);
// After hipFree, which takes a pool's block like any other memory.
void hipify_device_free_pool_block(void *block);
}
