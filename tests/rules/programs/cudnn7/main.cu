// The preference queries of cuDNN 7, which no current header declares.
#include "../../../../fixtures/dnn/convolution_layer.h"

int main() {
  const Handle handle;
  const Layer l(PLAIN, UNEVEN, CUDNN_CROSS_CORRELATION);
  const Tensor y(PLAIN, UNEVEN.output), dx(PLAIN, UNEVEN.input), dw(PLAIN, UNEVEN.filter);
  size_t bytes;

  cudnnConvolutionFwdAlgo_t forward;
  DNN(cudnnGetConvolutionForwardAlgorithm(handle, l.x.desc, l.filter, l.convolution, y.desc,
                                          CUDNN_CONVOLUTION_FWD_PREFER_FASTEST, 0, &forward));
  DNN(cudnnGetConvolutionForwardWorkspaceSize(handle, l.x.desc, l.filter, l.convolution, y.desc,
                                              forward, &bytes));
  const Buffer work(bytes);
  DNN(cudnnConvolutionForward(handle, &ONE, l.x.desc, l.x.data, l.filter, l.w.data, l.convolution,
                              forward, work.data, bytes, &ZERO, y.desc, y.data));
  y.expect("forward", l.y);

  cudnnConvolutionBwdDataAlgo_t data;
  DNN(cudnnGetConvolutionBackwardDataAlgorithm(handle, l.filter, l.dy.desc, l.convolution, dx.desc,
                                               CUDNN_CONVOLUTION_BWD_DATA_NO_WORKSPACE, 999,
                                               &data));
  DNN(cudnnGetConvolutionBackwardDataWorkspaceSize(handle, l.filter, l.dy.desc, l.convolution,
                                                   dx.desc, data, &bytes));
  EXPECT(bytes == 0);
  DNN(cudnnConvolutionBackwardData(handle, &ONE, l.filter, l.w.data, l.dy.desc, l.dy.data,
                                   l.convolution, data, nullptr, 0, &ZERO, dx.desc, dx.data));
  dx.expect("data gradient", l.dx);

  cudnnConvolutionBwdFilterAlgo_t filter;
  DNN(cudnnGetConvolutionBackwardFilterAlgorithm(
      handle, l.x.desc, l.dy.desc, l.convolution, l.filter,
      CUDNN_CONVOLUTION_BWD_FILTER_SPECIFY_WORKSPACE_LIMIT, 16, &filter));
  DNN(cudnnGetConvolutionBackwardFilterWorkspaceSize(handle, l.x.desc, l.dy.desc, l.convolution,
                                                     l.filter, filter, &bytes));
  EXPECT(bytes <= 16);
  DNN(cudnnConvolutionBackwardFilter(handle, &ONE, l.x.desc, l.x.data, l.dy.desc, l.dy.data,
                                     l.convolution, filter, work.data, bytes, &ZERO, l.filter,
                                     dw.data));
  dw.expect("filter gradient", l.dw);
  return verdict();
}
