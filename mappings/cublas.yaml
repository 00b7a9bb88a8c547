# cuBLAS 13.0. A call with one argument count of its own is the form in cublas.h, which has no handle.
version: 1
library: cublas
title: cuBLAS to hipBLAS
link: [hipblas]
before: host_halves.h

headers:
  cublas_v2.h: {support: blas.h}
  cublas_api.h: {support: blas.h}
  cublas.h: {support: blas_legacy.h}

guards:
  CUBLAS_API_H_: HIPBLAS_H
  CUBLAS_V2_H_: HIPBLAS_H
  CUBLAS_H_: HIPIFY_SUPPORT_BLAS_LEGACY_H

versions:
  CUBLAS_VERSION: 130000
  CUBLAS_VER_MAJOR: 13
  CUBLAS_VER_MINOR: 0
  CUBLAS_VER_PATCH: 0
  CUBLAS_VER_BUILD: 19

types:
  cublasAtomicsMode_t: hipblasAtomicsMode_t
  cublasComputeType_t: hipblasComputeType_t
  cublasContext: void
  cublasDataType_t: hipDataType
  cublasDiagType_t: hipblasDiagType_t
  cublasFillMode_t: hipblasFillMode_t
  cublasGemmAlgo_t: hipblasGemmAlgo_t
  cublasHandle_t: {to: hipblasHandle_t, underlying: "void *"}
  cublasMath_t: hipblasMath_t
  cublasOperation_t: hipblasOperation_t
  cublasPointerMode_t: hipblasPointerMode_t
  cublasSideMode_t: hipblasSideMode_t
  cublasStatus_t: hipblasStatus_t

