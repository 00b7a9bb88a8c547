// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuFFT's transforms on several GPUs. hipFFT lays such data out differently, and refuses some
// forms.
//
// The data lies on the GPUs as cuFFT's manual says. A transform gathers it on one GPU, runs an
// ordinary plan there, and spreads the result.
#ifndef HIPIFY_SUPPORT_FFT_DESCRIPTORS_H
#define HIPIFY_SUPPORT_FFT_DESCRIPTORS_H

#include <hip/hip_runtime_api.h>
#include <hipfft/hipfftXt.h>

#include <algorithm>
#include <map>
#include <memory>
#include <mutex>
#include <vector>

namespace hipify {
namespace fft {

// An array of cells. In natural order each GPU has some of the rows, and when shuffled some
// columns.
struct Shape {
  size_t rows, columns, cell_bytes;
  bool can_shuffle;

  size_t bytes() const { return rows * columns * cell_bytes; }
};

struct Plan {
  std::vector<int> gpus;
  int home;  // Where the ordinary plan runs.
  Shape input, output, in_place;
};

struct Descriptor : hipLibXtDesc {
  hipXtDesc parts;
  Shape shape;

  bool is_shuffled() const {
    return shape.can_shuffle && subFormat == HIPFFT_XT_FORMAT_INPLACE_SHUFFLED;
  }

  // The first GPUs take the remainder.
  static size_t start_of(size_t length, size_t part, size_t count) {
    return length / count * part + std::min(part, length % count);
  }
};

class OnDevice {
 public:
  explicit OnDevice(int device) {
    (void)hipGetDevice(&earlier_);
    (void)hipSetDevice(device);
  }
  ~OnDevice() { (void)hipSetDevice(earlier_); }

 private:
  int earlier_ = 0;
};

// With no GPUs, unless the program has named some for the handle.
inline Plan &plan_of(hipfftHandle handle) {
  static std::mutex lock;
  static std::map<hipfftHandle, Plan> plans;
  const std::lock_guard<std::mutex> guard(lock);
  return plans[handle];
}

// `distances` are those between a batch's inputs and outputs, if the plan has a layout of its own.
template <class Size>
hipfftResult describe(hipfftResult status, hipfftHandle handle, std::vector<Size> lengths,
                      hipfftType type, Size batch, size_t *work_sizes,
                      std::pair<Size, Size> distances = {}) {
  Plan &plan = plan_of(handle);
  if (status != HIPFFT_SUCCESS || plan.gpus.empty()) return status;
  if (work_sizes) std::fill(work_sizes + 1, work_sizes + plan.gpus.size(), 0);
  (void)hipGetDevice(&plan.home);
  const bool is_double = type == HIPFFT_Z2Z || type == HIPFFT_D2Z || type == HIPFFT_Z2D;
  const bool from_real = type == HIPFFT_R2C || type == HIPFFT_D2Z;
  const bool to_real = type == HIPFFT_C2R || type == HIPFFT_Z2D;
  const auto shape_of = [&](bool is_real, size_t distance) {
    std::vector<size_t> sizes(lengths.begin(), lengths.end());
    if (!is_real && (from_real || to_real)) sizes.back() = sizes.back() / 2 + 1;
    const size_t element = (is_double ? 8 : 4) * (is_real ? 1 : 2);
    sizes.resize(3, 1);
    if (batch == 1) return Shape{sizes[0], sizes[1], sizes[2] * element, lengths.size() > 1};
    const size_t count = distance ? distance : sizes[0] * sizes[1] * sizes[2];
    return Shape{size_t(batch), 1, count * element, false};
  };
  plan.input = shape_of(from_real, distances.first);
  plan.output = shape_of(to_real, distances.second);
  plan.in_place = from_real ? plan.output : plan.input;
  return status;
}

inline hipError_t wait_for(const hipXtDesc &parts) {
  for (int part = 0; part < parts.nGPUs; ++part) {
    const OnDevice there(parts.GPUs[part]);
    if (const hipError_t status = hipDeviceSynchronize()) return status;
  }
  return hipSuccess;
}

// Between the GPUs' parts and the whole array, which is in natural order.
inline hipError_t exchange(const Descriptor &data, void *whole, bool gathers) {
  const Shape &shape = data.shape;
  const size_t count = data.parts.nGPUs, pitch = shape.columns * shape.cell_bytes;
  const size_t length = data.is_shuffled() ? shape.columns : shape.rows;
  const size_t unit = data.is_shuffled() ? shape.cell_bytes : pitch;
  const size_t pieces = data.is_shuffled() ? shape.rows : 1;
  hipError_t status = wait_for(data.parts);
  for (size_t part = 0; part < count; ++part) {
    const size_t start = Descriptor::start_of(length, part, count) * unit;
    const size_t width = Descriptor::start_of(length, part + 1, count) * unit - start;
    for (size_t piece = 0; piece < pieces && status == hipSuccess; ++piece) {
      char *own = static_cast<char *>(data.parts.data[part]) + piece * width;
      char *in_whole = static_cast<char *>(whole) + piece * pitch + start;
      status =
          hipMemcpy(gathers ? in_whole : own, gathers ? own : in_whole, width, hipMemcpyDefault);
    }
  }
  // A copy between two GPUs need not have ended yet.
  if (status == hipSuccess) status = hipDeviceSynchronize();
  return status == hipSuccess ? wait_for(data.parts) : status;
}

// A part has room for either order, and its `size` is that of the present one.
inline void set_format(Descriptor &data, int format) {
  data.subFormat = format;
  const size_t length = data.is_shuffled() ? data.shape.columns : data.shape.rows;
  for (int part = 0; part < data.parts.nGPUs; ++part) {
    const size_t own = Descriptor::start_of(length, part + 1, data.parts.nGPUs) -
                       Descriptor::start_of(length, part, data.parts.nGPUs);
    data.parts.size[part] = data.shape.bytes() / length * own;
  }
}

using Buffer = std::unique_ptr<void, hipError_t (*)(void *)>;

inline Buffer buffer_for(const Descriptor &data) {
  void *memory = nullptr;
  (void)hipMalloc(&memory, data.shape.bytes());
  return Buffer(memory, hipFree);
}

inline hipfftResult result_of(hipError_t status) {
  return status == hipSuccess ? HIPFFT_SUCCESS : HIPFFT_EXEC_FAILED;
}

}  // namespace fft
}  // namespace hipify

