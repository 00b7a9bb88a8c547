version: 1
library: half
title: Half, bfloat16, fp8, fp6 and fp4
link: []
implicit: false
before: host_halves.h
needs_hip_compiler: [cuda_fp8.h, cuda_fp6.h, cuda_fp4.h]

headers:
  cuda_fp16.h: hip/hip_fp16.h
  cuda_fp16.hpp: hip/hip_fp16.h
  cuda_bf16.h: hip/hip_bf16.h
  cuda_bf16.hpp: hip/hip_bf16.h
  cuda_fp8.h: {support: small_floats.h}
  cuda_fp4.h: {support: small_floats.h}
  cuda_fp6.h: {support: small_floats.h}

guards:
  __CUDA_FP16_H__: HIP_INCLUDE_HIP_HIP_FP16_H
  __CUDA_FP16_TYPES_EXIST__: HIP_INCLUDE_HIP_HIP_FP16_H
  __CUDA_BF16_H__: HIP_INCLUDE_HIP_HIP_BF16_H
  __CUDA_BF16_TYPES_EXIST__: HIP_INCLUDE_HIP_HIP_BF16_H
  __CUDA_FP8_H__: HIPIFY_SUPPORT_SMALL_FLOATS_H
  __CUDA_FP8_TYPES_EXIST__: HIPIFY_SUPPORT_SMALL_FLOATS_H

types:
  __nv_half: __half
  __nv_half2: __half2
  __nv_half_raw: __half_raw
  __half2_raw: {to: "hipify::half2_raw", support: half_bits.h}
  __nv_half2_raw: {to: "hipify::half2_raw", support: half_bits.h}
  nv_half: __half
  nv_half2: __half2
  __nv_bfloat16: __hip_bfloat16
  __nv_bfloat162: __hip_bfloat162
  __nv_bfloat16_raw: __hip_bfloat16_raw
  __nv_bfloat162_raw: __hip_bfloat162_raw
  nv_bfloat16: __hip_bfloat16
  nv_bfloat162: __hip_bfloat162
  __nv_saturation_t: {to: "hipify::saturation_t", support: small_floats.h}
  __nv_fp8_interpretation_t: {to: "hipify::fp8_interpretation_t", support: small_floats.h}
  __nv_fp8_e4m3: {to: "hipify::fp8_e4m3", support: small_floats.h}
  __nv_fp8_e5m2: {to: "hipify::fp8_e5m2", support: small_floats.h}
  __nv_fp8_storage_t: {to: "hipify::fp8_storage_t", support: small_floats.h}
  __nv_fp8x2_e4m3: {to: "hipify::fp8x2_e4m3", support: small_floats.h}
  __nv_fp8x2_e5m2: {to: "hipify::fp8x2_e5m2", support: small_floats.h}
  __nv_fp8x2_storage_t: {to: "hipify::fp8x2_storage_t", support: small_floats.h}
  __nv_fp8x4_e4m3: {to: "hipify::fp8x4_e4m3", support: small_floats.h}
  __nv_fp8x4_e5m2: {to: "hipify::fp8x4_e5m2", support: small_floats.h}
  __nv_fp8x4_storage_t: {to: "hipify::fp8x4_storage_t", support: small_floats.h}
  __nv_fp8_e8m0: {to: "hipify::fp8_e8m0", support: small_floats.h}
  __nv_fp8x2_e8m0: {to: "hipify::fp8x2_e8m0", support: small_floats.h}
  __nv_fp8x4_e8m0: {to: "hipify::fp8x4_e8m0", support: small_floats.h}
  __nv_fp4_e2m1: {to: "hipify::fp4_e2m1", support: small_floats.h}
  __nv_fp4_interpretation_t: {to: "hipify::fp4_interpretation_t", support: small_floats.h}
  __nv_fp4_storage_t: {to: "hipify::fp4_storage_t", support: small_floats.h}
  __nv_fp4x2_e2m1: {to: "hipify::fp4x2_e2m1", support: small_floats.h}
  __nv_fp4x2_storage_t: {to: "hipify::fp4x2_storage_t", support: small_floats.h}
  __nv_fp4x4_e2m1: {to: "hipify::fp4x4_e2m1", support: small_floats.h}
  __nv_fp4x4_storage_t: {to: "hipify::fp4x4_storage_t", support: small_floats.h}
  __nv_fp6_e2m3: {to: "hipify::fp6_e2m3", support: small_floats.h}
  __nv_fp6_e3m2: {to: "hipify::fp6_e3m2", support: small_floats.h}
  __nv_fp6_interpretation_t: {to: "hipify::fp6_interpretation_t", support: small_floats.h}
  __nv_fp6_storage_t: {to: "hipify::fp6_storage_t", support: small_floats.h}
  __nv_fp6x2_e2m3: {to: "hipify::fp6x2_e2m3", support: small_floats.h}
  __nv_fp6x2_e3m2: {to: "hipify::fp6x2_e3m2", support: small_floats.h}
  __nv_fp6x2_storage_t: {to: "hipify::fp6x2_storage_t", support: small_floats.h}
  __nv_fp6x4_e2m3: {to: "hipify::fp6x4_e2m3", support: small_floats.h}
  __nv_fp6x4_e3m2: {to: "hipify::fp6x4_e3m2", support: small_floats.h}
  __nv_fp6x4_storage_t: {to: "hipify::fp6x4_storage_t", support: small_floats.h}
  cudaRoundMode: {to: "hipify::RoundMode", support: small_floats.h}

