version: 1
library: complex
title: cuComplex to hip_complex
link: []
implicit: false

headers:
  cuComplex.h: hip/hip_complex.h

guards:
  CU_COMPLEX_H_: HIP_INCLUDE_HIP_HIP_COMPLEX_H

types:
  cuComplex: hipComplex
  cuFloatComplex: hipFloatComplex
  cuDoubleComplex: hipDoubleComplex

functions:
  cuCabs: {to: hipifyCabs, support: complex_scaled.h}
  cuCabsf: {to: hipifyCabsf, support: complex_scaled.h}
  cuCadd: hipCadd
  cuCaddf: hipCaddf
  cuCdiv: {to: hipifyCdiv, support: complex_scaled.h}
  cuCdivf: {to: hipifyCdivf, support: complex_scaled.h}
  cuCfma: hipCfma
  cuCfmaf: hipCfmaf
  cuCimag: hipCimag
  cuCimagf: hipCimagf
  cuCmul: hipCmul
  cuCmulf: hipCmulf
  cuComplexDoubleToFloat: hipComplexDoubleToFloat
  cuComplexFloatToDouble: hipComplexFloatToDouble
  cuConj: hipConj
  cuConjf: hipConjf
  cuCreal: hipCreal
  cuCrealf: hipCrealf
  cuCsub: hipCsub
  cuCsubf: hipCsubf
  make_cuComplex: make_hipComplex
  make_cuDoubleComplex: make_hipDoubleComplex
  make_cuFloatComplex: make_hipFloatComplex
