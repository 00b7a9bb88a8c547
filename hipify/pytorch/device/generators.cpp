// A generator is a seed and an offset into Philox's sequence, which a kernel reserves a part of.
#include <ATen/CPUGeneratorImpl.h>
#include <ATen/EmptyTensor.h>
#include <ATen/core/PhiloxRNGEngine.h>
#include <ATen/hip/HIPGeneratorImpl.h>

#include <cstring>

#include "common.h"

namespace at {

void CUDAGeneratorState::increase(uint64_t increment) {
  // Philox makes four numbers at a time.
  philox_offset_per_thread_ += (increment + 3) / 4 * 4;
}

c10::intrusive_ptr<CUDAGeneratorState> CUDAGeneratorState::clone() {
  return c10::make_intrusive<CUDAGeneratorState>(seed_, philox_offset_per_thread_);
}

CUDAGeneratorImpl::CUDAGeneratorImpl(DeviceIndex device)
    : CUDAGeneratorImpl(device, c10::make_intrusive<CUDAGeneratorState>()) {}

CUDAGeneratorImpl::CUDAGeneratorImpl(DeviceIndex device,
                                     c10::intrusive_ptr<CUDAGeneratorState> state)
    : GeneratorImpl(Device(kCUDA, device), DispatchKeySet(DispatchKey::CUDA)),
      state_(std::move(state)) {}

DeviceType CUDAGeneratorImpl::device_type() { return kCUDA; }

CUDAGeneratorImpl *CUDAGeneratorImpl::clone_impl() const {
  return new CUDAGeneratorImpl(device().index(), state_->clone());
}

std::shared_ptr<CUDAGeneratorImpl> CUDAGeneratorImpl::clone() const {
  return std::shared_ptr<CUDAGeneratorImpl>(clone_impl());
}

void CUDAGeneratorImpl::set_current_seed(uint64_t seed) {
  state_->seed_ = seed;
  set_offset(0);
  no_reset_rnn_state_.clear();
}

uint64_t CUDAGeneratorImpl::seed() {
  set_current_seed(c10::detail::getNonDeterministicRandom(true));
  return current_seed();
}

uint64_t CUDAGeneratorImpl::current_seed() const { return state_->seed_; }
uint64_t CUDAGeneratorImpl::get_offset() const { return state_->philox_offset_per_thread_; }
uint64_t CUDAGeneratorImpl::philox_offset_per_thread() const { return get_offset(); }
void CUDAGeneratorImpl::set_philox_offset_per_thread(uint64_t offset) { set_offset(offset); }

void CUDAGeneratorImpl::set_offset(uint64_t offset) {
  TORCH_CHECK(offset % 4 == 0, "offset must be a multiple of 4");
  state_->philox_offset_per_thread_ = offset;
}

std::pair<uint64_t, uint64_t> CUDAGeneratorImpl::philox_engine_inputs(uint64_t increment) {
  const uint64_t offset = get_offset();
  state_->increase(increment);
  return {current_seed(), offset};
}

PhiloxCudaState CUDAGeneratorImpl::philox_cuda_state(uint64_t increment) {
  const auto [seed, offset] = philox_engine_inputs(increment);
  return {seed, offset};
}

c10::intrusive_ptr<TensorImpl> CUDAGeneratorImpl::get_state() const {
  const uint64_t words[] = {current_seed(), get_offset()};
  const TensorBase bytes = detail::empty_cpu({sizeof words}, kByte);
  std::memcpy(bytes.mutable_data_ptr(), words, sizeof words);
  return bytes.getIntrusivePtr();
}

void CUDAGeneratorImpl::set_state(const TensorImpl &bytes) {
  uint64_t words[2];
  detail::check_rng_state(bytes);
  TORCH_CHECK(bytes.numel() == sizeof words, "RNG state is wrong size");
  std::memcpy(words, bytes.data(), sizeof words);
  set_current_seed(words[0]);
  set_offset(words[1]);
}

c10::intrusive_ptr<c10::GeneratorImpl> CUDAGeneratorImpl::graphsafe_get_state() const {
  return c10::make_intrusive<CUDAGeneratorImpl>(device().index(), state_);
}

void CUDAGeneratorImpl::graphsafe_set_state(const c10::intrusive_ptr<GeneratorImpl> &other) {
  state_ = dynamic_cast<CUDAGeneratorImpl &>(*other).state_;
}

#if TORCH_VERSION_MINOR >= 14
void CUDAGeneratorImpl::philox_state(uint64_t, Tensor &, Tensor &, Tensor &) {
  TORCH_CHECK(false, "hipify's device has no graphs");
}
#endif

namespace cuda::detail {

Generator createCUDAGenerator(DeviceIndex) { return make_generator<CUDAGeneratorImpl>(0); }

static Generator default_generator;

const Generator &getDefaultCUDAGenerator(DeviceIndex) { return default_generator; }

// Before 2.14, the CPU build gives Python no way to the default generator. So Python makes it.
extern "C" void hipify_set_default_generator(c10::GeneratorImpl *generator) {
  default_generator = Generator(c10::intrusive_ptr<c10::GeneratorImpl>::reclaim_copy(generator));
}

}  // namespace cuda::detail
}  // namespace at

at::Generator hipify::draw_cpu_generator(const at::Generator &generator) {
  at::Generator shared = generator;
  const std::lock_guard guard(shared.mutex());
  const auto [seed, offset] =
      at::check_generator<at::CUDAGeneratorImpl>(shared)->philox_engine_inputs(4);
  return at::detail::createCPUGenerator(at::Philox4_32(seed, 0, offset / 4)());
}