constants:
  CUDART_INF_FP16: HIPRT_INF_FP16
  CUDART_MAX_NORMAL_FP16: HIPRT_MAX_NORMAL_FP16
  CUDART_MIN_DENORM_FP16: HIPRT_MIN_DENORM_FP16
  CUDART_NAN_FP16: HIPRT_NAN_FP16
  CUDART_NEG_ZERO_FP16: HIPRT_NEG_ZERO_FP16
  CUDART_ONE_FP16: HIPRT_ONE_FP16
  CUDART_ZERO_FP16: HIPRT_ZERO_FP16
  CUDART_INF_BF16: HIPRT_INF_BF16
  CUDART_MAX_NORMAL_BF16: HIPRT_MAX_NORMAL_BF16
  CUDART_MIN_DENORM_BF16: HIPRT_MIN_DENORM_BF16
  CUDART_NAN_BF16: HIPRT_NAN_BF16
  CUDART_NEG_ZERO_BF16: HIPRT_NEG_ZERO_BF16
  CUDART_ONE_BF16: HIPRT_ONE_BF16
  CUDART_ZERO_BF16: HIPRT_ZERO_BF16
  __NV_E4M3: {to: "hipify::E4M3", support: small_floats.h}
  __NV_E5M2: {to: "hipify::E5M2", support: small_floats.h}
  __NV_NOSAT: {to: "hipify::NOSAT", support: small_floats.h}
  __NV_SATFINITE: {to: "hipify::SATFINITE", support: small_floats.h}
  __CUDA_NO_HALF_OPERATORS__: __HIP_NO_HALF_OPERATORS__
  __CUDA_NO_HALF_CONVERSIONS__: __HIP_NO_HALF_CONVERSIONS__
  __NV_E2M1: {to: "hipify::E2M1", support: small_floats.h}
  __NV_E2M3: {to: "hipify::E2M3", support: small_floats.h}
  __NV_E3M2: {to: "hipify::E3M2", support: small_floats.h}
  cudaRoundNearest: {to: "hipify::RoundNearest", support: small_floats.h}
  cudaRoundZero: {to: "hipify::RoundZero", support: small_floats.h}
  cudaRoundPosInf: {to: "hipify::RoundPosInf", support: small_floats.h}
  cudaRoundMinInf: {to: "hipify::RoundMinInf", support: small_floats.h}

