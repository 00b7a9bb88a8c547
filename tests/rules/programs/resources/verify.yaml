version: 1
flags:
  - -Wl,--wrap=hipMallocAsync,--wrap=hipFreeAsync
  - -Wl,--wrap=hipStreamSynchronize,--wrap=hipDeviceSynchronize
  - -Wl,--wrap=miopenCreateTensorDescriptor,--wrap=miopenDestroyTensorDescriptor
  - -Wl,--wrap=miopenCreateConvolutionDescriptor,--wrap=miopenDestroyConvolutionDescriptor
  - -Wl,--wrap=miopenFindConvolutionForwardAlgorithm