functions:
  cublasAlloc: {to: hipifyBlasAlloc, support: blas_legacy.h}
  cublasAxpyEx: hipblasAxpyEx
  cublasAxpyEx_64: hipblasAxpyEx_64
  cublasCaxpy: {to: hipblasCaxpy, calls: {6: "hipifyBlasCaxpy($*)"}}
  cublasCaxpy_64: hipblasCaxpy_64
  cublasCaxpy_v2: hipblasCaxpy
  cublasCaxpy_v2_64: hipblasCaxpy_64
  cublasCcopy: {to: hipblasCcopy, calls: {5: "hipifyBlasCcopy($*)"}}
  cublasCcopy_64: hipblasCcopy_64
  cublasCcopy_v2: hipblasCcopy
  cublasCcopy_v2_64: hipblasCcopy_64
  cublasCdgmm: hipblasCdgmm
  cublasCdgmm_64: hipblasCdgmm_64
  cublasCdotc: {to: hipblasCdotc, calls: {5: "hipifyBlasCdotc($*)"}}
  cublasCdotc_64: hipblasCdotc_64
  cublasCdotc_v2: hipblasCdotc
  cublasCdotc_v2_64: hipblasCdotc_64
  cublasCdotu: {to: hipblasCdotu, calls: {5: "hipifyBlasCdotu($*)"}}
  cublasCdotu_64: hipblasCdotu_64
  cublasCdotu_v2: hipblasCdotu
  cublasCdotu_v2_64: hipblasCdotu_64
  cublasCgbmv: {to: hipblasCgbmv, calls: {13: "hipifyBlasCgbmv($*)"}}
  cublasCgbmv_64: hipblasCgbmv_64
  cublasCgbmv_v2: hipblasCgbmv
  cublasCgbmv_v2_64: hipblasCgbmv_64
  cublasCgeam: hipblasCgeam
  cublasCgeam_64: hipblasCgeam_64
  cublasCgelsBatched: {to: hipifyBlasCgelsBatched, support: blas_solve.h}
  cublasCgemm: {to: hipblasCgemm, calls: {13: "hipifyBlasCgemm($*)"}}
  cublasCgemm3m: hipblasCgemm
  cublasCgemm3mBatched: hipblasCgemmBatched
  cublasCgemm3mBatched_64: hipblasCgemmBatched_64
  cublasCgemm3mEx: {calls: {17: "hipblasGemmEx($*, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)"}}
  cublasCgemm3mEx_64: {calls: {17: "hipblasGemmEx_64($*, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)"}}
  cublasCgemm3mStridedBatched: hipblasCgemmStridedBatched
  cublasCgemm3mStridedBatched_64: hipblasCgemmStridedBatched_64
  cublasCgemm3m_64: hipblasCgemm_64
  cublasCgemmBatched: hipblasCgemmBatched
  cublasCgemmBatched_64: hipblasCgemmBatched_64
  cublasCgemmEx: {calls: {17: "hipblasGemmEx($*, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)"}}
  cublasCgemmEx_64: {calls: {17: "hipblasGemmEx_64($*, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)"}}
  cublasCgemmStridedBatched: hipblasCgemmStridedBatched
  cublasCgemmStridedBatched_64: hipblasCgemmStridedBatched_64
  cublasCgemm_64: hipblasCgemm_64
  cublasCgemm_v2: hipblasCgemm
  cublasCgemm_v2_64: hipblasCgemm_64
  cublasCgemv: {to: hipblasCgemv, calls: {11: "hipifyBlasCgemv($*)"}}
  cublasCgemvBatched: hipblasCgemvBatched
  cublasCgemvBatched_64: hipblasCgemvBatched_64
  cublasCgemvStridedBatched: hipblasCgemvStridedBatched
  cublasCgemvStridedBatched_64: hipblasCgemvStridedBatched_64
  cublasCgemv_64: hipblasCgemv_64
  cublasCgemv_v2: hipblasCgemv
  cublasCgemv_v2_64: hipblasCgemv_64
  cublasCgeqrfBatched: hipblasCgeqrfBatched
  cublasCgerc: {to: hipblasCgerc, calls: {9: "hipifyBlasCgerc($*)"}}
  cublasCgerc_64: hipblasCgerc_64
  cublasCgerc_v2: hipblasCgerc
  cublasCgerc_v2_64: hipblasCgerc_64
  cublasCgeru: {to: hipblasCgeru, calls: {9: "hipifyBlasCgeru($*)"}}
  cublasCgeru_64: hipblasCgeru_64
  cublasCgeru_v2: hipblasCgeru
  cublasCgeru_v2_64: hipblasCgeru_64
  cublasCgetrfBatched: hipblasCgetrfBatched
  cublasCgetriBatched:
    to: hipblasCgetriBatched
    calls: {9: "hipblasCgetriBatched($1, $2, (hipComplex *const *)$3, $4, (int *)$5, $6*)"}
  cublasCgetrsBatched: {to: hipifyBlasCgetrsBatched, support: blas_solve.h}
  cublasChbmv: {to: hipblasChbmv, calls: {11: "hipifyBlasChbmv($*)"}}
  cublasChbmv_64: hipblasChbmv_64
  cublasChbmv_v2: hipblasChbmv
  cublasChbmv_v2_64: hipblasChbmv_64
  cublasChemm: {to: hipblasChemm, calls: {12: "hipifyBlasChemm($*)"}}
  cublasChemm_64: hipblasChemm_64
  cublasChemm_v2: hipblasChemm
  cublasChemm_v2_64: hipblasChemm_64
  cublasChemv: {to: hipblasChemv, calls: {10: "hipifyBlasChemv($*)"}}
  cublasChemv_64: hipblasChemv_64
  cublasChemv_v2: hipblasChemv
  cublasChemv_v2_64: hipblasChemv_64
  cublasCher: {to: hipblasCher, calls: {7: "hipifyBlasCher($*)"}}
  cublasCher2: {to: hipblasCher2, calls: {9: "hipifyBlasCher2($*)"}}
  cublasCher2_64: hipblasCher2_64
  cublasCher2_v2: hipblasCher2
  cublasCher2_v2_64: hipblasCher2_64
  cublasCher2k: {to: hipblasCher2k, calls: {12: "hipifyBlasCher2k($*)"}}
  cublasCher2k_64: hipblasCher2k_64
  cublasCher2k_v2: hipblasCher2k
  cublasCher2k_v2_64: hipblasCher2k_64
  cublasCher_64: hipblasCher_64
  cublasCher_v2: hipblasCher
  cublasCher_v2_64: hipblasCher_64
  cublasCherk: {to: hipblasCherk, calls: {10: "hipifyBlasCherk($*)"}}
  cublasCherk3mEx: {to: hipifyBlasCherkEx, support: blas_rank_updates.h}
  cublasCherk3mEx_64: {to: hipifyBlasCherkEx_64, support: blas_rank_updates.h}
  cublasCherkEx: {to: hipifyBlasCherkEx, support: blas_rank_updates.h}
  cublasCherkEx_64: {to: hipifyBlasCherkEx_64, support: blas_rank_updates.h}
  cublasCherk_64: hipblasCherk_64
  cublasCherk_v2: hipblasCherk
  cublasCherk_v2_64: hipblasCherk_64
  cublasCherkx: hipblasCherkx
  cublasCherkx_64: hipblasCherkx_64
  cublasChpmv: {to: hipblasChpmv, calls: {9: "hipifyBlasChpmv($*)"}}
  cublasChpmv_64: hipblasChpmv_64
  cublasChpmv_v2: hipblasChpmv
  cublasChpmv_v2_64: hipblasChpmv_64
  cublasChpr: {to: hipblasChpr, calls: {6: "hipifyBlasChpr($*)"}}
  cublasChpr2: {to: hipblasChpr2, calls: {8: "hipifyBlasChpr2($*)"}}
  cublasChpr2_64: hipblasChpr2_64
  cublasChpr2_v2: hipblasChpr2
  cublasChpr2_v2_64: hipblasChpr2_64
  cublasChpr_64: hipblasChpr_64
  cublasChpr_v2: hipblasChpr
  cublasChpr_v2_64: hipblasChpr_64
  cublasCreate: hipblasCreate
  cublasCreate_v2: hipblasCreate
  cublasCrot: {to: hipblasCrot, calls: {7: "hipifyBlasCrot($*)"}}
  cublasCrot_64: hipblasCrot_64
  cublasCrot_v2: hipblasCrot
  cublasCrot_v2_64: hipblasCrot_64
  cublasCrotg: {to: hipblasCrotg, calls: {4: "hipifyBlasCrotg($*)"}}
  cublasCrotg_v2: hipblasCrotg
  cublasCscal: {to: hipblasCscal, calls: {4: "hipifyBlasCscal($*)"}}
  cublasCscal_64: hipblasCscal_64
  cublasCscal_v2: hipblasCscal
  cublasCscal_v2_64: hipblasCscal_64
  cublasCsrot: {to: hipblasCsrot, calls: {7: "hipifyBlasCsrot($*)"}}
  cublasCsrot_64: hipblasCsrot_64
  cublasCsrot_v2: hipblasCsrot
  cublasCsrot_v2_64: hipblasCsrot_64
  cublasCsscal: {to: hipblasCsscal, calls: {4: "hipifyBlasCsscal($*)"}}
  cublasCsscal_64: hipblasCsscal_64
  cublasCsscal_v2: hipblasCsscal
  cublasCsscal_v2_64: hipblasCsscal_64
  cublasCswap: {to: hipblasCswap, calls: {5: "hipifyBlasCswap($*)"}}
  cublasCswap_64: hipblasCswap_64
  cublasCswap_v2: hipblasCswap
  cublasCswap_v2_64: hipblasCswap_64
  cublasCsymm: {to: hipblasCsymm, calls: {12: "hipifyBlasCsymm($*)"}}
  cublasCsymm_64: hipblasCsymm_64
  cublasCsymm_v2: hipblasCsymm
  cublasCsymm_v2_64: hipblasCsymm_64
  cublasCsymv: hipblasCsymv
  cublasCsymv_64: hipblasCsymv_64
  cublasCsymv_v2: hipblasCsymv
  cublasCsymv_v2_64: hipblasCsymv_64
  cublasCsyr: hipblasCsyr
  cublasCsyr2: hipblasCsyr2
  cublasCsyr2_64: hipblasCsyr2_64
  cublasCsyr2_v2: hipblasCsyr2
  cublasCsyr2_v2_64: hipblasCsyr2_64
  cublasCsyr2k: {to: hipblasCsyr2k, calls: {12: "hipifyBlasCsyr2k($*)"}}
  cublasCsyr2k_64: hipblasCsyr2k_64
  cublasCsyr2k_v2: hipblasCsyr2k
  cublasCsyr2k_v2_64: hipblasCsyr2k_64
  cublasCsyr_64: hipblasCsyr_64
  cublasCsyr_v2: hipblasCsyr
  cublasCsyr_v2_64: hipblasCsyr_64
  cublasCsyrk: {to: hipblasCsyrk, calls: {10: "hipifyBlasCsyrk($*)"}}
  cublasCsyrk3mEx: {to: hipifyBlasCsyrkEx, support: blas_rank_updates.h}
  cublasCsyrk3mEx_64: {to: hipifyBlasCsyrkEx_64, support: blas_rank_updates.h}
  cublasCsyrkEx: {to: hipifyBlasCsyrkEx, support: blas_rank_updates.h}
  cublasCsyrkEx_64: {to: hipifyBlasCsyrkEx_64, support: blas_rank_updates.h}
  cublasCsyrk_64: hipblasCsyrk_64
  cublasCsyrk_v2: hipblasCsyrk
  cublasCsyrk_v2_64: hipblasCsyrk_64
  cublasCsyrkx: hipblasCsyrkx
  cublasCsyrkx_64: hipblasCsyrkx_64
  cublasCtbmv: {to: hipblasCtbmv, calls: {9: "hipifyBlasCtbmv($*)"}}
  cublasCtbmv_64: hipblasCtbmv_64
  cublasCtbmv_v2: hipblasCtbmv
  cublasCtbmv_v2_64: hipblasCtbmv_64
  cublasCtbsv: {to: hipblasCtbsv, calls: {9: "hipifyBlasCtbsv($*)"}}
  cublasCtbsv_64: hipblasCtbsv_64
  cublasCtbsv_v2: hipblasCtbsv
  cublasCtbsv_v2_64: hipblasCtbsv_64
  cublasCtpmv: {to: hipblasCtpmv, calls: {7: "hipifyBlasCtpmv($*)"}}
  cublasCtpmv_64: hipblasCtpmv_64
  cublasCtpmv_v2: hipblasCtpmv
  cublasCtpmv_v2_64: hipblasCtpmv_64
  cublasCtpsv: {to: hipblasCtpsv, calls: {7: "hipifyBlasCtpsv($*)"}}
  cublasCtpsv_64: hipblasCtpsv_64
  cublasCtpsv_v2: hipblasCtpsv
  cublasCtpsv_v2_64: hipblasCtpsv_64
  cublasCtpttr: {to: hipifyBlasCtpttr, support: blas_packed.h}
  cublasCtrmm: {to: hipblasCtrmm, calls: {11: "hipifyBlasCtrmm($*)"}}
  cublasCtrmm_64: hipblasCtrmm_64
  cublasCtrmm_v2: hipblasCtrmm
  cublasCtrmm_v2_64: hipblasCtrmm_64
  cublasCtrmv: {to: hipblasCtrmv, calls: {8: "hipifyBlasCtrmv($*)"}}
  cublasCtrmv_64: hipblasCtrmv_64
  cublasCtrmv_v2: hipblasCtrmv
  cublasCtrmv_v2_64: hipblasCtrmv_64
  cublasCtrsm: {to: hipblasCtrsm, calls: {11: "hipifyBlasCtrsm($*)"}}
  cublasCtrsmBatched: hipblasCtrsmBatched
  cublasCtrsmBatched_64: hipblasCtrsmBatched_64
  cublasCtrsm_64: hipblasCtrsm_64
  cublasCtrsm_v2: hipblasCtrsm
  cublasCtrsm_v2_64: hipblasCtrsm_64
  cublasCtrsv: {to: hipblasCtrsv, calls: {8: "hipifyBlasCtrsv($*)"}}
  cublasCtrsv_64: hipblasCtrsv_64
  cublasCtrsv_v2: hipblasCtrsv
  cublasCtrsv_v2_64: hipblasCtrsv_64
  cublasCtrttp: {to: hipifyBlasCtrttp, support: blas_packed.h}
  cublasDasum: {to: hipblasDasum, calls: {3: "hipifyBlasDasum($*)"}}
  cublasDasum_64: hipblasDasum_64
  cublasDasum_v2: hipblasDasum
  cublasDasum_v2_64: hipblasDasum_64
  cublasDaxpy: {to: hipblasDaxpy, calls: {6: "hipifyBlasDaxpy($*)"}}
  cublasDaxpy_64: hipblasDaxpy_64
  cublasDaxpy_v2: hipblasDaxpy
  cublasDaxpy_v2_64: hipblasDaxpy_64
  cublasDcopy: {to: hipblasDcopy, calls: {5: "hipifyBlasDcopy($*)"}}
  cublasDcopy_64: hipblasDcopy_64
  cublasDcopy_v2: hipblasDcopy
  cublasDcopy_v2_64: hipblasDcopy_64
  cublasDdgmm: hipblasDdgmm
  cublasDdgmm_64: hipblasDdgmm_64
  cublasDdot: {to: hipblasDdot, calls: {5: "hipifyBlasDdot($*)"}}
  cublasDdot_64: hipblasDdot_64
  cublasDdot_v2: hipblasDdot
  cublasDdot_v2_64: hipblasDdot_64
  cublasDestroy: hipblasDestroy
  cublasDestroy_v2: hipblasDestroy
  cublasDgbmv: {to: hipblasDgbmv, calls: {13: "hipifyBlasDgbmv($*)"}}
  cublasDgbmv_64: hipblasDgbmv_64
  cublasDgbmv_v2: hipblasDgbmv
  cublasDgbmv_v2_64: hipblasDgbmv_64
  cublasDgeam: hipblasDgeam
  cublasDgeam_64: hipblasDgeam_64
  cublasDgelsBatched: {to: hipifyBlasDgelsBatched, support: blas_solve.h}
  cublasDgemm: {to: hipblasDgemm, calls: {13: "hipifyBlasDgemm($*)"}}
  cublasDgemmBatched: hipblasDgemmBatched
  cublasDgemmBatched_64: hipblasDgemmBatched_64
  cublasDgemmGroupedBatched: {to: hipifyBlasDgemmGroupedBatched, support: blas_grouped.h}
  cublasDgemmGroupedBatched_64: {to: hipifyBlasDgemmGroupedBatched_64, support: blas_grouped.h}
  cublasDgemmStridedBatched: hipblasDgemmStridedBatched
  cublasDgemmStridedBatched_64: hipblasDgemmStridedBatched_64
  cublasDgemm_64: hipblasDgemm_64
  cublasDgemm_v2: hipblasDgemm
  cublasDgemm_v2_64: hipblasDgemm_64
  cublasDgemv: {to: hipblasDgemv, calls: {11: "hipifyBlasDgemv($*)"}}
  cublasDgemvBatched: hipblasDgemvBatched
  cublasDgemvBatched_64: hipblasDgemvBatched_64
  cublasDgemvStridedBatched: hipblasDgemvStridedBatched
  cublasDgemvStridedBatched_64: hipblasDgemvStridedBatched_64
  cublasDgemv_64: hipblasDgemv_64
  cublasDgemv_v2: hipblasDgemv
  cublasDgemv_v2_64: hipblasDgemv_64
  cublasDgeqrfBatched: hipblasDgeqrfBatched
  cublasDger: {to: hipblasDger, calls: {9: "hipifyBlasDger($*)"}}
  cublasDger_64: hipblasDger_64
  cublasDger_v2: hipblasDger
  cublasDger_v2_64: hipblasDger_64
  cublasDgetrfBatched: hipblasDgetrfBatched
  cublasDgetriBatched:
    to: hipblasDgetriBatched
    calls: {9: "hipblasDgetriBatched($1, $2, (double *const *)$3, $4, (int *)$5, $6*)"}
  cublasDgetrsBatched: {to: hipifyBlasDgetrsBatched, support: blas_solve.h}
  cublasDnrm2: {to: hipblasDnrm2, calls: {3: "hipifyBlasDnrm2($*)"}}
  cublasDnrm2_64: hipblasDnrm2_64
  cublasDnrm2_v2: hipblasDnrm2
  cublasDnrm2_v2_64: hipblasDnrm2_64
  cublasDotEx: hipblasDotEx
  cublasDotEx_64: hipblasDotEx_64
  cublasDotcEx: hipblasDotcEx
  cublasDotcEx_64: hipblasDotcEx_64
  cublasDrot: {to: hipblasDrot, calls: {7: "hipifyBlasDrot($*)"}}
  cublasDrot_64: hipblasDrot_64
  cublasDrot_v2: hipblasDrot
  cublasDrot_v2_64: hipblasDrot_64
  cublasDrotg: {to: hipblasDrotg, calls: {4: "hipifyBlasDrotg($*)"}}
  cublasDrotg_v2: hipblasDrotg
  cublasDrotm: {to: hipblasDrotm, calls: {6: "hipifyBlasDrotm($*)"}}
  cublasDrotm_64: hipblasDrotm_64
  cublasDrotm_v2: hipblasDrotm
  cublasDrotm_v2_64: hipblasDrotm_64
  cublasDrotmg: {to: hipblasDrotmg, calls: {5: "hipifyBlasDrotmg($*)"}}
  cublasDrotmg_v2: hipblasDrotmg
  cublasDsbmv: {to: hipblasDsbmv, calls: {11: "hipifyBlasDsbmv($*)"}}
  cublasDsbmv_64: hipblasDsbmv_64
  cublasDsbmv_v2: hipblasDsbmv
  cublasDsbmv_v2_64: hipblasDsbmv_64
  cublasDscal: {to: hipblasDscal, calls: {4: "hipifyBlasDscal($*)"}}
  cublasDscal_64: hipblasDscal_64
  cublasDscal_v2: hipblasDscal
  cublasDscal_v2_64: hipblasDscal_64
  cublasDspmv: {to: hipblasDspmv, calls: {9: "hipifyBlasDspmv($*)"}}
  cublasDspmv_64: hipblasDspmv_64
  cublasDspmv_v2: hipblasDspmv
  cublasDspmv_v2_64: hipblasDspmv_64
  cublasDspr: {to: hipblasDspr, calls: {6: "hipifyBlasDspr($*)"}}
  cublasDspr2: {to: hipblasDspr2, calls: {8: "hipifyBlasDspr2($*)"}}
  cublasDspr2_64: hipblasDspr2_64
  cublasDspr2_v2: hipblasDspr2
  cublasDspr2_v2_64: hipblasDspr2_64
  cublasDspr_64: hipblasDspr_64
  cublasDspr_v2: hipblasDspr
  cublasDspr_v2_64: hipblasDspr_64
  cublasDswap: {to: hipblasDswap, calls: {5: "hipifyBlasDswap($*)"}}
  cublasDswap_64: hipblasDswap_64
  cublasDswap_v2: hipblasDswap
  cublasDswap_v2_64: hipblasDswap_64
  cublasDsymm: {to: hipblasDsymm, calls: {12: "hipifyBlasDsymm($*)"}}
  cublasDsymm_64: hipblasDsymm_64
  cublasDsymm_v2: hipblasDsymm
  cublasDsymm_v2_64: hipblasDsymm_64
  cublasDsymv: {to: hipblasDsymv, calls: {10: "hipifyBlasDsymv($*)"}}
  cublasDsymv_64: hipblasDsymv_64
  cublasDsymv_v2: hipblasDsymv
  cublasDsymv_v2_64: hipblasDsymv_64
  cublasDsyr: {to: hipblasDsyr, calls: {7: "hipifyBlasDsyr($*)"}}
  cublasDsyr2: {to: hipblasDsyr2, calls: {9: "hipifyBlasDsyr2($*)"}}
  cublasDsyr2_64: hipblasDsyr2_64
  cublasDsyr2_v2: hipblasDsyr2
  cublasDsyr2_v2_64: hipblasDsyr2_64
  cublasDsyr2k: {to: hipblasDsyr2k, calls: {12: "hipifyBlasDsyr2k($*)"}}
  cublasDsyr2k_64: hipblasDsyr2k_64
  cublasDsyr2k_v2: hipblasDsyr2k
  cublasDsyr2k_v2_64: hipblasDsyr2k_64
  cublasDsyr_64: hipblasDsyr_64
  cublasDsyr_v2: hipblasDsyr
  cublasDsyr_v2_64: hipblasDsyr_64
  cublasDsyrk: {to: hipblasDsyrk, calls: {10: "hipifyBlasDsyrk($*)"}}
  cublasDsyrk_64: hipblasDsyrk_64
  cublasDsyrk_v2: hipblasDsyrk
  cublasDsyrk_v2_64: hipblasDsyrk_64
  cublasDsyrkx: hipblasDsyrkx
  cublasDsyrkx_64: hipblasDsyrkx_64
  cublasDtbmv: {to: hipblasDtbmv, calls: {9: "hipifyBlasDtbmv($*)"}}
  cublasDtbmv_64: hipblasDtbmv_64
  cublasDtbmv_v2: hipblasDtbmv
  cublasDtbmv_v2_64: hipblasDtbmv_64
  cublasDtbsv: {to: hipblasDtbsv, calls: {9: "hipifyBlasDtbsv($*)"}}
  cublasDtbsv_64: hipblasDtbsv_64
  cublasDtbsv_v2: hipblasDtbsv
  cublasDtbsv_v2_64: hipblasDtbsv_64
  cublasDtpmv: {to: hipblasDtpmv, calls: {7: "hipifyBlasDtpmv($*)"}}
  cublasDtpmv_64: hipblasDtpmv_64
  cublasDtpmv_v2: hipblasDtpmv
  cublasDtpmv_v2_64: hipblasDtpmv_64
  cublasDtpsv: {to: hipblasDtpsv, calls: {7: "hipifyBlasDtpsv($*)"}}
  cublasDtpsv_64: hipblasDtpsv_64
  cublasDtpsv_v2: hipblasDtpsv
  cublasDtpsv_v2_64: hipblasDtpsv_64
  cublasDtpttr: {to: hipifyBlasDtpttr, support: blas_packed.h}
  cublasDtrmm: {to: hipblasDtrmm, calls: {11: "hipifyBlasDtrmm($*)"}}
  cublasDtrmm_64: hipblasDtrmm_64
  cublasDtrmm_v2: hipblasDtrmm
  cublasDtrmm_v2_64: hipblasDtrmm_64
  cublasDtrmv: {to: hipblasDtrmv, calls: {8: "hipifyBlasDtrmv($*)"}}
  cublasDtrmv_64: hipblasDtrmv_64
  cublasDtrmv_v2: hipblasDtrmv
  cublasDtrmv_v2_64: hipblasDtrmv_64
  cublasDtrsm: {to: hipblasDtrsm, calls: {11: "hipifyBlasDtrsm($*)"}}
  cublasDtrsmBatched: hipblasDtrsmBatched
  cublasDtrsmBatched_64: hipblasDtrsmBatched_64
  cublasDtrsm_64: hipblasDtrsm_64
  cublasDtrsm_v2: hipblasDtrsm
  cublasDtrsm_v2_64: hipblasDtrsm_64
  cublasDtrsv: {to: hipblasDtrsv, calls: {8: "hipifyBlasDtrsv($*)"}}
  cublasDtrsv_64: hipblasDtrsv_64
  cublasDtrsv_v2: hipblasDtrsv
  cublasDtrsv_v2_64: hipblasDtrsv_64
  cublasDtrttp: {to: hipifyBlasDtrttp, support: blas_packed.h}
  cublasDzasum: {to: hipblasDzasum, calls: {3: "hipifyBlasDzasum($*)"}}
  cublasDzasum_64: hipblasDzasum_64
  cublasDzasum_v2: hipblasDzasum
  cublasDzasum_v2_64: hipblasDzasum_64
  cublasDznrm2: {to: hipblasDznrm2, calls: {3: "hipifyBlasDznrm2($*)"}}
  cublasDznrm2_64: hipblasDznrm2_64
  cublasDznrm2_v2: hipblasDznrm2
  cublasDznrm2_v2_64: hipblasDznrm2_64
  cublasFree: {to: hipifyBlasFree, support: blas_legacy.h}
  cublasGemmBatchedEx: {to: hipifyBlasGemmBatchedEx, support: blas_gemm.h}
  cublasGemmBatchedEx_64: {to: hipifyBlasGemmBatchedEx_64, support: blas_gemm.h}
  cublasGemmEx: {to: hipifyBlasGemmEx, support: blas_gemm.h}
  cublasGemmEx_64: {to: hipifyBlasGemmEx_64, support: blas_gemm.h}
  cublasGemmGroupedBatchedEx: {to: hipifyBlasGemmGroupedBatchedEx, support: blas_grouped.h}
  cublasGemmGroupedBatchedEx_64: {to: hipifyBlasGemmGroupedBatchedEx_64, support: blas_grouped.h}
  cublasGemmStridedBatchedEx: {to: hipifyBlasGemmStridedBatchedEx, support: blas_gemm.h}
  cublasGemmStridedBatchedEx_64: {to: hipifyBlasGemmStridedBatchedEx_64, support: blas_gemm.h}
  cublasGetAtomicsMode: hipblasGetAtomicsMode
  cublasGetError: {to: hipifyBlasGetError, support: blas_legacy.h}
  cublasGetMathMode: hipblasGetMathMode
  cublasGetMatrix: hipblasGetMatrix
  cublasGetMatrixAsync: hipblasGetMatrixAsync
  cublasGetPointerMode: hipblasGetPointerMode
  cublasGetPointerMode_v2: hipblasGetPointerMode
  cublasGetProperty: {to: hipifyBlasGetProperty, support: blas_library.h}
  cublasGetStatusName: hipblasStatusToString
  cublasGetStatusString: hipblasStatusToString
  cublasGetStream: hipblasGetStream
  cublasGetStream_v2: hipblasGetStream
  cublasGetVector: hipblasGetVector
  cublasGetVectorAsync: hipblasGetVectorAsync
  cublasGetVersion: {to: hipifyBlasGetVersion, support: blas_library.h, calls: {1: "hipifyBlasGetVersion(NULL, $1)"}}
  cublasGetVersion_v2: {to: hipifyBlasGetVersion, support: blas_library.h}
  cublasHgemm: hipblasHgemm
  cublasHgemmBatched: hipblasHgemmBatched
  cublasHgemmBatched_64: hipblasHgemmBatched_64
  cublasHgemmStridedBatched: hipblasHgemmStridedBatched
  cublasHgemmStridedBatched_64: hipblasHgemmStridedBatched_64
  cublasHgemm_64: hipblasHgemm_64
  cublasIcamax: {to: hipblasIcamax, calls: {3: "hipifyBlasIcamax($*)"}}
  cublasIcamax_64: hipblasIcamax_64
  cublasIcamax_v2: hipblasIcamax
  cublasIcamax_v2_64: hipblasIcamax_64
  cublasIcamin: {to: hipblasIcamin, calls: {3: "hipifyBlasIcamin($*)"}}
  cublasIcamin_64: hipblasIcamin_64
  cublasIcamin_v2: hipblasIcamin
  cublasIcamin_v2_64: hipblasIcamin_64
  cublasIdamax: {to: hipblasIdamax, calls: {3: "hipifyBlasIdamax($*)"}}
  cublasIdamax_64: hipblasIdamax_64
  cublasIdamax_v2: hipblasIdamax
  cublasIdamax_v2_64: hipblasIdamax_64
  cublasIdamin: {to: hipblasIdamin, calls: {3: "hipifyBlasIdamin($*)"}}
  cublasIdamin_64: hipblasIdamin_64
  cublasIdamin_v2: hipblasIdamin
  cublasIdamin_v2_64: hipblasIdamin_64
  cublasInit: {to: hipifyBlasInit, support: blas_legacy.h}
  cublasIsamax: {to: hipblasIsamax, calls: {3: "hipifyBlasIsamax($*)"}}
  cublasIsamax_64: hipblasIsamax_64
  cublasIsamax_v2: hipblasIsamax
  cublasIsamax_v2_64: hipblasIsamax_64
  cublasIsamin: {to: hipblasIsamin, calls: {3: "hipifyBlasIsamin($*)"}}
  cublasIsamin_64: hipblasIsamin_64
  cublasIsamin_v2: hipblasIsamin
  cublasIsamin_v2_64: hipblasIsamin_64
  cublasIzamax: {to: hipblasIzamax, calls: {3: "hipifyBlasIzamax($*)"}}
  cublasIzamax_64: hipblasIzamax_64
  cublasIzamax_v2: hipblasIzamax
  cublasIzamax_v2_64: hipblasIzamax_64
  cublasIzamin: {to: hipblasIzamin, calls: {3: "hipifyBlasIzamin($*)"}}
  cublasIzamin_64: hipblasIzamin_64
  cublasIzamin_v2: hipblasIzamin
  cublasIzamin_v2_64: hipblasIzamin_64
  cublasNrm2Ex: hipblasNrm2Ex
  cublasNrm2Ex_64: hipblasNrm2Ex_64
  cublasRotEx: hipblasRotEx
  cublasRotEx_64: hipblasRotEx_64
  cublasSasum: {to: hipblasSasum, calls: {3: "hipifyBlasSasum($*)"}}
  cublasSasum_64: hipblasSasum_64
  cublasSasum_v2: hipblasSasum
  cublasSasum_v2_64: hipblasSasum_64
  cublasSaxpy: {to: hipblasSaxpy, calls: {6: "hipifyBlasSaxpy($*)"}}
  cublasSaxpy_64: hipblasSaxpy_64
  cublasSaxpy_v2: hipblasSaxpy
  cublasSaxpy_v2_64: hipblasSaxpy_64
  cublasScalEx: hipblasScalEx
  cublasScalEx_64: hipblasScalEx_64
  cublasScasum: {to: hipblasScasum, calls: {3: "hipifyBlasScasum($*)"}}
  cublasScasum_64: hipblasScasum_64
  cublasScasum_v2: hipblasScasum
  cublasScasum_v2_64: hipblasScasum_64
  cublasScnrm2: {to: hipblasScnrm2, calls: {3: "hipifyBlasScnrm2($*)"}}
  cublasScnrm2_64: hipblasScnrm2_64
  cublasScnrm2_v2: hipblasScnrm2
  cublasScnrm2_v2_64: hipblasScnrm2_64
  cublasScopy: {to: hipblasScopy, calls: {5: "hipifyBlasScopy($*)"}}
  cublasScopy_64: hipblasScopy_64
  cublasScopy_v2: hipblasScopy
  cublasScopy_v2_64: hipblasScopy_64
  cublasSdgmm: hipblasSdgmm
  cublasSdgmm_64: hipblasSdgmm_64
  cublasSdot: {to: hipblasSdot, calls: {5: "hipifyBlasSdot($*)"}}
  cublasSdot_64: hipblasSdot_64
  cublasSdot_v2: hipblasSdot
  cublasSdot_v2_64: hipblasSdot_64
  cublasSetAtomicsMode: hipblasSetAtomicsMode
  cublasSetKernelStream: {to: hipifyBlasSetKernelStream, support: blas_legacy.h}
  cublasSetMathMode: {to: hipifyBlasSetMathMode, support: blas_library.h}
  cublasSetMatrix: hipblasSetMatrix
  cublasSetMatrixAsync: hipblasSetMatrixAsync
  cublasSetPointerMode: hipblasSetPointerMode
  cublasSetPointerMode_v2: hipblasSetPointerMode
  cublasSetStream: hipblasSetStream
  cublasSetStream_v2: hipblasSetStream
  cublasSetVector: hipblasSetVector
  cublasSetVectorAsync: hipblasSetVectorAsync
  cublasSetWorkspace: {to: hipifyBlasSetWorkspace, support: blas_library.h}
  cublasSetWorkspace_v2: {to: hipifyBlasSetWorkspace, support: blas_library.h}
  cublasSgbmv: {to: hipblasSgbmv, calls: {13: "hipifyBlasSgbmv($*)"}}
  cublasSgbmv_64: hipblasSgbmv_64
  cublasSgbmv_v2: hipblasSgbmv
  cublasSgbmv_v2_64: hipblasSgbmv_64
  cublasSgeam: hipblasSgeam
  cublasSgeam_64: hipblasSgeam_64
  cublasSgelsBatched: {to: hipifyBlasSgelsBatched, support: blas_solve.h}
  cublasSgemm: {to: hipblasSgemm, calls: {13: "hipifyBlasSgemm($*)"}}
  cublasSgemmBatched: hipblasSgemmBatched
  cublasSgemmBatched_64: hipblasSgemmBatched_64
  cublasSgemmEx: {calls: {17: "hipblasGemmEx($*, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)"}}
  cublasSgemmEx_64: {calls: {17: "hipblasGemmEx_64($*, HIPBLAS_COMPUTE_32F, HIPBLAS_GEMM_DEFAULT)"}}
  cublasSgemmGroupedBatched: {to: hipifyBlasSgemmGroupedBatched, support: blas_grouped.h}
  cublasSgemmGroupedBatched_64: {to: hipifyBlasSgemmGroupedBatched_64, support: blas_grouped.h}
  cublasSgemmStridedBatched: hipblasSgemmStridedBatched
  cublasSgemmStridedBatched_64: hipblasSgemmStridedBatched_64
  cublasSgemm_64: hipblasSgemm_64
  cublasSgemm_v2: hipblasSgemm
  cublasSgemm_v2_64: hipblasSgemm_64
  cublasSgemv: {to: hipblasSgemv, calls: {11: "hipifyBlasSgemv($*)"}}
  cublasSgemvBatched: hipblasSgemvBatched
  cublasSgemvBatched_64: hipblasSgemvBatched_64
  cublasSgemvStridedBatched: hipblasSgemvStridedBatched
  cublasSgemvStridedBatched_64: hipblasSgemvStridedBatched_64
  cublasSgemv_64: hipblasSgemv_64
  cublasSgemv_v2: hipblasSgemv
  cublasSgemv_v2_64: hipblasSgemv_64
  cublasSgeqrfBatched: hipblasSgeqrfBatched
  cublasSger: {to: hipblasSger, calls: {9: "hipifyBlasSger($*)"}}
  cublasSger_64: hipblasSger_64
  cublasSger_v2: hipblasSger
  cublasSger_v2_64: hipblasSger_64
  cublasSgetrfBatched: hipblasSgetrfBatched
  cublasSgetriBatched:
    to: hipblasSgetriBatched
    calls: {9: "hipblasSgetriBatched($1, $2, (float *const *)$3, $4, (int *)$5, $6*)"}
  cublasSgetrsBatched: {to: hipifyBlasSgetrsBatched, support: blas_solve.h}
  cublasShutdown: {to: hipifyBlasShutdown, support: blas_legacy.h}
  cublasSnrm2: {to: hipblasSnrm2, calls: {3: "hipifyBlasSnrm2($*)"}}
  cublasSnrm2_64: hipblasSnrm2_64
  cublasSnrm2_v2: hipblasSnrm2
  cublasSnrm2_v2_64: hipblasSnrm2_64
  cublasSrot: {to: hipblasSrot, calls: {7: "hipifyBlasSrot($*)"}}
  cublasSrot_64: hipblasSrot_64
  cublasSrot_v2: hipblasSrot
  cublasSrot_v2_64: hipblasSrot_64
  cublasSrotg: {to: hipblasSrotg, calls: {4: "hipifyBlasSrotg($*)"}}
  cublasSrotg_v2: hipblasSrotg
  cublasSrotm: {to: hipblasSrotm, calls: {6: "hipifyBlasSrotm($*)"}}
  cublasSrotm_64: hipblasSrotm_64
  cublasSrotm_v2: hipblasSrotm
  cublasSrotm_v2_64: hipblasSrotm_64
  cublasSrotmg: {to: hipblasSrotmg, calls: {5: "hipifyBlasSrotmg($*)"}}
  cublasSrotmg_v2: hipblasSrotmg
  cublasSsbmv: {to: hipblasSsbmv, calls: {11: "hipifyBlasSsbmv($*)"}}
  cublasSsbmv_64: hipblasSsbmv_64
  cublasSsbmv_v2: hipblasSsbmv
  cublasSsbmv_v2_64: hipblasSsbmv_64
  cublasSscal: {to: hipblasSscal, calls: {4: "hipifyBlasSscal($*)"}}
  cublasSscal_64: hipblasSscal_64
  cublasSscal_v2: hipblasSscal
  cublasSscal_v2_64: hipblasSscal_64
  cublasSspmv: {to: hipblasSspmv, calls: {9: "hipifyBlasSspmv($*)"}}
  cublasSspmv_64: hipblasSspmv_64
  cublasSspmv_v2: hipblasSspmv
  cublasSspmv_v2_64: hipblasSspmv_64
  cublasSspr: {to: hipblasSspr, calls: {6: "hipifyBlasSspr($*)"}}
  cublasSspr2: {to: hipblasSspr2, calls: {8: "hipifyBlasSspr2($*)"}}
  cublasSspr2_64: hipblasSspr2_64
  cublasSspr2_v2: hipblasSspr2
  cublasSspr2_v2_64: hipblasSspr2_64
  cublasSspr_64: hipblasSspr_64
  cublasSspr_v2: hipblasSspr
  cublasSspr_v2_64: hipblasSspr_64
  cublasSswap: {to: hipblasSswap, calls: {5: "hipifyBlasSswap($*)"}}
  cublasSswap_64: hipblasSswap_64
  cublasSswap_v2: hipblasSswap
  cublasSswap_v2_64: hipblasSswap_64
  cublasSsymm: {to: hipblasSsymm, calls: {12: "hipifyBlasSsymm($*)"}}
  cublasSsymm_64: hipblasSsymm_64
  cublasSsymm_v2: hipblasSsymm
  cublasSsymm_v2_64: hipblasSsymm_64
  cublasSsymv: {to: hipblasSsymv, calls: {10: "hipifyBlasSsymv($*)"}}
  cublasSsymv_64: hipblasSsymv_64
  cublasSsymv_v2: hipblasSsymv
  cublasSsymv_v2_64: hipblasSsymv_64
  cublasSsyr: {to: hipblasSsyr, calls: {7: "hipifyBlasSsyr($*)"}}
  cublasSsyr2: {to: hipblasSsyr2, calls: {9: "hipifyBlasSsyr2($*)"}}
  cublasSsyr2_64: hipblasSsyr2_64
  cublasSsyr2_v2: hipblasSsyr2
  cublasSsyr2_v2_64: hipblasSsyr2_64
  cublasSsyr2k: {to: hipblasSsyr2k, calls: {12: "hipifyBlasSsyr2k($*)"}}
  cublasSsyr2k_64: hipblasSsyr2k_64
  cublasSsyr2k_v2: hipblasSsyr2k
  cublasSsyr2k_v2_64: hipblasSsyr2k_64
  cublasSsyr_64: hipblasSsyr_64
  cublasSsyr_v2: hipblasSsyr
  cublasSsyr_v2_64: hipblasSsyr_64
  cublasSsyrk: {to: hipblasSsyrk, calls: {10: "hipifyBlasSsyrk($*)"}}
  cublasSsyrk_64: hipblasSsyrk_64
  cublasSsyrk_v2: hipblasSsyrk
  cublasSsyrk_v2_64: hipblasSsyrk_64
  cublasSsyrkx: hipblasSsyrkx
  cublasSsyrkx_64: hipblasSsyrkx_64
  cublasStbmv: {to: hipblasStbmv, calls: {9: "hipifyBlasStbmv($*)"}}
  cublasStbmv_64: hipblasStbmv_64
  cublasStbmv_v2: hipblasStbmv
  cublasStbmv_v2_64: hipblasStbmv_64
  cublasStbsv: {to: hipblasStbsv, calls: {9: "hipifyBlasStbsv($*)"}}
  cublasStbsv_64: hipblasStbsv_64
  cublasStbsv_v2: hipblasStbsv
  cublasStbsv_v2_64: hipblasStbsv_64
  cublasStpmv: {to: hipblasStpmv, calls: {7: "hipifyBlasStpmv($*)"}}
  cublasStpmv_64: hipblasStpmv_64
  cublasStpmv_v2: hipblasStpmv
  cublasStpmv_v2_64: hipblasStpmv_64
  cublasStpsv: {to: hipblasStpsv, calls: {7: "hipifyBlasStpsv($*)"}}
  cublasStpsv_64: hipblasStpsv_64
  cublasStpsv_v2: hipblasStpsv
  cublasStpsv_v2_64: hipblasStpsv_64
  cublasStpttr: {to: hipifyBlasStpttr, support: blas_packed.h}
  cublasStrmm: {to: hipblasStrmm, calls: {11: "hipifyBlasStrmm($*)"}}
  cublasStrmm_64: hipblasStrmm_64
  cublasStrmm_v2: hipblasStrmm
  cublasStrmm_v2_64: hipblasStrmm_64
  cublasStrmv: {to: hipblasStrmv, calls: {8: "hipifyBlasStrmv($*)"}}
  cublasStrmv_64: hipblasStrmv_64
  cublasStrmv_v2: hipblasStrmv
  cublasStrmv_v2_64: hipblasStrmv_64
  cublasStrsm: {to: hipblasStrsm, calls: {11: "hipifyBlasStrsm($*)"}}
  cublasStrsmBatched: hipblasStrsmBatched
  cublasStrsmBatched_64: hipblasStrsmBatched_64
  cublasStrsm_64: hipblasStrsm_64
  cublasStrsm_v2: hipblasStrsm
  cublasStrsm_v2_64: hipblasStrsm_64
  cublasStrsv: {to: hipblasStrsv, calls: {8: "hipifyBlasStrsv($*)"}}
  cublasStrsv_64: hipblasStrsv_64
  cublasStrsv_v2: hipblasStrsv
  cublasStrsv_v2_64: hipblasStrsv_64
  cublasStrttp: {to: hipifyBlasStrttp, support: blas_packed.h}
  cublasZaxpy: {to: hipblasZaxpy, calls: {6: "hipifyBlasZaxpy($*)"}}
  cublasZaxpy_64: hipblasZaxpy_64
  cublasZaxpy_v2: hipblasZaxpy
  cublasZaxpy_v2_64: hipblasZaxpy_64
  cublasZcopy: {to: hipblasZcopy, calls: {5: "hipifyBlasZcopy($*)"}}
  cublasZcopy_64: hipblasZcopy_64
  cublasZcopy_v2: hipblasZcopy
  cublasZcopy_v2_64: hipblasZcopy_64
  cublasZdgmm: hipblasZdgmm
  cublasZdgmm_64: hipblasZdgmm_64
  cublasZdotc: {to: hipblasZdotc, calls: {5: "hipifyBlasZdotc($*)"}}
  cublasZdotc_64: hipblasZdotc_64
  cublasZdotc_v2: hipblasZdotc
  cublasZdotc_v2_64: hipblasZdotc_64
  cublasZdotu: {to: hipblasZdotu, calls: {5: "hipifyBlasZdotu($*)"}}
  cublasZdotu_64: hipblasZdotu_64
  cublasZdotu_v2: hipblasZdotu
  cublasZdotu_v2_64: hipblasZdotu_64
  cublasZdrot: {to: hipblasZdrot, calls: {7: "hipifyBlasZdrot($*)"}}
  cublasZdrot_64: hipblasZdrot_64
  cublasZdrot_v2: hipblasZdrot
  cublasZdrot_v2_64: hipblasZdrot_64
  cublasZdscal: {to: hipblasZdscal, calls: {4: "hipifyBlasZdscal($*)"}}
  cublasZdscal_64: hipblasZdscal_64
  cublasZdscal_v2: hipblasZdscal
  cublasZdscal_v2_64: hipblasZdscal_64
  cublasZgbmv: {to: hipblasZgbmv, calls: {13: "hipifyBlasZgbmv($*)"}}
  cublasZgbmv_64: hipblasZgbmv_64
  cublasZgbmv_v2: hipblasZgbmv
  cublasZgbmv_v2_64: hipblasZgbmv_64
  cublasZgeam: hipblasZgeam
  cublasZgeam_64: hipblasZgeam_64
  cublasZgelsBatched: {to: hipifyBlasZgelsBatched, support: blas_solve.h}
  cublasZgemm: {to: hipblasZgemm, calls: {13: "hipifyBlasZgemm($*)"}}
  cublasZgemm3m: hipblasZgemm
  cublasZgemm3m_64: hipblasZgemm_64
  cublasZgemmBatched: hipblasZgemmBatched
  cublasZgemmBatched_64: hipblasZgemmBatched_64
  cublasZgemmStridedBatched: hipblasZgemmStridedBatched
  cublasZgemmStridedBatched_64: hipblasZgemmStridedBatched_64
  cublasZgemm_64: hipblasZgemm_64
  cublasZgemm_v2: hipblasZgemm
  cublasZgemm_v2_64: hipblasZgemm_64
  cublasZgemv: {to: hipblasZgemv, calls: {11: "hipifyBlasZgemv($*)"}}
  cublasZgemvBatched: hipblasZgemvBatched
  cublasZgemvBatched_64: hipblasZgemvBatched_64
  cublasZgemvStridedBatched: hipblasZgemvStridedBatched
  cublasZgemvStridedBatched_64: hipblasZgemvStridedBatched_64
  cublasZgemv_64: hipblasZgemv_64
  cublasZgemv_v2: hipblasZgemv
  cublasZgemv_v2_64: hipblasZgemv_64
  cublasZgeqrfBatched: hipblasZgeqrfBatched
  cublasZgerc: {to: hipblasZgerc, calls: {9: "hipifyBlasZgerc($*)"}}
  cublasZgerc_64: hipblasZgerc_64
  cublasZgerc_v2: hipblasZgerc
  cublasZgerc_v2_64: hipblasZgerc_64
  cublasZgeru: {to: hipblasZgeru, calls: {9: "hipifyBlasZgeru($*)"}}
  cublasZgeru_64: hipblasZgeru_64
  cublasZgeru_v2: hipblasZgeru
  cublasZgeru_v2_64: hipblasZgeru_64
  cublasZgetrfBatched: hipblasZgetrfBatched
  cublasZgetriBatched:
    to: hipblasZgetriBatched
    calls: {9: "hipblasZgetriBatched($1, $2, (hipDoubleComplex *const *)$3, $4, (int *)$5, $6*)"}
  cublasZgetrsBatched: {to: hipifyBlasZgetrsBatched, support: blas_solve.h}
  cublasZhbmv: {to: hipblasZhbmv, calls: {11: "hipifyBlasZhbmv($*)"}}
  cublasZhbmv_64: hipblasZhbmv_64
  cublasZhbmv_v2: hipblasZhbmv
  cublasZhbmv_v2_64: hipblasZhbmv_64
  cublasZhemm: {to: hipblasZhemm, calls: {12: "hipifyBlasZhemm($*)"}}
  cublasZhemm_64: hipblasZhemm_64
  cublasZhemm_v2: hipblasZhemm
  cublasZhemm_v2_64: hipblasZhemm_64
  cublasZhemv: {to: hipblasZhemv, calls: {10: "hipifyBlasZhemv($*)"}}
  cublasZhemv_64: hipblasZhemv_64
  cublasZhemv_v2: hipblasZhemv
  cublasZhemv_v2_64: hipblasZhemv_64
  cublasZher: {to: hipblasZher, calls: {7: "hipifyBlasZher($*)"}}
  cublasZher2: {to: hipblasZher2, calls: {9: "hipifyBlasZher2($*)"}}
  cublasZher2_64: hipblasZher2_64
  cublasZher2_v2: hipblasZher2
  cublasZher2_v2_64: hipblasZher2_64
  cublasZher2k: {to: hipblasZher2k, calls: {12: "hipifyBlasZher2k($*)"}}
  cublasZher2k_64: hipblasZher2k_64
  cublasZher2k_v2: hipblasZher2k
  cublasZher2k_v2_64: hipblasZher2k_64
  cublasZher_64: hipblasZher_64
  cublasZher_v2: hipblasZher
  cublasZher_v2_64: hipblasZher_64
  cublasZherk: {to: hipblasZherk, calls: {10: "hipifyBlasZherk($*)"}}
  cublasZherk_64: hipblasZherk_64
  cublasZherk_v2: hipblasZherk
  cublasZherk_v2_64: hipblasZherk_64
  cublasZherkx: hipblasZherkx
  cublasZherkx_64: hipblasZherkx_64
  cublasZhpmv: {to: hipblasZhpmv, calls: {9: "hipifyBlasZhpmv($*)"}}
  cublasZhpmv_64: hipblasZhpmv_64
  cublasZhpmv_v2: hipblasZhpmv
  cublasZhpmv_v2_64: hipblasZhpmv_64
  cublasZhpr: {to: hipblasZhpr, calls: {6: "hipifyBlasZhpr($*)"}}
  cublasZhpr2: {to: hipblasZhpr2, calls: {8: "hipifyBlasZhpr2($*)"}}
  cublasZhpr2_64: hipblasZhpr2_64
  cublasZhpr2_v2: hipblasZhpr2
  cublasZhpr2_v2_64: hipblasZhpr2_64
  cublasZhpr_64: hipblasZhpr_64
  cublasZhpr_v2: hipblasZhpr
  cublasZhpr_v2_64: hipblasZhpr_64
  cublasZrot: {to: hipblasZrot, calls: {7: "hipifyBlasZrot($*)"}}
  cublasZrot_64: hipblasZrot_64
  cublasZrot_v2: hipblasZrot
  cublasZrot_v2_64: hipblasZrot_64
  cublasZrotg: {to: hipblasZrotg, calls: {4: "hipifyBlasZrotg($*)"}}
  cublasZrotg_v2: hipblasZrotg
  cublasZscal: {to: hipblasZscal, calls: {4: "hipifyBlasZscal($*)"}}
  cublasZscal_64: hipblasZscal_64
  cublasZscal_v2: hipblasZscal
  cublasZscal_v2_64: hipblasZscal_64
  cublasZswap: {to: hipblasZswap, calls: {5: "hipifyBlasZswap($*)"}}
  cublasZswap_64: hipblasZswap_64
  cublasZswap_v2: hipblasZswap
  cublasZswap_v2_64: hipblasZswap_64
  cublasZsymm: {to: hipblasZsymm, calls: {12: "hipifyBlasZsymm($*)"}}
  cublasZsymm_64: hipblasZsymm_64
  cublasZsymm_v2: hipblasZsymm
  cublasZsymm_v2_64: hipblasZsymm_64
  cublasZsymv: hipblasZsymv
  cublasZsymv_64: hipblasZsymv_64
  cublasZsymv_v2: hipblasZsymv
  cublasZsymv_v2_64: hipblasZsymv_64
  cublasZsyr: hipblasZsyr
  cublasZsyr2: hipblasZsyr2
  cublasZsyr2_64: hipblasZsyr2_64
  cublasZsyr2_v2: hipblasZsyr2
  cublasZsyr2_v2_64: hipblasZsyr2_64
  cublasZsyr2k: {to: hipblasZsyr2k, calls: {12: "hipifyBlasZsyr2k($*)"}}
  cublasZsyr2k_64: hipblasZsyr2k_64
  cublasZsyr2k_v2: hipblasZsyr2k
  cublasZsyr2k_v2_64: hipblasZsyr2k_64
  cublasZsyr_64: hipblasZsyr_64
  cublasZsyr_v2: hipblasZsyr
  cublasZsyr_v2_64: hipblasZsyr_64
  cublasZsyrk: {to: hipblasZsyrk, calls: {10: "hipifyBlasZsyrk($*)"}}
  cublasZsyrk_64: hipblasZsyrk_64
  cublasZsyrk_v2: hipblasZsyrk
  cublasZsyrk_v2_64: hipblasZsyrk_64
  cublasZsyrkx: hipblasZsyrkx
  cublasZsyrkx_64: hipblasZsyrkx_64
  cublasZtbmv: {to: hipblasZtbmv, calls: {9: "hipifyBlasZtbmv($*)"}}
  cublasZtbmv_64: hipblasZtbmv_64
  cublasZtbmv_v2: hipblasZtbmv
  cublasZtbmv_v2_64: hipblasZtbmv_64
  cublasZtbsv: {to: hipblasZtbsv, calls: {9: "hipifyBlasZtbsv($*)"}}
  cublasZtbsv_64: hipblasZtbsv_64
  cublasZtbsv_v2: hipblasZtbsv
  cublasZtbsv_v2_64: hipblasZtbsv_64
  cublasZtpmv: {to: hipblasZtpmv, calls: {7: "hipifyBlasZtpmv($*)"}}
  cublasZtpmv_64: hipblasZtpmv_64
  cublasZtpmv_v2: hipblasZtpmv
  cublasZtpmv_v2_64: hipblasZtpmv_64
  cublasZtpsv: {to: hipblasZtpsv, calls: {7: "hipifyBlasZtpsv($*)"}}
  cublasZtpsv_64: hipblasZtpsv_64
  cublasZtpsv_v2: hipblasZtpsv
  cublasZtpsv_v2_64: hipblasZtpsv_64
  cublasZtpttr: {to: hipifyBlasZtpttr, support: blas_packed.h}
  cublasZtrmm: {to: hipblasZtrmm, calls: {11: "hipifyBlasZtrmm($*)"}}
  cublasZtrmm_64: hipblasZtrmm_64
  cublasZtrmm_v2: hipblasZtrmm
  cublasZtrmm_v2_64: hipblasZtrmm_64
  cublasZtrmv: {to: hipblasZtrmv, calls: {8: "hipifyBlasZtrmv($*)"}}
  cublasZtrmv_64: hipblasZtrmv_64
  cublasZtrmv_v2: hipblasZtrmv
  cublasZtrmv_v2_64: hipblasZtrmv_64
  cublasZtrsm: {to: hipblasZtrsm, calls: {11: "hipifyBlasZtrsm($*)"}}
  cublasZtrsmBatched: hipblasZtrsmBatched
  cublasZtrsmBatched_64: hipblasZtrsmBatched_64
  cublasZtrsm_64: hipblasZtrsm_64
  cublasZtrsm_v2: hipblasZtrsm
  cublasZtrsm_v2_64: hipblasZtrsm_64
  cublasZtrsv: {to: hipblasZtrsv, calls: {8: "hipifyBlasZtrsv($*)"}}
  cublasZtrsv_64: hipblasZtrsv_64
  cublasZtrsv_v2: hipblasZtrsv
  cublasZtrsv_v2_64: hipblasZtrsv_64
  cublasGetCudartVersion: {calls: {0: "((size_t)HIP_VERSION)"}, include: hip/hip_version.h, warning: "HIP numbers its versions major * 10000000 + minor * 100000 + patch", instead: "Do not compare it with a version of CUDA"}
  cublasZtrttp: {to: hipifyBlasZtrttp, support: blas_packed.h}