inline hipfftResult hipifyFftXtSetGPUs(hipfftHandle plan, int count, int *gpus) {
  int present = 0;
  (void)hipGetDeviceCount(&present);
  if (count < 1 || count > MAX_HIP_DESCRIPTOR_GPUS || !gpus) return HIPFFT_INVALID_VALUE;
  if (std::any_of(gpus, gpus + count, [&](int gpu) { return gpu < 0 || gpu >= present; }))
    return HIPFFT_INVALID_DEVICE;
  hipify::fft::plan_of(plan) = {std::vector<int>(gpus, gpus + count)};
  return HIPFFT_SUCCESS;
}

inline hipfftResult hipifyFftXtFree(hipLibXtDesc *descriptor) {
  const auto *data = static_cast<hipify::fft::Descriptor *>(descriptor);
  for (int part = 0; data && part < data->parts.nGPUs; ++part)
    (void)hipFree(data->parts.data[part]);
  delete data;
  return HIPFFT_SUCCESS;
}

inline hipfftResult hipifyFftXtMalloc(hipfftHandle handle, hipLibXtDesc **descriptor,
                                      hipfftXtSubFormat format) {
  using namespace hipify::fft;
  const Plan &plan = plan_of(handle);
  if (plan.in_place.bytes() == 0) return HIPFFT_INVALID_PLAN;
  auto *data = new Descriptor{};
  data->descriptor = &data->parts;
  data->parts.nGPUs = plan.gpus.size();
  data->shape = plan.in_place;
  if (format == HIPFFT_XT_FORMAT_INPUT) data->shape = plan.input;
  if (format == HIPFFT_XT_FORMAT_OUTPUT) data->shape = plan.output;
  set_format(*data, HIPFFT_XT_FORMAT_INPLACE);
  const hipXtDesc natural = data->parts;
  set_format(*data, HIPFFT_XT_FORMAT_INPLACE_SHUFFLED);
  for (int part = 0; part < data->parts.nGPUs; ++part) {
    const OnDevice there(data->parts.GPUs[part] = plan.gpus[part]);
    const size_t room = std::max(natural.size[part], data->parts.size[part]);
    if (hipMalloc(&data->parts.data[part], room) == hipSuccess) continue;
    hipifyFftXtFree(data);
    return HIPFFT_ALLOC_FAILED;
  }
  set_format(*data, format);
  *descriptor = data;
  return HIPFFT_SUCCESS;
}

inline hipfftResult hipifyFftXtMemcpy(hipfftHandle, void *to, void *from, hipfftXtCopyType kind) {
  using namespace hipify::fft;
  if (!to || !from) return HIPFFT_INVALID_VALUE;
  const auto *source = static_cast<Descriptor *>(from), *target = static_cast<Descriptor *>(to);
  if (kind == HIPFFT_COPY_HOST_TO_DEVICE) return result_of(exchange(*target, from, false));
  if (kind == HIPFFT_COPY_DEVICE_TO_HOST) return result_of(exchange(*source, to, true));
  if (source->shape.bytes() != target->shape.bytes()) return HIPFFT_INVALID_VALUE;
  const Buffer whole = buffer_for(*source);
  if (!whole) return HIPFFT_ALLOC_FAILED;
  const hipError_t status = exchange(*source, whole.get(), true);
  return result_of(status == hipSuccess ? exchange(*target, whole.get(), false) : status);
}

