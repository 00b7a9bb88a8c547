# The FFTW interface of cuFFT 12.0. Its names are FFTW's own, and stay as they are.
version: 1
library: cufftw
title: cuFFTW to hipFFTW
link: [hipfftw]

headers:
  cufftw.h: {to: hipfft/hipfftw.h, since: "7.1"}