constants:
  CUBLASAPI: ""
  CUBLASWINAPI: ""
  CUBLAS_ATOMICS_ALLOWED: HIPBLAS_ATOMICS_ALLOWED
  CUBLAS_ATOMICS_NOT_ALLOWED: HIPBLAS_ATOMICS_NOT_ALLOWED
  CUBLAS_COMPUTE_16F: HIPBLAS_COMPUTE_16F
  CUBLAS_COMPUTE_16F_PEDANTIC: HIPBLAS_COMPUTE_16F_PEDANTIC
  CUBLAS_COMPUTE_32F: HIPBLAS_COMPUTE_32F
  CUBLAS_COMPUTE_32F_EMULATED_16BFX9: HIPBLAS_COMPUTE_32F
  CUBLAS_COMPUTE_32F_FAST_16BF: HIPBLAS_COMPUTE_32F_FAST_16BF
  CUBLAS_COMPUTE_32F_FAST_16F: HIPBLAS_COMPUTE_32F_FAST_16F
  CUBLAS_COMPUTE_32F_FAST_TF32: HIPBLAS_COMPUTE_32F_FAST_TF32
  CUBLAS_COMPUTE_32F_PEDANTIC: HIPBLAS_COMPUTE_32F_PEDANTIC
  CUBLAS_COMPUTE_32I: HIPBLAS_COMPUTE_32I
  CUBLAS_COMPUTE_32I_PEDANTIC: HIPBLAS_COMPUTE_32I_PEDANTIC
  CUBLAS_COMPUTE_64F: HIPBLAS_COMPUTE_64F
  CUBLAS_COMPUTE_64F_PEDANTIC: HIPBLAS_COMPUTE_64F_PEDANTIC
  CUBLAS_DEFAULT_MATH: HIPBLAS_DEFAULT_MATH
  CUBLAS_DIAG_NON_UNIT: HIPBLAS_DIAG_NON_UNIT
  CUBLAS_DIAG_UNIT: HIPBLAS_DIAG_UNIT
  CUBLAS_FILL_MODE_FULL: HIPBLAS_FILL_MODE_FULL
  CUBLAS_FILL_MODE_LOWER: HIPBLAS_FILL_MODE_LOWER
  CUBLAS_FILL_MODE_UPPER: HIPBLAS_FILL_MODE_UPPER
  CUBLAS_FP32_EMULATED_BF16X9_MATH: HIPBLAS_DEFAULT_MATH
  CUBLAS_GEMM_ALGO0: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO0_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO1: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO10: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO10_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO11: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO11_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO12: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO12_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO13: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO13_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO14: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO14_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO15: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO15_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO16: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO17: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO18: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO19: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO1_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO2: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO20: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO21: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO22: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO23: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO2_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO3: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO3_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO4: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO4_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO5: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO5_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO6: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO6_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO7: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO7_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO8: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO8_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO9: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_ALGO9_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_AUTOTUNE: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_DEFAULT: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_DEFAULT_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_DFALT: HIPBLAS_GEMM_DEFAULT
  CUBLAS_GEMM_DFALT_TENSOR_OP: HIPBLAS_GEMM_DEFAULT
  CUBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION: HIPBLAS_MATH_DISALLOW_REDUCED_PRECISION_REDUCTION
  CUBLAS_OP_C: HIPBLAS_OP_C
  CUBLAS_OP_HERMITAN: HIPBLAS_OP_C
  CUBLAS_OP_N: HIPBLAS_OP_N
  CUBLAS_OP_T: HIPBLAS_OP_T
  CUBLAS_PEDANTIC_MATH: HIPBLAS_PEDANTIC_MATH
  CUBLAS_POINTER_MODE_DEVICE: HIPBLAS_POINTER_MODE_DEVICE
  CUBLAS_POINTER_MODE_HOST: HIPBLAS_POINTER_MODE_HOST
  CUBLAS_SIDE_LEFT: HIPBLAS_SIDE_LEFT
  CUBLAS_SIDE_RIGHT: HIPBLAS_SIDE_RIGHT
  CUBLAS_STATUS_ALLOC_FAILED: HIPBLAS_STATUS_ALLOC_FAILED
  CUBLAS_STATUS_ARCH_MISMATCH: HIPBLAS_STATUS_ARCH_MISMATCH
  CUBLAS_STATUS_EXECUTION_FAILED: HIPBLAS_STATUS_EXECUTION_FAILED
  CUBLAS_STATUS_INTERNAL_ERROR: HIPBLAS_STATUS_INTERNAL_ERROR
  CUBLAS_STATUS_INVALID_VALUE: HIPBLAS_STATUS_INVALID_VALUE
  CUBLAS_STATUS_LICENSE_ERROR: HIPBLAS_STATUS_UNKNOWN
  CUBLAS_STATUS_MAPPING_ERROR: HIPBLAS_STATUS_MAPPING_ERROR
  CUBLAS_STATUS_NOT_INITIALIZED: HIPBLAS_STATUS_NOT_INITIALIZED
  CUBLAS_STATUS_NOT_SUPPORTED: HIPBLAS_STATUS_NOT_SUPPORTED
  CUBLAS_STATUS_SUCCESS: HIPBLAS_STATUS_SUCCESS
  CUBLAS_TENSOR_OP_MATH: HIPBLAS_TENSOR_OP_MATH
  CUBLAS_TF32_TENSOR_OP_MATH: HIPBLAS_TF32_TENSOR_OP_MATH
  cublasCrotg_64: hipblasCrotg_64
  cublasDrotg_64: hipblasDrotg_64
  cublasDrotmg_64: hipblasDrotmg_64
  cublasSrotg_64: hipblasSrotg_64
  cublasSrotmg_64: hipblasSrotmg_64
  cublasStatus: hipblasStatus_t
  cublasZrotg_64: hipblasZrotg_64