// A plan with real data has only one direction.
inline hipfftResult hipifyFftXtExecDescriptor(hipfftHandle plan, hipLibXtDesc *input,
                                              hipLibXtDesc *output,
                                              int direction = HIPFFT_FORWARD) {
  using namespace hipify::fft;
  if (!input || !output) return HIPFFT_INVALID_VALUE;
  auto &source = static_cast<Descriptor &>(*input), &target = static_cast<Descriptor &>(*output);
  const OnDevice at_home(plan_of(plan).home);
  const Buffer whole = buffer_for(source);
  const Buffer apart = input == output ? Buffer(nullptr, hipFree) : buffer_for(target);
  void *result = input == output ? whole.get() : apart.get();
  if (!whole || !result) return HIPFFT_ALLOC_FAILED;
  if (hipDeviceSynchronize() || exchange(source, whole.get(), true)) return HIPFFT_EXEC_FAILED;
  if (const hipfftResult status = hipfftXtExec(plan, whole.get(), result, direction)) return status;
  if (hipDeviceSynchronize()) return HIPFFT_EXEC_FAILED;
  // As in cuFFT, a transform changes the order.
  if (input == output && source.shape.can_shuffle) {
    set_format(target,
               source.is_shuffled() ? HIPFFT_XT_FORMAT_INPLACE : HIPFFT_XT_FORMAT_INPLACE_SHUFFLED);
  }
  return result_of(exchange(target, result, false));
}

inline hipfftResult hipifyFftXtExecDescriptorToReal(hipfftHandle plan, hipLibXtDesc *input,
                                                    hipLibXtDesc *output) {
  return hipifyFftXtExecDescriptor(plan, input, output, HIPFFT_BACKWARD);
}

// hipFFT does not tell a plan's sizes, so they are noted as it is made.
inline hipfftResult hipifyFftMakePlan1d(hipfftHandle plan, int x, hipfftType type, int batch,
                                        size_t *work_sizes) {
  const hipfftResult status = hipfftMakePlan1d(plan, x, type, batch, work_sizes);
  return hipify::fft::describe<int>(status, plan, {x}, type, batch, work_sizes);
}

inline hipfftResult hipifyFftMakePlan2d(hipfftHandle plan, int x, int y, hipfftType type,
                                        size_t *work_sizes) {
  const hipfftResult status = hipfftMakePlan2d(plan, x, y, type, work_sizes);
  return hipify::fft::describe<int>(status, plan, {x, y}, type, 1, work_sizes);
}

inline hipfftResult hipifyFftMakePlan3d(hipfftHandle plan, int x, int y, int z, hipfftType type,
                                        size_t *work_sizes) {
  const hipfftResult status = hipfftMakePlan3d(plan, x, y, z, type, work_sizes);
  return hipify::fft::describe<int>(status, plan, {x, y, z}, type, 1, work_sizes);
}

inline hipfftResult hipifyFftMakePlanMany64(hipfftHandle plan, int rank, long long *lengths,
                                            long long *input_sizes, long long input_stride,
                                            long long input_distance, long long *output_sizes,
                                            long long output_stride, long long output_distance,
                                            hipfftType type, long long batch, size_t *work_sizes) {
  const hipfftResult status =
      hipfftMakePlanMany64(plan, rank, lengths, input_sizes, input_stride, input_distance,
                           output_sizes, output_stride, output_distance, type, batch, work_sizes);
  if (status != HIPFFT_SUCCESS) return status;
  return hipify::fft::describe<long long>(
      status, plan, {lengths, lengths + rank}, type, batch, work_sizes,
      {input_sizes ? input_distance : 0, output_sizes ? output_distance : 0});
}

inline hipfftResult hipifyFftMakePlanMany(hipfftHandle plan, int rank, int *lengths,
                                          int *input_sizes, int input_stride, int input_distance,
                                          int *output_sizes, int output_stride, int output_distance,
                                          hipfftType type, int batch, size_t *work_sizes) {
  const hipfftResult status =
      hipfftMakePlanMany(plan, rank, lengths, input_sizes, input_stride, input_distance,
                         output_sizes, output_stride, output_distance, type, batch, work_sizes);
  if (status != HIPFFT_SUCCESS) return status;
  return hipify::fft::describe<int>(
      status, plan, {lengths, lengths + rank}, type, batch, work_sizes,
      {input_sizes ? input_distance : 0, output_sizes ? output_distance : 0});
}

// A later plan may get the same handle.
inline hipfftResult hipifyFftDestroy(hipfftHandle plan) {
  hipify::fft::plan_of(plan) = {};
  return hipfftDestroy(plan);
}

// Only a file that uses several GPUs needs these, so other files keep hipFFT's own functions.
#define hipfftMakePlan1d hipifyFftMakePlan1d
#define hipfftMakePlan2d hipifyFftMakePlan2d
#define hipfftMakePlan3d hipifyFftMakePlan3d
#define hipfftMakePlanMany hipifyFftMakePlanMany
#define hipfftMakePlanMany64 hipifyFftMakePlanMany64
#define hipfftDestroy hipifyFftDestroy

#endif
