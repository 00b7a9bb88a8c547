// Recurrent networks through the calls of cuDNN 7, which cuDNN 9 no longer has.
#include "../../../../fixtures/dnn/recurrent_layer.h"

static std::vector<cudnnTensorDescriptor_t> describeSteps(const Network &n, int width) {
  std::vector<cudnnTensorDescriptor_t> descs(STEPS);
  for (int t = 0; t < STEPS; ++t) {
    const int active = (int)std::count_if(n.lengths.begin(), n.lengths.end(),
                                          [&](int length) { return length > t; });
    const int dims[] = {active, width, 1}, strides[] = {width, 1, 1};
    DNN(cudnnCreateTensorDescriptor(&descs[t]));
    DNN(cudnnSetTensorNdDescriptor(descs[t], CUDNN_DATA_FLOAT, 3, dims, strides));
  }
  return descs;
}

int main() {
  const Handle handle;
  Network n{CUDNN_LSTM, 2, 5, 3, 0, {3, 2, 1}};
  const auto xs = describeSteps(n, n.input), ys = describeSteps(n, 2 * n.output);
  cudnnDropoutDescriptor_t dropout;
  cudnnRNNDescriptor_t rnn;
  DNN(cudnnCreateDropoutDescriptor(&dropout));
  DNN(cudnnSetDropoutDescriptor(dropout, handle, 0, nullptr, 0, 0));
  DNN(cudnnCreateRNNDescriptor(&rnn));
  DNN(cudnnSetRNNDescriptor_v6(handle, rnn, HIDDEN, LAYERS, dropout, CUDNN_LINEAR_INPUT,
                               CUDNN_BIDIRECTIONAL, n.cell, CUDNN_RNN_ALGO_STANDARD,
                               CUDNN_DATA_FLOAT));
  DNN(cudnnSetRNNProjectionLayers(handle, rnn, n.output, 0));
  DNN(cudnnSetRNNPaddingMode(rnn, CUDNN_RNN_PADDED_IO_ENABLED));

  size_t weightBytes, workBytes, reserveBytes;
  DNN(cudnnGetRNNParamsSize(handle, rnn, xs[0], &weightBytes, CUDNN_DATA_FLOAT));
  DNN(cudnnGetRNNWorkspaceSize(handle, rnn, STEPS, xs.data(), &workBytes));
  DNN(cudnnGetRNNTrainingReserveSize(handle, rnn, STEPS, xs.data(), &reserveBytes));
  const Buffer space(weightBytes), work(workBytes), reserve(reserveBytes);
  const int dims[] = {int(weightBytes / sizeof(float)), 1, 1};
  cudnnFilterDescriptor_t wDesc, part;
  DNN(cudnnCreateFilterDescriptor(&wDesc));
  DNN(cudnnCreateFilterDescriptor(&part));
  DNN(cudnnSetFilterNdDescriptor(wDesc, CUDNN_DATA_FLOAT, CUDNN_TENSOR_NCHW, 3, dims));
  n.places.resize(n.passes());
  for (int pass = 0; pass < n.passes(); ++pass)
    for (int id = 0; id < n.ids(); ++id) {
      float *first = (float *)space.data, *matrix, *bias = nullptr;
      DNN(cudnnGetRNNLinLayerMatrixParams(handle, rnn, pass, xs[0], wDesc, first, id, part,
                                          (void **)&matrix));
      if (id < 8)
        DNN(cudnnGetRNNLinLayerBiasParams(handle, rnn, pass, xs[0], wDesc, first, id, part,
                                          (void **)&bias));
      n.places[pass].push_back({matrix - first, bias ? bias - first : -1});
    }
  fillNetwork(n, dims[0]);

  scene = "a tensor for each step";
  TrainingStep s{n, PLAIN, CUDNN_RNN_DATA_LAYOUT_SEQ_MAJOR_PACKED};
  const cudnnTensorDescriptor_t h = s.hx.desc, c = s.cx.desc;
  DNN(cudnnRNNForwardInference(handle, rnn, STEPS, xs.data(), s.x.data, h, s.hx.data, c, s.cx.data,
                               wDesc, s.w.data, ys.data(), s.y.data, h, s.hy.data, c, s.cy.data,
                               work.data, workBytes));
  s.expectForward(0);
  DNN(cudnnRNNForwardTraining(handle, rnn, STEPS, xs.data(), s.x.data, h, s.hx.data, c, s.cx.data,
                              wDesc, s.w.data, ys.data(), s.y.data, h, s.hy.data, c, s.cy.data,
                              work.data, workBytes, reserve.data, reserveBytes));
  DNN(cudnnRNNBackwardData(handle, rnn, STEPS, ys.data(), s.y.data, ys.data(), s.dy.data, h,
                           s.dhy.data, c, s.dcy.data, wDesc, s.w.data, h, s.hx.data, c, s.cx.data,
                           xs.data(), s.dx.data, h, s.dhx.data, c, s.dcx.data, work.data, workBytes,
                           reserve.data, reserveBytes));
  DNN(cudnnRNNBackwardWeights(handle, rnn, STEPS, xs.data(), s.x.data, h, s.hx.data, ys.data(),
                              s.y.data, work.data, workBytes, wDesc, s.dw.data, reserve.data,
                              reserveBytes));
  s.expectBackward();

  scene = "Ex";
  TrainingStep e{n, PLAIN, CUDNN_RNN_DATA_LAYOUT_BATCH_MAJOR_UNPACKED};
  cudnnRNNDataDescriptor_t x, y;
  float zero = 0;
  DNN(cudnnCreateRNNDataDescriptor(&x));
  DNN(cudnnCreateRNNDataDescriptor(&y));
  DNN(cudnnSetRNNDataDescriptor(x, CUDNN_DATA_FLOAT, e.layout, STEPS, BATCH, n.input,
                                n.lengths.data(), &zero));
  DNN(cudnnSetRNNDataDescriptor(y, CUDNN_DATA_FLOAT, e.layout, STEPS, BATCH, 2 * n.output,
                                n.lengths.data(), &zero));
  DNN(cudnnRNNForwardTrainingEx(handle, rnn, x, e.x.data, h, e.hx.data, c, e.cx.data, wDesc,
                                e.w.data, y, e.y.data, h, e.hy.data, c, e.cy.data, 0, 0, 0, 0, 0, 0,
                                0, 0, work.data, workBytes, reserve.data, reserveBytes));
  e.expectForward(0);
  DNN(cudnnRNNBackwardDataEx(handle, rnn, y, e.y.data, y, e.dy.data, 0, 0, h, e.dhy.data, c,
                             e.dcy.data, wDesc, e.w.data, h, e.hx.data, c, e.cx.data, x, e.dx.data,
                             h, e.dhx.data, c, e.dcx.data, 0, 0, work.data, workBytes, reserve.data,
                             reserveBytes));
  DNN(cudnnRNNBackwardWeightsEx(handle, rnn, x, e.x.data, h, e.hx.data, y, e.y.data, work.data,
                                workBytes, wDesc, e.dw.data, reserve.data, reserveBytes));
  e.expectBackward();
  return verdict();
}