unsupported:
  - reason: hipBLAS does not spread a call over several GPUs or take host matrices
    instead: Copy the matrices to one GPU and use the ordinary call
    headers: [cublasXt.h, nvblas.h]
    names: [
      CUBLASXT_COMPLEX, CUBLASXT_DOUBLE, CUBLASXT_DOUBLECOMPLEX, CUBLASXT_FLOAT, CUBLASXT_GEMM,
      CUBLASXT_HEMM, CUBLASXT_HER2K, CUBLASXT_HERK, CUBLASXT_HERKX, CUBLASXT_PINNING_DISABLED,
      CUBLASXT_PINNING_ENABLED, CUBLASXT_ROUTINE_MAX, CUBLASXT_SPMM, CUBLASXT_SYMM, CUBLASXT_SYR2K,
      CUBLASXT_SYRK, CUBLASXT_SYRKX, CUBLASXT_TRMM, CUBLASXT_TRSM, cublasXtBlasOp_t, cublasXtCgemm,
      cublasXtChemm, cublasXtCher2k, cublasXtCherk, cublasXtCherkx, cublasXtContext, cublasXtCreate,
      cublasXtCspmm, cublasXtCsymm, cublasXtCsyr2k, cublasXtCsyrk, cublasXtCsyrkx, cublasXtCtrmm,
      cublasXtCtrsm, cublasXtDestroy, cublasXtDeviceSelect, cublasXtDgemm, cublasXtDspmm,
      cublasXtDsymm, cublasXtDsyr2k, cublasXtDsyrk, cublasXtDsyrkx, cublasXtDtrmm, cublasXtDtrsm,
      cublasXtGetBlockDim, cublasXtGetNumBoards, cublasXtGetPinningMemMode, cublasXtHandle_t,
      cublasXtMaxBoards, cublasXtOpType_t, cublasXtPinnedMemMode_t, cublasXtSetBlockDim,
      cublasXtSetCpuRatio, cublasXtSetCpuRoutine, cublasXtSetPinningMemMode, cublasXtSgemm,
      cublasXtSspmm, cublasXtSsymm, cublasXtSsyr2k, cublasXtSsyrk, cublasXtSsyrkx, cublasXtStrmm,
      cublasXtStrsm, cublasXtZgemm, cublasXtZhemm, cublasXtZher2k, cublasXtZherk, cublasXtZherkx,
      cublasXtZspmm, cublasXtZsymm, cublasXtZsyr2k, cublasXtZsyrk, cublasXtZsyrkx, cublasXtZtrmm,
      cublasXtZtrsm,
    ]
  - reason: hipBLAS does not emulate single precision with bfloat16
    instead: Remove the setting
    names: [
      CUBLAS_EMULATION_STRATEGY_DEFAULT, CUBLAS_EMULATION_STRATEGY_EAGER,
      CUBLAS_EMULATION_STRATEGY_PERFORMANT, cublasEmulationStrategy_t, cublasGetEmulationStrategy,
      cublasSetEmulationStrategy,
    ]
  - reason: hipBLAS has no half or bfloat16 GEMV
    instead: Use cublasGemmBatchedEx or cublasGemmStridedBatchedEx with n = 1
    names: [
      cublasHSHgemvBatched, cublasHSHgemvBatched_64, cublasHSHgemvStridedBatched,
      cublasHSHgemvStridedBatched_64, cublasHSSgemvBatched, cublasHSSgemvBatched_64,
      cublasHSSgemvStridedBatched, cublasHSSgemvStridedBatched_64, cublasTSSgemvBatched,
      cublasTSSgemvBatched_64, cublasTSSgemvStridedBatched, cublasTSSgemvStridedBatched_64,
      cublasTSTgemvBatched, cublasTSTgemvBatched_64, cublasTSTgemvStridedBatched,
      cublasTSTgemvStridedBatched_64,
    ]
  - reason: hipBLAS has no direct inverse
    instead: Call cublas<t>getrfBatched and then cublas<t>getriBatched
    names: [cublasCmatinvBatched, cublasDmatinvBatched, cublasSmatinvBatched, cublasZmatinvBatched]
  - reason: hipBLAS copies only with 32-bit sizes
    instead: Use cudaMemcpy2D or cudaMemcpy2DAsync
    names: [
      cublasGetMatrixAsync_64, cublasGetMatrix_64, cublasGetVectorAsync_64, cublasGetVector_64,
      cublasSetMatrixAsync_64, cublasSetMatrix_64, cublasSetVectorAsync_64, cublasSetVector_64,
    ]
  - reason: hipBLAS has this operation only for fixed types
    instead: Use the S, D, C or Z form of the call
    names: [
      cublasAsumEx, cublasAsumEx_64, cublasCopyEx, cublasCopyEx_64, cublasIamaxEx, cublasIamaxEx_64,
      cublasIaminEx, cublasIaminEx_64, cublasRotgEx, cublasRotmEx, cublasRotmEx_64, cublasRotmgEx,
      cublasSwapEx, cublasSwapEx_64,
    ]
  - reason: hipBLAS has no logger interface
    instead: Remove the call, and set ROCBLAS_LAYER=1 in the environment for a trace
    names: [
      cublasGetLoggerCallback, cublasLogCallback, cublasLoggerConfigure, cublasSetLoggerCallback,
      cublasXerbla,
    ]
  - reason: hipBLAS cannot be told to use fewer compute units
    instead: Remove the call
    names: [cublasGetSmCountTarget, cublasSetSmCountTarget]
  - reason: hipBLAS has no such conversion
    instead: Give a CUBLAS_COMPUTE_* type directly
    names: [cublasMigrateComputeType]
  - reason: hipBLAS has no unsigned 8-bit GEMM
    instead: Use cublasGemmEx with CUDA_R_8I, and add the bias in a kernel
    names: [cublasUint8gemmBias]
  - reason: hipBLAS cannot conjugate without transposing
    instead: Conjugate the matrix first
    names: [CUBLAS_OP_CONJG]