functions:
  __float2bfloat16_rn: __float2bfloat16
  make_bfloat162: __halves2bfloat162
  __nv_cvt_double_to_fp8: {to: "hipify::cvt_double_to_fp8", support: small_floats.h}
  __nv_cvt_double2_to_fp8x2: {to: "hipify::cvt_double2_to_fp8x2", support: small_floats.h}
  __nv_cvt_float_to_fp8: {to: "hipify::cvt_float_to_fp8", support: small_floats.h}
  __nv_cvt_float2_to_fp8x2: {to: "hipify::cvt_float2_to_fp8x2", support: small_floats.h}
  __nv_cvt_halfraw_to_fp8: {to: "hipify::cvt_halfraw_to_fp8", support: small_floats.h}
  __nv_cvt_halfraw2_to_fp8x2: {to: "hipify::cvt_halfraw2_to_fp8x2", support: small_floats.h}
  __nv_cvt_bfloat16raw_to_fp8: {to: "hipify::cvt_bfloat16raw_to_fp8", support: small_floats.h}
  __nv_cvt_bfloat16raw2_to_fp8x2: {to: "hipify::cvt_bfloat16raw2_to_fp8x2", support: small_floats.h}
  __nv_cvt_fp8_to_halfraw: {to: "hipify::cvt_fp8_to_halfraw", support: small_floats.h}
  __nv_cvt_fp8x2_to_halfraw2: {to: "hipify::cvt_fp8x2_to_halfraw2", support: small_floats.h}
  __nv_cvt_bfloat162raw_to_e8m0x2: {to: "hipify::cvt_bfloat162raw_to_e8m0x2", support: small_floats.h}
  __nv_cvt_bfloat16raw_to_e8m0: {to: "hipify::cvt_bfloat16raw_to_e8m0", support: small_floats.h}
  __nv_cvt_double2_to_e8m0x2: {to: "hipify::cvt_double2_to_e8m0x2", support: small_floats.h}
  __nv_cvt_double_to_e8m0: {to: "hipify::cvt_double_to_e8m0", support: small_floats.h}
  __nv_cvt_e8m0_to_bf16raw: {to: "hipify::cvt_e8m0_to_bf16raw", support: small_floats.h}
  __nv_cvt_e8m0x2_to_bf162raw: {to: "hipify::cvt_e8m0x2_to_bf162raw", support: small_floats.h}
  __nv_cvt_float2_to_e8m0x2: {to: "hipify::cvt_float2_to_e8m0x2", support: small_floats.h}
  __nv_cvt_float_to_e8m0: {to: "hipify::cvt_float_to_e8m0", support: small_floats.h}
  __nv_cvt_bfloat16raw2_to_fp4x2: {to: "hipify::cvt_bfloat16raw2_to_fp4x2", support: small_floats.h}
  __nv_cvt_bfloat16raw2_to_fp6x2: {to: "hipify::cvt_bfloat16raw2_to_fp6x2", support: small_floats.h}
  __nv_cvt_bfloat16raw_to_fp4: {to: "hipify::cvt_bfloat16raw_to_fp4", support: small_floats.h}
  __nv_cvt_bfloat16raw_to_fp6: {to: "hipify::cvt_bfloat16raw_to_fp6", support: small_floats.h}
  __nv_cvt_double2_to_fp4x2: {to: "hipify::cvt_double2_to_fp4x2", support: small_floats.h}
  __nv_cvt_double2_to_fp6x2: {to: "hipify::cvt_double2_to_fp6x2", support: small_floats.h}
  __nv_cvt_double_to_fp4: {to: "hipify::cvt_double_to_fp4", support: small_floats.h}
  __nv_cvt_double_to_fp6: {to: "hipify::cvt_double_to_fp6", support: small_floats.h}
  __nv_cvt_float2_to_fp4x2: {to: "hipify::cvt_float2_to_fp4x2", support: small_floats.h}
  __nv_cvt_float2_to_fp6x2: {to: "hipify::cvt_float2_to_fp6x2", support: small_floats.h}
  __nv_cvt_float_to_fp4: {to: "hipify::cvt_float_to_fp4", support: small_floats.h}
  __nv_cvt_float_to_fp6: {to: "hipify::cvt_float_to_fp6", support: small_floats.h}
  __nv_cvt_fp4_to_halfraw: {to: "hipify::cvt_fp4_to_halfraw", support: small_floats.h}
  __nv_cvt_fp4x2_to_halfraw2: {to: "hipify::cvt_fp4x2_to_halfraw2", support: small_floats.h}
  __nv_cvt_fp6_to_halfraw: {to: "hipify::cvt_fp6_to_halfraw", support: small_floats.h}
  __nv_cvt_fp6x2_to_halfraw2: {to: "hipify::cvt_fp6x2_to_halfraw2", support: small_floats.h}
  __nv_cvt_halfraw2_to_fp4x2: {to: "hipify::cvt_halfraw2_to_fp4x2", support: small_floats.h}
  __nv_cvt_halfraw2_to_fp6x2: {to: "hipify::cvt_halfraw2_to_fp6x2", support: small_floats.h}
  __nv_cvt_halfraw_to_fp4: {to: "hipify::cvt_halfraw_to_fp4", support: small_floats.h}
  __nv_cvt_halfraw_to_fp6: {to: "hipify::cvt_halfraw_to_fp6", support: small_floats.h}

