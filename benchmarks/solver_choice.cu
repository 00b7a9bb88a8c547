// Our choice of kernel for each layer of ResNet-50, beside MIOpen's fastest, by the timings that
// MIOpen ships for the MI300X. No kernel runs. docs/measurements.md has the command.
#include <cudnn.h>

#include <cstdio>
#include <initializer_list>

// MIOpen has timings for most layers at this size. For another layer it gives a fixed estimate.
constexpr int BATCH = 408;
constexpr float ESTIMATE = 10;
// The MI300X's memory bandwidth by its data sheet, 5.3 TB/s.
constexpr double BYTES_PER_MILLISECOND = 5.3e9;

struct Layer {
  int count, inputs, side, outputs, taps, stride;
};

constexpr Layer LAYERS[] = {
    {1, 3, 224, 64, 7, 2},    {1, 64, 56, 64, 1, 1},     {3, 64, 56, 64, 3, 1},
    {4, 64, 56, 256, 1, 1},   {2, 256, 56, 64, 1, 1},    {1, 256, 56, 128, 1, 1},
    {1, 128, 56, 128, 3, 2},  {1, 256, 56, 512, 1, 2},   {4, 128, 28, 512, 1, 1},
    {3, 512, 28, 128, 1, 1},  {3, 128, 28, 128, 3, 1},   {1, 512, 28, 256, 1, 1},
    {1, 256, 28, 256, 3, 2},  {1, 512, 28, 1024, 1, 2},  {6, 256, 14, 1024, 1, 1},
    {5, 1024, 14, 256, 1, 1}, {5, 256, 14, 256, 3, 1},   {1, 1024, 14, 512, 1, 1},
    {1, 512, 14, 512, 3, 2},  {1, 1024, 14, 2048, 1, 2}, {3, 512, 7, 2048, 1, 1},
    {2, 2048, 7, 512, 1, 1},  {2, 512, 7, 512, 3, 1},
};

struct Milliseconds {
  double fastest, in_own_layout, ours;
  int layers;
};

static hipifyDnnPlan by_timings(hipifyDnnCall *call, const hipifyDnnProblem *problem) {
  return hipifyDnnRankedPlan(call, problem, false);
}

static void add(Milliseconds &sum, cudnnHandle_t handle, Layer layer, hipifyDnnDirection direction,
                cudnnDataType_t type, cudnnTensorFormat_t format) {
  const int padding = layer.taps / 2, side = layer.side / layer.stride;
  cudnnTensorDescriptor_t x, y;
  cudnnFilterDescriptor_t w;
  cudnnConvolutionDescriptor_t convolution;
  cudnnCreateTensorDescriptor(&x), cudnnCreateTensorDescriptor(&y);
  cudnnCreateFilterDescriptor(&w), cudnnCreateConvolutionDescriptor(&convolution);
  cudnnSetTensor4dDescriptor(x, format, type, BATCH, layer.inputs, layer.side, layer.side);
  cudnnSetTensor4dDescriptor(y, format, type, BATCH, layer.outputs, side, side);
  cudnnSetFilter4dDescriptor(w, type, format, layer.outputs, layer.inputs, layer.taps, layer.taps);
  cudnnSetConvolution2dDescriptor(convolution, padding, padding, layer.stride, layer.stride, 1, 1,
                                  CUDNN_CROSS_CORRELATION, CUDNN_DATA_FLOAT);
  hipifyDnnCall call = hipifyDnnBegin(handle, __func__);
  const hipifyDnnProblem posed = hipifyDnnPose(&call, direction, x, w, convolution, y, nullptr);
  const hipifyDnnProblem chosen = hipifyDnnInReproducibleLayout(&call, posed, by_timings);
  const hipifyDnnPlan plan = by_timings(&call, &posed);
  double ours = by_timings(&call, &chosen).reproducible.time;
  if (chosen.channelsLast != posed.channelsLast)
    ours += hipifyDnnLayoutBytes(&posed) / BYTES_PER_MILLISECOND;
  if (hipifyDnnEnd(&call) || plan.fastest.time == ESTIMATE) return;
  sum.layers += layer.count;
  sum.fastest += layer.count * plan.fastest.time;
  sum.in_own_layout += layer.count * plan.reproducible.time;
  sum.ours += layer.count * ours;
}

int main() {
  const char *directions[] = {"forward", "data gradient", "weight gradient"};
  (void)cudnnConvolutionForward;  // So that the conversion includes the support code for it.
  cudnnHandle_t handle;
  cudnnCreate(&handle);
  printf("%-16s %-6s %-7s %6s %8s %11s %8s %6s\n", "Direction", "Type", "Layout", "Layers",
         "Fastest", "Own layout", "Ours", "Ratio");
  for (const auto direction :
       {HIPIFY_DNN_FORWARD, HIPIFY_DNN_BACKWARD_DATA, HIPIFY_DNN_BACKWARD_FILTER}) {
    for (const auto type : {CUDNN_DATA_FLOAT, CUDNN_DATA_HALF}) {
      for (const auto format : {CUDNN_TENSOR_NCHW, CUDNN_TENSOR_NHWC}) {
        Milliseconds sum = {};
        for (const Layer &layer : LAYERS) {
          // Nothing needs the gradient of the image.
          if (direction != HIPIFY_DNN_BACKWARD_DATA || layer.inputs > 3)
            add(sum, handle, layer, direction, type, format);
        }
        printf("%-16s %-6s %-7s %6d %8.1f %11.1f %8.1f %6.1f\n", directions[direction],
               type == CUDNN_DATA_HALF ? "half" : "float",
               format == CUDNN_TENSOR_NHWC ? "NHWC" : "NCHW", sum.layers, sum.fastest,
               sum.in_own_layout, sum.ours, sum.ours / sum.fastest);
      }
    }
  }
}