device:
  # ROCm's conversions ignore the rounding mode, or are missing
  __double2half: {to: "hipify::double2half", support: half_conversions.h}
  __half2char_rz: {to: "hipify::half2char_rz", support: half_conversions.h}
  __half2uchar_rz: {to: "hipify::half2uchar_rz", support: half_conversions.h}
  __float2half_rz: {to: "hipify::float2half_rz", support: half_conversions.h}
  __float2half_ru: {to: "hipify::float2half_ru", support: half_conversions.h}
  __float2half_rd: {to: "hipify::float2half_rd", support: half_conversions.h}
  __half2short_rn: {to: "hipify::half2short_rn", support: half_conversions.h}
  __half2short_rz: {to: "hipify::half2short_rz", support: half_conversions.h}
  __half2short_ru: {to: "hipify::half2short_ru", support: half_conversions.h}
  __half2short_rd: {to: "hipify::half2short_rd", support: half_conversions.h}
  __short2half_rz: {to: "hipify::short2half_rz", support: half_conversions.h}
  __short2half_ru: {to: "hipify::short2half_ru", support: half_conversions.h}
  __short2half_rd: {to: "hipify::short2half_rd", support: half_conversions.h}
  __half2ushort_rn: {to: "hipify::half2ushort_rn", support: half_conversions.h}
  __half2ushort_rz: {to: "hipify::half2ushort_rz", support: half_conversions.h}
  __half2ushort_ru: {to: "hipify::half2ushort_ru", support: half_conversions.h}
  __half2ushort_rd: {to: "hipify::half2ushort_rd", support: half_conversions.h}
  __ushort2half_rz: {to: "hipify::ushort2half_rz", support: half_conversions.h}
  __ushort2half_ru: {to: "hipify::ushort2half_ru", support: half_conversions.h}
  __ushort2half_rd: {to: "hipify::ushort2half_rd", support: half_conversions.h}
  __half2int_rn: {to: "hipify::half2int_rn", support: half_conversions.h}
  __half2int_rz: {to: "hipify::half2int_rz", support: half_conversions.h}
  __half2int_ru: {to: "hipify::half2int_ru", support: half_conversions.h}
  __half2int_rd: {to: "hipify::half2int_rd", support: half_conversions.h}
  __int2half_rz: {to: "hipify::int2half_rz", support: half_conversions.h}
  __int2half_ru: {to: "hipify::int2half_ru", support: half_conversions.h}
  __int2half_rd: {to: "hipify::int2half_rd", support: half_conversions.h}
  __half2uint_rn: {to: "hipify::half2uint_rn", support: half_conversions.h}
  __half2uint_rz: {to: "hipify::half2uint_rz", support: half_conversions.h}
  __half2uint_ru: {to: "hipify::half2uint_ru", support: half_conversions.h}
  __half2uint_rd: {to: "hipify::half2uint_rd", support: half_conversions.h}
  __uint2half_rz: {to: "hipify::uint2half_rz", support: half_conversions.h}
  __uint2half_ru: {to: "hipify::uint2half_ru", support: half_conversions.h}
  __uint2half_rd: {to: "hipify::uint2half_rd", support: half_conversions.h}
  __half2ll_rn: {to: "hipify::half2ll_rn", support: half_conversions.h}
  __half2ll_rz: {to: "hipify::half2ll_rz", support: half_conversions.h}
  __half2ll_ru: {to: "hipify::half2ll_ru", support: half_conversions.h}
  __half2ll_rd: {to: "hipify::half2ll_rd", support: half_conversions.h}
  __ll2half_rz: {to: "hipify::ll2half_rz", support: half_conversions.h}
  __ll2half_ru: {to: "hipify::ll2half_ru", support: half_conversions.h}
  __ll2half_rd: {to: "hipify::ll2half_rd", support: half_conversions.h}
  __half2ull_rn: {to: "hipify::half2ull_rn", support: half_conversions.h}
  __half2ull_rz: {to: "hipify::half2ull_rz", support: half_conversions.h}
  __half2ull_ru: {to: "hipify::half2ull_ru", support: half_conversions.h}
  __half2ull_rd: {to: "hipify::half2ull_rd", support: half_conversions.h}
  __ull2half_rz: {to: "hipify::ull2half_rz", support: half_conversions.h}
  __ull2half_ru: {to: "hipify::ull2half_ru", support: half_conversions.h}
  __ull2half_rd: {to: "hipify::ull2half_rd", support: half_conversions.h}
  __bfloat162char_rz: {to: "hipify::bfloat162char_rz", support: half_conversions.h}
  __bfloat162uchar_rz: {to: "hipify::bfloat162uchar_rz", support: half_conversions.h}
  __float2bfloat16_rz: {to: "hipify::float2bfloat16_rz", support: half_conversions.h}
  __float2bfloat16_ru: {to: "hipify::float2bfloat16_ru", support: half_conversions.h}
  __float2bfloat16_rd: {to: "hipify::float2bfloat16_rd", support: half_conversions.h}
  __bfloat162short_rn: {to: "hipify::bfloat162short_rn", support: half_conversions.h}
  __bfloat162short_rz: {to: "hipify::bfloat162short_rz", support: half_conversions.h}
  __bfloat162short_ru: {to: "hipify::bfloat162short_ru", support: half_conversions.h}
  __bfloat162short_rd: {to: "hipify::bfloat162short_rd", support: half_conversions.h}
  __short2bfloat16_rn: {to: "hipify::short2bfloat16_rn", support: half_conversions.h}
  __short2bfloat16_rz: {to: "hipify::short2bfloat16_rz", support: half_conversions.h}
  __short2bfloat16_ru: {to: "hipify::short2bfloat16_ru", support: half_conversions.h}
  __short2bfloat16_rd: {to: "hipify::short2bfloat16_rd", support: half_conversions.h}
  __bfloat162ushort_rn: {to: "hipify::bfloat162ushort_rn", support: half_conversions.h}
  __bfloat162ushort_rz: {to: "hipify::bfloat162ushort_rz", support: half_conversions.h}
  __bfloat162ushort_ru: {to: "hipify::bfloat162ushort_ru", support: half_conversions.h}
  __bfloat162ushort_rd: {to: "hipify::bfloat162ushort_rd", support: half_conversions.h}
  __ushort2bfloat16_rn: {to: "hipify::ushort2bfloat16_rn", support: half_conversions.h}
  __ushort2bfloat16_rz: {to: "hipify::ushort2bfloat16_rz", support: half_conversions.h}
  __ushort2bfloat16_ru: {to: "hipify::ushort2bfloat16_ru", support: half_conversions.h}
  __ushort2bfloat16_rd: {to: "hipify::ushort2bfloat16_rd", support: half_conversions.h}
  __bfloat162int_rn: {to: "hipify::bfloat162int_rn", support: half_conversions.h}
  __bfloat162int_rz: {to: "hipify::bfloat162int_rz", support: half_conversions.h}
  __bfloat162int_ru: {to: "hipify::bfloat162int_ru", support: half_conversions.h}
  __bfloat162int_rd: {to: "hipify::bfloat162int_rd", support: half_conversions.h}
  __int2bfloat16_rn: {to: "hipify::int2bfloat16_rn", support: half_conversions.h}
  __int2bfloat16_rz: {to: "hipify::int2bfloat16_rz", support: half_conversions.h}
  __int2bfloat16_ru: {to: "hipify::int2bfloat16_ru", support: half_conversions.h}
  __int2bfloat16_rd: {to: "hipify::int2bfloat16_rd", support: half_conversions.h}
  __bfloat162uint_rn: {to: "hipify::bfloat162uint_rn", support: half_conversions.h}
  __bfloat162uint_rz: {to: "hipify::bfloat162uint_rz", support: half_conversions.h}
  __bfloat162uint_ru: {to: "hipify::bfloat162uint_ru", support: half_conversions.h}
  __bfloat162uint_rd: {to: "hipify::bfloat162uint_rd", support: half_conversions.h}
  __uint2bfloat16_rn: {to: "hipify::uint2bfloat16_rn", support: half_conversions.h}
  __uint2bfloat16_rz: {to: "hipify::uint2bfloat16_rz", support: half_conversions.h}
  __uint2bfloat16_ru: {to: "hipify::uint2bfloat16_ru", support: half_conversions.h}
  __uint2bfloat16_rd: {to: "hipify::uint2bfloat16_rd", support: half_conversions.h}
  __bfloat162ll_rn: {to: "hipify::bfloat162ll_rn", support: half_conversions.h}
  __bfloat162ll_rz: {to: "hipify::bfloat162ll_rz", support: half_conversions.h}
  __bfloat162ll_ru: {to: "hipify::bfloat162ll_ru", support: half_conversions.h}
  __bfloat162ll_rd: {to: "hipify::bfloat162ll_rd", support: half_conversions.h}
  __ll2bfloat16_rn: {to: "hipify::ll2bfloat16_rn", support: half_conversions.h}
  __ll2bfloat16_rz: {to: "hipify::ll2bfloat16_rz", support: half_conversions.h}
  __ll2bfloat16_ru: {to: "hipify::ll2bfloat16_ru", support: half_conversions.h}
  __ll2bfloat16_rd: {to: "hipify::ll2bfloat16_rd", support: half_conversions.h}
  __bfloat162ull_rn: {to: "hipify::bfloat162ull_rn", support: half_conversions.h}
  __bfloat162ull_rz: {to: "hipify::bfloat162ull_rz", support: half_conversions.h}
  __bfloat162ull_ru: {to: "hipify::bfloat162ull_ru", support: half_conversions.h}
  __bfloat162ull_rd: {to: "hipify::bfloat162ull_rd", support: half_conversions.h}
  __ull2bfloat16_rn: {to: "hipify::ull2bfloat16_rn", support: half_conversions.h}
  __ull2bfloat16_rz: {to: "hipify::ull2bfloat16_rz", support: half_conversions.h}
  __ull2bfloat16_ru: {to: "hipify::ull2bfloat16_ru", support: half_conversions.h}
  __ull2bfloat16_rd: {to: "hipify::ull2bfloat16_rd", support: half_conversions.h}
  __float2bfloat162_rn: {support: half_conversions.h}
  __floats2bfloat162_rn: {support: half_conversions.h}

  # Comparisons
  __hne: {to: "hipify::hne", support: half_math.h}
  __hne2: {to: "hipify::hne2", support: half_math.h}
  __hgt2: {to: "hipify::hgt2", support: half_math.h}
  __hisnan2: {to: "hipify::hisnan2", support: half_math.h}
  __hisinf: {to: "hipify::hisinf", support: half_math.h}
  __hbne2: {to: "hipify::hbne2", support: half_math.h}
  __hequ2: {to: "hipify::hequ2", support: half_math.h}
  __hneu2: {to: "hipify::hneu2", support: half_math.h}
  __hltu2: {to: "hipify::hltu2", support: half_math.h}
  __hleu2: {to: "hipify::hleu2", support: half_math.h}
  __hgtu2: {to: "hipify::hgtu2", support: half_math.h}
  __hgeu2: {to: "hipify::hgeu2", support: half_math.h}
  __hbequ2: {to: "hipify::hbequ2", support: half_math.h}
  __hbneu2: {to: "hipify::hbneu2", support: half_math.h}
  __hbltu2: {to: "hipify::hbltu2", support: half_math.h}
  __hbleu2: {to: "hipify::hbleu2", support: half_math.h}
  __hbgtu2: {to: "hipify::hbgtu2", support: half_math.h}
  __hbgeu2: {to: "hipify::hbgeu2", support: half_math.h}
  __heq2_mask: {to: "hipify::heq2_mask", support: half_math.h}
  __hne2_mask: {to: "hipify::hne2_mask", support: half_math.h}
  __hlt2_mask: {to: "hipify::hlt2_mask", support: half_math.h}
  __hle2_mask: {to: "hipify::hle2_mask", support: half_math.h}
  __hgt2_mask: {to: "hipify::hgt2_mask", support: half_math.h}
  __hge2_mask: {to: "hipify::hge2_mask", support: half_math.h}
  __hequ2_mask: {to: "hipify::hequ2_mask", support: half_math.h}
  __hneu2_mask: {to: "hipify::hneu2_mask", support: half_math.h}
  __hltu2_mask: {to: "hipify::hltu2_mask", support: half_math.h}
  __hleu2_mask: {to: "hipify::hleu2_mask", support: half_math.h}
  __hgtu2_mask: {to: "hipify::hgtu2_mask", support: half_math.h}
  __hgeu2_mask: {to: "hipify::hgeu2_mask", support: half_math.h}

  # Arithmetic
  __hadd_rn: {to: "hipify::hadd_rn", support: half_math.h}
  __hadd_sat: {to: "hipify::hadd_sat", support: half_math.h}
  __hadd2_rn: {to: "hipify::hadd2_rn", support: half_math.h}
  __hadd2_sat: {to: "hipify::hadd2_sat", support: half_math.h}
  __hsub_rn: {to: "hipify::hsub_rn", support: half_math.h}
  __hsub_sat: {to: "hipify::hsub_sat", support: half_math.h}
  __hsub2_rn: {to: "hipify::hsub2_rn", support: half_math.h}
  __hsub2_sat: {to: "hipify::hsub2_sat", support: half_math.h}
  __hmul_rn: {to: "hipify::hmul_rn", support: half_math.h}
  __hmul_sat: {to: "hipify::hmul_sat", support: half_math.h}
  __hmul2_rn: {to: "hipify::hmul2_rn", support: half_math.h}
  __hmul2_sat: {to: "hipify::hmul2_sat", support: half_math.h}
  __hfma_sat: {to: "hipify::hfma_sat", support: half_math.h}
  __hfma_relu: {to: "hipify::hfma_relu", support: half_math.h}
  __hfma2_sat: {to: "hipify::hfma2_sat", support: half_math.h}
  __hfma2_relu: {to: "hipify::hfma2_relu", support: half_math.h}
  __hmin2: {to: "hipify::hmin2", support: half_math.h}
  __hmin_nan: {to: "hipify::hmin_nan", support: half_math.h}
  __hmin2_nan: {to: "hipify::hmin2_nan", support: half_math.h}
  __hmax2: {to: "hipify::hmax2", support: half_math.h}
  __hmax_nan: {to: "hipify::hmax_nan", support: half_math.h}
  __hmax2_nan: {to: "hipify::hmax2_nan", support: half_math.h}
  __hcmadd: {to: "hipify::hcmadd", support: half_math.h}
  htanh: {to: "hipify::htanh", support: half_math.h}
  h2tanh: {to: "hipify::h2tanh", support: half_math.h}
  htanh_approx: {to: "hipify::htanh", support: half_math.h}
  h2tanh_approx: {to: "hipify::h2tanh", support: half_math.h}
