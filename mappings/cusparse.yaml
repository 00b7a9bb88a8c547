# cuSPARSE 12.6, and the calls that cuSPARSE 11 and 12 removed.
version: 1
library: cusparse
title: cuSPARSE to hipSPARSE
link: [hipsparse]

headers:
  cusparse.h: hipsparse/hipsparse.h
  cusparse_v2.h: hipsparse/hipsparse.h

guards:
  CUSPARSE_H_: HIPSPARSE_H
  CUSPARSE_V2_H_: HIPSPARSE_H

versions:
  CUSPARSE_VERSION: 12603
  CUSPARSE_VER_MAJOR: 12
  CUSPARSE_VER_MINOR: 6
  CUSPARSE_VER_PATCH: 3
  CUSPARSE_VER_BUILD: 3

types:
  cusparseAction_t: hipsparseAction_t
  cusparseColorInfo_t: {to: hipsparseColorInfo_t, underlying: "void *"}
  cusparseConstDnMatDescr_t: {to: hipsparseConstDnMatDescr_t, underlying: "const void *"}
  cusparseConstDnVecDescr_t: {to: hipsparseConstDnVecDescr_t, underlying: "const void *"}
  cusparseConstSpMatDescr_t: {to: hipsparseConstSpMatDescr_t, underlying: "const void *"}
  cusparseConstSpVecDescr_t: {to: hipsparseConstSpVecDescr_t, underlying: "const void *"}
  cusparseContext: void
  cusparseCsr2CscAlg_t: hipsparseCsr2CscAlg_t
  cusparseDenseToSparseAlg_t: hipsparseDenseToSparseAlg_t
  cusparseDiagType_t: hipsparseDiagType_t
  cusparseDirection_t: hipsparseDirection_t
  cusparseDnMatDescr: void
  cusparseDnMatDescr_t: {to: hipsparseDnMatDescr_t, underlying: "void *"}
  cusparseDnVecDescr: void
  cusparseDnVecDescr_t: {to: hipsparseDnVecDescr_t, underlying: "void *"}
  cusparseFillMode_t: hipsparseFillMode_t
  cusparseFormat_t: hipsparseFormat_t
  cusparseHandle_t: {to: hipsparseHandle_t, underlying: "void *"}
  cusparseHybMat_t: {to: hipsparseHybMat_t, underlying: "void *"}
  cusparseHybPartition_t: hipsparseHybPartition_t
  cusparseIndexBase_t: hipsparseIndexBase_t
  cusparseIndexType_t: hipsparseIndexType_t
  cusparseLoggerCallback_t: {to: hipifySparseLoggerCallback_t, support: sparse_library.h}
  cusparseMatDescr: void
  cusparseMatDescr_t: {to: hipsparseMatDescr_t, underlying: "void *"}
  cusparseMatrixType_t: hipsparseMatrixType_t
  cusparseOperation_t: hipsparseOperation_t
  cusparseOrder_t: hipsparseOrder_t
  cusparsePointerMode_t: hipsparsePointerMode_t
  cusparseSDDMMAlg_t: hipsparseSDDMMAlg_t
  cusparseSolvePolicy_t: hipsparseSolvePolicy_t
  cusparseSpGEMMAlg_t: hipsparseSpGEMMAlg_t
  cusparseSpGEMMDescr: hipsparseSpGEMMDescr
  cusparseSpGEMMDescr_t: hipsparseSpGEMMDescr_t
  cusparseSpMMAlg_t: hipsparseSpMMAlg_t
  cusparseSpMVAlg_t: hipsparseSpMVAlg_t
  cusparseSpMatAttribute_t: hipsparseSpMatAttribute_t
  cusparseSpMatDescr_t: {to: hipsparseSpMatDescr_t, underlying: "void *"}
  cusparseSpSMAlg_t: hipsparseSpSMAlg_t
  cusparseSpSMDescr: hipsparseSpSMDescr
  cusparseSpSMDescr_t: hipsparseSpSMDescr_t
  cusparseSpSMUpdate_t: {to: hipifySparseSpSMUpdate_t, support: sparse_solve.h}
  cusparseSpSVAlg_t: hipsparseSpSVAlg_t
  cusparseSpSVDescr: hipsparseSpSVDescr
  cusparseSpSVDescr_t: hipsparseSpSVDescr_t
  cusparseSpSVUpdate_t: {to: hipifySparseSpSVUpdate_t, support: sparse_solve.h}
  cusparseSpVecDescr: void
  cusparseSpVecDescr_t: {to: hipsparseSpVecDescr_t, underlying: "void *"}
  cusparseSparseToDenseAlg_t: hipsparseSparseToDenseAlg_t
  cusparseStatus_t: hipsparseStatus_t

functions:
  cusparseAxpby: hipsparseAxpby
  cusparseBlockedEllGet: {to: hipifySparseBlockedEllGet, support: sparse_blocks.h}
  cusparseBsrSetStridedBatch: {to: hipifySparseBsrSetStridedBatch, support: sparse_blocks.h}
  cusparseCaxpyi: hipsparseCaxpyi
  cusparseCbsr2csr: hipsparseCbsr2csr
  cusparseCbsric02: hipsparseCbsric02
  cusparseCbsric02_analysis: hipsparseCbsric02_analysis
  cusparseCbsric02_bufferSize: hipsparseCbsric02_bufferSize
  cusparseCbsric02_bufferSizeExt: {to: hipifySparseCbsric02_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseCbsrilu02: hipsparseCbsrilu02
  cusparseCbsrilu02_analysis: hipsparseCbsrilu02_analysis
  cusparseCbsrilu02_bufferSize: hipsparseCbsrilu02_bufferSize
  cusparseCbsrilu02_bufferSizeExt: {to: hipifySparseCbsrilu02_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseCbsrilu02_numericBoost: hipsparseCbsrilu02_numericBoost
  cusparseCbsrmm: hipsparseCbsrmm
  cusparseCbsrmv: hipsparseCbsrmv
  cusparseCbsrsm2_analysis: hipsparseCbsrsm2_analysis
  cusparseCbsrsm2_bufferSize: hipsparseCbsrsm2_bufferSize
  cusparseCbsrsm2_bufferSizeExt: {to: hipifySparseCbsrsm2_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseCbsrsm2_solve: hipsparseCbsrsm2_solve
  cusparseCbsrsv2_analysis: hipsparseCbsrsv2_analysis
  cusparseCbsrsv2_bufferSize: hipsparseCbsrsv2_bufferSize
  cusparseCbsrsv2_bufferSizeExt: hipsparseCbsrsv2_bufferSizeExt
  cusparseCbsrsv2_solve: hipsparseCbsrsv2_solve
  cusparseCbsrxmv: hipsparseCbsrxmv
  cusparseCcsc2dense: hipsparseCcsc2dense
  cusparseCcsr2bsr: hipsparseCcsr2bsr
  cusparseCcsr2csc: hipsparseCcsr2csc
  cusparseCcsr2csr_compress: hipsparseCcsr2csr_compress
  cusparseCcsr2csru: hipsparseCcsr2csru
  cusparseCcsr2dense: hipsparseCcsr2dense
  cusparseCcsr2gebsr: hipsparseCcsr2gebsr
  cusparseCcsr2gebsr_bufferSize: {to: hipifySparseCcsr2gebsr_bufferSize, support: sparse_buffer_sizes.h}
  cusparseCcsr2gebsr_bufferSizeExt: hipsparseCcsr2gebsr_bufferSize
  cusparseCcsr2hyb: hipsparseCcsr2hyb
  cusparseCcsrcolor: hipsparseCcsrcolor
  cusparseCcsrgeam: hipsparseCcsrgeam
  cusparseCcsrgeam2: hipsparseCcsrgeam2
  cusparseCcsrgeam2_bufferSizeExt: hipsparseCcsrgeam2_bufferSizeExt
  cusparseCcsrgemm: hipsparseCcsrgemm
  cusparseCcsrgemm2: hipsparseCcsrgemm2
  cusparseCcsrgemm2_bufferSizeExt: hipsparseCcsrgemm2_bufferSizeExt
  cusparseCcsric02: hipsparseCcsric02
  cusparseCcsric02_analysis: hipsparseCcsric02_analysis
  cusparseCcsric02_bufferSize: hipsparseCcsric02_bufferSize
  cusparseCcsric02_bufferSizeExt: hipsparseCcsric02_bufferSizeExt
  cusparseCcsrilu02: hipsparseCcsrilu02
  cusparseCcsrilu02_analysis: hipsparseCcsrilu02_analysis
  cusparseCcsrilu02_bufferSize: hipsparseCcsrilu02_bufferSize
  cusparseCcsrilu02_bufferSizeExt: hipsparseCcsrilu02_bufferSizeExt
  cusparseCcsrilu02_numericBoost: hipsparseCcsrilu02_numericBoost
  cusparseCcsrmm: hipsparseCcsrmm
  cusparseCcsrmm2: hipsparseCcsrmm2
  cusparseCcsrmv: hipsparseCcsrmv
  cusparseCcsrmv_mp: hipsparseCcsrmv
  cusparseCcsrsm2_analysis: hipsparseCcsrsm2_analysis
  cusparseCcsrsm2_bufferSizeExt: hipsparseCcsrsm2_bufferSizeExt
  cusparseCcsrsm2_solve: hipsparseCcsrsm2_solve
  cusparseCcsrsv2_analysis: hipsparseCcsrsv2_analysis
  cusparseCcsrsv2_bufferSize: hipsparseCcsrsv2_bufferSize
  cusparseCcsrsv2_bufferSizeExt: hipsparseCcsrsv2_bufferSizeExt
  cusparseCcsrsv2_solve: hipsparseCcsrsv2_solve
  cusparseCcsru2csr: hipsparseCcsru2csr
  cusparseCcsru2csr_bufferSizeExt: hipsparseCcsru2csr_bufferSizeExt
  cusparseCdense2csc: hipsparseCdense2csc
  cusparseCdense2csr: hipsparseCdense2csr
  cusparseCdotci: hipsparseCdotci
  cusparseCdoti: hipsparseCdoti
  cusparseCgebsr2csr: hipsparseCgebsr2csr
  cusparseCgebsr2gebsc: hipsparseCgebsr2gebsc
  cusparseCgebsr2gebsc_bufferSize: {to: hipifySparseCgebsr2gebsc_bufferSize, support: sparse_buffer_sizes.h}
  cusparseCgebsr2gebsc_bufferSizeExt: hipsparseCgebsr2gebsc_bufferSize
  cusparseCgebsr2gebsr: hipsparseCgebsr2gebsr
  cusparseCgebsr2gebsr_bufferSize: hipsparseCgebsr2gebsr_bufferSize
  cusparseCgebsr2gebsr_bufferSizeExt: {to: hipifySparseCgebsr2gebsr_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseCgemmi: hipsparseCgemmi
  cusparseCgemvi: hipsparseCgemvi
  cusparseCgemvi_bufferSize: hipsparseCgemvi_bufferSize
  cusparseCgpsvInterleavedBatch: hipsparseCgpsvInterleavedBatch
  cusparseCgpsvInterleavedBatch_bufferSizeExt: hipsparseCgpsvInterleavedBatch_bufferSizeExt
  cusparseCgthr: hipsparseCgthr
  cusparseCgthrz: hipsparseCgthrz
  cusparseCgtsv: {to: hipifySparseCgtsv, support: sparse_scratch.h}
  cusparseCgtsv2: hipsparseCgtsv2
  cusparseCgtsv2StridedBatch: hipsparseCgtsv2StridedBatch
  cusparseCgtsv2StridedBatch_bufferSizeExt: hipsparseCgtsv2StridedBatch_bufferSizeExt
  cusparseCgtsv2_bufferSizeExt: hipsparseCgtsv2_bufferSizeExt
  cusparseCgtsv2_nopivot: hipsparseCgtsv2_nopivot
  cusparseCgtsv2_nopivot_bufferSizeExt: hipsparseCgtsv2_nopivot_bufferSizeExt
  cusparseCgtsvInterleavedBatch: hipsparseCgtsvInterleavedBatch
  cusparseCgtsvInterleavedBatch_bufferSizeExt: hipsparseCgtsvInterleavedBatch_bufferSizeExt
  cusparseCgtsvStridedBatch: {to: hipifySparseCgtsvStridedBatch, support: sparse_scratch.h}
  cusparseCgtsv_nopivot: {to: hipifySparseCgtsv_nopivot, support: sparse_scratch.h}
  cusparseChyb2csr: hipsparseChyb2csr
  cusparseChybmv: hipsparseChybmv
  cusparseCnnz: hipsparseCnnz
  cusparseCnnz_compress: hipsparseCnnz_compress
  cusparseConstBlockedEllGet: {to: hipifySparseConstBlockedEllGet, support: sparse_blocks.h}
  cusparseConstCooGet: hipsparseConstCooGet
  cusparseConstCscGet: hipsparseConstCscGet
  cusparseConstCsrGet: hipsparseConstCsrGet
  cusparseConstDnMatGet: hipsparseConstDnMatGet
  cusparseConstDnMatGetValues: hipsparseConstDnMatGetValues
  cusparseConstDnVecGet: hipsparseConstDnVecGet
  cusparseConstDnVecGetValues: hipsparseConstDnVecGetValues
  cusparseConstSpMatGetValues: hipsparseConstSpMatGetValues
  cusparseConstSpVecGet: hipsparseConstSpVecGet
  cusparseConstSpVecGetValues: hipsparseConstSpVecGetValues
  cusparseConstrainedGeMM:
    calls: {10: "hipifySparseSDDMM($1, $2, $3, $4, $5, $6, $7, $8, $9, HIPSPARSE_SDDMM_ALG_DEFAULT, $10)"}
    support: sparse_sddmm.h
  cusparseConstrainedGeMM_bufferSize:
    calls: {10: "hipsparseSDDMM_bufferSize($1, $2, $3, $4, $5, $6, $7, $8, $9, HIPSPARSE_SDDMM_ALG_DEFAULT, $10)"}
  cusparseCooAoSGet: hipsparseCooAoSGet
  cusparseCooGet: hipsparseCooGet
  cusparseCooSetPointers: hipsparseCooSetPointers
  cusparseCooSetStridedBatch: hipsparseCooSetStridedBatch
  cusparseCopyMatDescr: hipsparseCopyMatDescr
  cusparseCreate: hipsparseCreate
  cusparseCreateBlockedEll: {to: hipifySparseCreateBlockedEll, support: sparse_blocks.h}
  cusparseCreateBsr: {to: hipifySparseCreateBsr, support: sparse_blocks.h}
  cusparseCreateBsric02Info: hipsparseCreateBsric02Info
  cusparseCreateBsrilu02Info: hipsparseCreateBsrilu02Info
  cusparseCreateBsrsm2Info: hipsparseCreateBsrsm2Info
  cusparseCreateBsrsv2Info: hipsparseCreateBsrsv2Info
  cusparseCreateColorInfo: hipsparseCreateColorInfo
  cusparseCreateConstBlockedEll: {to: hipifySparseCreateConstBlockedEll, support: sparse_blocks.h}
  cusparseCreateConstBsr: {to: hipifySparseCreateConstBsr, support: sparse_blocks.h}
  cusparseCreateConstCoo: hipsparseCreateConstCoo
  cusparseCreateConstCsc: hipsparseCreateConstCsc
  cusparseCreateConstCsr: hipsparseCreateConstCsr
  cusparseCreateConstDnMat: hipsparseCreateConstDnMat
  cusparseCreateConstDnVec: hipsparseCreateConstDnVec
  cusparseCreateConstSlicedEll: {to: hipifySparseCreateConstSlicedEll, support: sparse_blocks.h}
  cusparseCreateConstSpVec: hipsparseCreateConstSpVec
  cusparseCreateCoo: hipsparseCreateCoo
  cusparseCreateCooAoS: hipsparseCreateCooAoS
  cusparseCreateCsc: hipsparseCreateCsc
  cusparseCreateCsr: hipsparseCreateCsr
  cusparseCreateCsrgemm2Info: hipsparseCreateCsrgemm2Info
  cusparseCreateCsric02Info: hipsparseCreateCsric02Info
  cusparseCreateCsrilu02Info: hipsparseCreateCsrilu02Info
  cusparseCreateCsrsm2Info: hipsparseCreateCsrsm2Info
  cusparseCreateCsrsv2Info: hipsparseCreateCsrsv2Info
  cusparseCreateCsru2csrInfo: hipsparseCreateCsru2csrInfo
  cusparseCreateDnMat: hipsparseCreateDnMat
  cusparseCreateDnVec: hipsparseCreateDnVec
  cusparseCreateHybMat: hipsparseCreateHybMat
  cusparseCreateIdentityPermutation: hipsparseCreateIdentityPermutation
  cusparseCreateMatDescr: hipsparseCreateMatDescr
  cusparseCreatePruneInfo: hipsparseCreatePruneInfo
  cusparseCreateSlicedEll: {to: hipifySparseCreateSlicedEll, support: sparse_blocks.h}
  cusparseCreateSpVec: hipsparseCreateSpVec
  cusparseCscGet: hipsparseCscGet
  cusparseCscSetPointers: hipsparseCscSetPointers
  cusparseCsctr: hipsparseCsctr
  cusparseCsr2cscEx2: hipsparseCsr2cscEx2
  cusparseCsr2cscEx2_bufferSize: hipsparseCsr2cscEx2_bufferSize
  cusparseCsrGet: hipsparseCsrGet
  cusparseCsrSetPointers: hipsparseCsrSetPointers
  cusparseCsrSetStridedBatch: {to: hipifySparseCsrSetStridedBatch, support: sparse_sddmm.h}
  cusparseDaxpyi: hipsparseDaxpyi
  cusparseDbsr2csr: hipsparseDbsr2csr
  cusparseDbsric02: hipsparseDbsric02
  cusparseDbsric02_analysis: hipsparseDbsric02_analysis
  cusparseDbsric02_bufferSize: hipsparseDbsric02_bufferSize
  cusparseDbsric02_bufferSizeExt: {to: hipifySparseDbsric02_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseDbsrilu02: hipsparseDbsrilu02
  cusparseDbsrilu02_analysis: hipsparseDbsrilu02_analysis
  cusparseDbsrilu02_bufferSize: hipsparseDbsrilu02_bufferSize
  cusparseDbsrilu02_bufferSizeExt: {to: hipifySparseDbsrilu02_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseDbsrilu02_numericBoost: hipsparseDbsrilu02_numericBoost
  cusparseDbsrmm: hipsparseDbsrmm
  cusparseDbsrmv: hipsparseDbsrmv
  cusparseDbsrsm2_analysis: hipsparseDbsrsm2_analysis
  cusparseDbsrsm2_bufferSize: hipsparseDbsrsm2_bufferSize
  cusparseDbsrsm2_bufferSizeExt: {to: hipifySparseDbsrsm2_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseDbsrsm2_solve: hipsparseDbsrsm2_solve
  cusparseDbsrsv2_analysis: hipsparseDbsrsv2_analysis
  cusparseDbsrsv2_bufferSize: hipsparseDbsrsv2_bufferSize
  cusparseDbsrsv2_bufferSizeExt: hipsparseDbsrsv2_bufferSizeExt
  cusparseDbsrsv2_solve: hipsparseDbsrsv2_solve
  cusparseDbsrxmv: hipsparseDbsrxmv
  cusparseDcsc2dense: hipsparseDcsc2dense
  cusparseDcsr2bsr: hipsparseDcsr2bsr
  cusparseDcsr2csc: hipsparseDcsr2csc
  cusparseDcsr2csr_compress: hipsparseDcsr2csr_compress
  cusparseDcsr2csru: hipsparseDcsr2csru
  cusparseDcsr2dense: hipsparseDcsr2dense
  cusparseDcsr2gebsr: hipsparseDcsr2gebsr
  cusparseDcsr2gebsr_bufferSize: {to: hipifySparseDcsr2gebsr_bufferSize, support: sparse_buffer_sizes.h}
  cusparseDcsr2gebsr_bufferSizeExt: hipsparseDcsr2gebsr_bufferSize
  cusparseDcsr2hyb: hipsparseDcsr2hyb
  cusparseDcsrcolor: hipsparseDcsrcolor
  cusparseDcsrgeam: hipsparseDcsrgeam
  cusparseDcsrgeam2: hipsparseDcsrgeam2
  cusparseDcsrgeam2_bufferSizeExt: hipsparseDcsrgeam2_bufferSizeExt
  cusparseDcsrgemm: hipsparseDcsrgemm
  cusparseDcsrgemm2: hipsparseDcsrgemm2
  cusparseDcsrgemm2_bufferSizeExt: hipsparseDcsrgemm2_bufferSizeExt
  cusparseDcsric02: hipsparseDcsric02
  cusparseDcsric02_analysis: hipsparseDcsric02_analysis
  cusparseDcsric02_bufferSize: hipsparseDcsric02_bufferSize
  cusparseDcsric02_bufferSizeExt: hipsparseDcsric02_bufferSizeExt
  cusparseDcsrilu02: hipsparseDcsrilu02
  cusparseDcsrilu02_analysis: hipsparseDcsrilu02_analysis
  cusparseDcsrilu02_bufferSize: hipsparseDcsrilu02_bufferSize
  cusparseDcsrilu02_bufferSizeExt: hipsparseDcsrilu02_bufferSizeExt
  cusparseDcsrilu02_numericBoost: hipsparseDcsrilu02_numericBoost
  cusparseDcsrmm: hipsparseDcsrmm
  cusparseDcsrmm2: hipsparseDcsrmm2
  cusparseDcsrmv: hipsparseDcsrmv
  cusparseDcsrmv_mp: hipsparseDcsrmv
  cusparseDcsrsm2_analysis: hipsparseDcsrsm2_analysis
  cusparseDcsrsm2_bufferSizeExt: hipsparseDcsrsm2_bufferSizeExt
  cusparseDcsrsm2_solve: hipsparseDcsrsm2_solve
  cusparseDcsrsv2_analysis: hipsparseDcsrsv2_analysis
  cusparseDcsrsv2_bufferSize: hipsparseDcsrsv2_bufferSize
  cusparseDcsrsv2_bufferSizeExt: hipsparseDcsrsv2_bufferSizeExt
  cusparseDcsrsv2_solve: hipsparseDcsrsv2_solve
  cusparseDcsru2csr: hipsparseDcsru2csr
  cusparseDcsru2csr_bufferSizeExt: hipsparseDcsru2csr_bufferSizeExt
  cusparseDdense2csc: hipsparseDdense2csc
  cusparseDdense2csr: hipsparseDdense2csr
  cusparseDdoti: hipsparseDdoti
  cusparseDenseToSparse_analysis: {to: hipifySparseDenseToSparse_analysis, support: sparse_any_format.h}
  cusparseDenseToSparse_bufferSize: {to: hipifySparseDenseToSparse_bufferSize, support: sparse_any_format.h}
  cusparseDenseToSparse_convert: {to: hipifySparseDenseToSparse_convert, support: sparse_any_format.h}
  cusparseDestroy: hipsparseDestroy
  cusparseDestroyBsric02Info: hipsparseDestroyBsric02Info
  cusparseDestroyBsrilu02Info: hipsparseDestroyBsrilu02Info
  cusparseDestroyBsrsm2Info: hipsparseDestroyBsrsm2Info
  cusparseDestroyBsrsv2Info: hipsparseDestroyBsrsv2Info
  cusparseDestroyColorInfo: hipsparseDestroyColorInfo
  cusparseDestroyCsrgemm2Info: hipsparseDestroyCsrgemm2Info
  cusparseDestroyCsric02Info: hipsparseDestroyCsric02Info
  cusparseDestroyCsrilu02Info: hipsparseDestroyCsrilu02Info
  cusparseDestroyCsrsm2Info: hipsparseDestroyCsrsm2Info
  cusparseDestroyCsrsv2Info: hipsparseDestroyCsrsv2Info
  cusparseDestroyCsru2csrInfo: hipsparseDestroyCsru2csrInfo
  cusparseDestroyDnMat: hipsparseDestroyDnMat
  cusparseDestroyDnVec: hipsparseDestroyDnVec
  cusparseDestroyHybMat: hipsparseDestroyHybMat
  cusparseDestroyMatDescr: hipsparseDestroyMatDescr
  cusparseDestroyPruneInfo: hipsparseDestroyPruneInfo
  cusparseDestroySpMat: {to: hipifySparseDestroySpMat, support: sparse_spmv.h}
  cusparseDestroySpVec: hipsparseDestroySpVec
  cusparseDgebsr2csr: hipsparseDgebsr2csr
  cusparseDgebsr2gebsc: hipsparseDgebsr2gebsc
  cusparseDgebsr2gebsc_bufferSize: {to: hipifySparseDgebsr2gebsc_bufferSize, support: sparse_buffer_sizes.h}
  cusparseDgebsr2gebsc_bufferSizeExt: hipsparseDgebsr2gebsc_bufferSize
  cusparseDgebsr2gebsr: hipsparseDgebsr2gebsr
  cusparseDgebsr2gebsr_bufferSize: hipsparseDgebsr2gebsr_bufferSize
  cusparseDgebsr2gebsr_bufferSizeExt: {to: hipifySparseDgebsr2gebsr_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseDgemmi: hipsparseDgemmi
  cusparseDgemvi: hipsparseDgemvi
  cusparseDgemvi_bufferSize: hipsparseDgemvi_bufferSize
  cusparseDgpsvInterleavedBatch: hipsparseDgpsvInterleavedBatch
  cusparseDgpsvInterleavedBatch_bufferSizeExt: hipsparseDgpsvInterleavedBatch_bufferSizeExt
  cusparseDgthr: hipsparseDgthr
  cusparseDgthrz: hipsparseDgthrz
  cusparseDgtsv: {to: hipifySparseDgtsv, support: sparse_scratch.h}
  cusparseDgtsv2: hipsparseDgtsv2
  cusparseDgtsv2StridedBatch: hipsparseDgtsv2StridedBatch
  cusparseDgtsv2StridedBatch_bufferSizeExt: hipsparseDgtsv2StridedBatch_bufferSizeExt
  cusparseDgtsv2_bufferSizeExt: hipsparseDgtsv2_bufferSizeExt
  cusparseDgtsv2_nopivot: hipsparseDgtsv2_nopivot
  cusparseDgtsv2_nopivot_bufferSizeExt: hipsparseDgtsv2_nopivot_bufferSizeExt
  cusparseDgtsvInterleavedBatch: hipsparseDgtsvInterleavedBatch
  cusparseDgtsvInterleavedBatch_bufferSizeExt: hipsparseDgtsvInterleavedBatch_bufferSizeExt
  cusparseDgtsvStridedBatch: {to: hipifySparseDgtsvStridedBatch, support: sparse_scratch.h}
  cusparseDgtsv_nopivot: {to: hipifySparseDgtsv_nopivot, support: sparse_scratch.h}
  cusparseDhyb2csr: hipsparseDhyb2csr
  cusparseDhybmv: hipsparseDhybmv
  cusparseDnMatGet: hipsparseDnMatGet
  cusparseDnMatGetStridedBatch: hipsparseDnMatGetStridedBatch
  cusparseDnMatGetValues: hipsparseDnMatGetValues
  cusparseDnMatSetStridedBatch: hipsparseDnMatSetStridedBatch
  cusparseDnMatSetValues: hipsparseDnMatSetValues
  cusparseDnVecGet: hipsparseDnVecGet
  cusparseDnVecGetValues: hipsparseDnVecGetValues
  cusparseDnVecSetValues: hipsparseDnVecSetValues
  cusparseDnnz: hipsparseDnnz
  cusparseDnnz_compress: hipsparseDnnz_compress
  cusparseDpruneCsr2csr: hipsparseDpruneCsr2csr
  cusparseDpruneCsr2csrByPercentage: hipsparseDpruneCsr2csrByPercentage
  cusparseDpruneCsr2csrByPercentage_bufferSizeExt: hipsparseDpruneCsr2csrByPercentage_bufferSizeExt
  cusparseDpruneCsr2csrNnz: hipsparseDpruneCsr2csrNnz
  cusparseDpruneCsr2csrNnzByPercentage: hipsparseDpruneCsr2csrNnzByPercentage
  cusparseDpruneCsr2csr_bufferSizeExt: hipsparseDpruneCsr2csr_bufferSizeExt
  cusparseDpruneDense2csr: hipsparseDpruneDense2csr
  cusparseDpruneDense2csrByPercentage: hipsparseDpruneDense2csrByPercentage
  cusparseDpruneDense2csrByPercentage_bufferSizeExt: hipsparseDpruneDense2csrByPercentage_bufferSizeExt
  cusparseDpruneDense2csrNnz: hipsparseDpruneDense2csrNnz
  cusparseDpruneDense2csrNnzByPercentage: hipsparseDpruneDense2csrNnzByPercentage
  cusparseDpruneDense2csr_bufferSizeExt: hipsparseDpruneDense2csr_bufferSizeExt
  cusparseDroti: hipsparseDroti
  cusparseDsctr: hipsparseDsctr
  cusparseGather: hipsparseGather
  cusparseGetErrorName: hipsparseGetErrorName
  cusparseGetErrorString: hipsparseGetErrorString
  cusparseGetMatDiagType: hipsparseGetMatDiagType
  cusparseGetMatFillMode: hipsparseGetMatFillMode
  cusparseGetMatIndexBase: hipsparseGetMatIndexBase
  cusparseGetMatType: hipsparseGetMatType
  cusparseGetPointerMode: hipsparseGetPointerMode
  cusparseGetProperty: {to: hipifySparseGetProperty, support: sparse_library.h}
  cusparseGetStream: hipsparseGetStream
  cusparseGetVersion: {to: hipifySparseGetVersion, support: sparse_library.h}
  cusparseLoggerForceDisable: {to: hipifySparseNoLogger, support: sparse_library.h}
  cusparseLoggerOpenFile:
    calls: {1: "hipifySparseNoLogger()"}
    support: sparse_library.h
    warning: "hipSPARSE has no logger interface, so this call does nothing"
    instead: "Set ROCSPARSE_LAYER=1 in the environment"
  cusparseLoggerSetCallback:
    calls: {1: "hipifySparseNoLogger()"}
    support: sparse_library.h
    warning: "hipSPARSE has no logger interface, so this call does nothing"
    instead: "Set ROCSPARSE_LAYER=1 in the environment"
  cusparseLoggerSetFile:
    calls: {1: "hipifySparseNoLogger()"}
    support: sparse_library.h
    warning: "hipSPARSE has no logger interface, so this call does nothing"
    instead: "Set ROCSPARSE_LAYER=1 in the environment"
  cusparseLoggerSetLevel:
    calls: {1: "hipifySparseNoLogger()"}
    support: sparse_library.h
    warning: "hipSPARSE has no logger interface, so this call does nothing"
    instead: "Set ROCSPARSE_LAYER=1 in the environment"
  cusparseLoggerSetMask:
    calls: {1: "hipifySparseNoLogger()"}
    support: sparse_library.h
    warning: "hipSPARSE has no logger interface, so this call does nothing"
    instead: "Set ROCSPARSE_LAYER=1 in the environment"
  cusparseRot: hipsparseRot
  cusparseSDDMM: {to: hipifySparseSDDMM, support: sparse_sddmm.h}
  cusparseSDDMM_bufferSize: {to: hipifySparseSDDMM_bufferSize, support: sparse_any_format.h}
  cusparseSDDMM_preprocess: {to: hipifySparseSDDMM_preprocess, support: sparse_any_format.h}
  cusparseSaxpyi: hipsparseSaxpyi
  cusparseSbsr2csr: hipsparseSbsr2csr
  cusparseSbsric02: hipsparseSbsric02
  cusparseSbsric02_analysis: hipsparseSbsric02_analysis
  cusparseSbsric02_bufferSize: hipsparseSbsric02_bufferSize
  cusparseSbsric02_bufferSizeExt: {to: hipifySparseSbsric02_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseSbsrilu02: hipsparseSbsrilu02
  cusparseSbsrilu02_analysis: hipsparseSbsrilu02_analysis
  cusparseSbsrilu02_bufferSize: hipsparseSbsrilu02_bufferSize
  cusparseSbsrilu02_bufferSizeExt: {to: hipifySparseSbsrilu02_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseSbsrilu02_numericBoost: hipsparseSbsrilu02_numericBoost
  cusparseSbsrmm: hipsparseSbsrmm
  cusparseSbsrmv: {to: hipifySparseSbsrmv, support: sparse_spmv.h}
  cusparseSbsrsm2_analysis: hipsparseSbsrsm2_analysis
  cusparseSbsrsm2_bufferSize: hipsparseSbsrsm2_bufferSize
  cusparseSbsrsm2_bufferSizeExt: {to: hipifySparseSbsrsm2_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseSbsrsm2_solve: hipsparseSbsrsm2_solve
  cusparseSbsrsv2_analysis: hipsparseSbsrsv2_analysis
  cusparseSbsrsv2_bufferSize: hipsparseSbsrsv2_bufferSize
  cusparseSbsrsv2_bufferSizeExt: hipsparseSbsrsv2_bufferSizeExt
  cusparseSbsrsv2_solve: hipsparseSbsrsv2_solve
  cusparseSbsrxmv:
    to: hipsparseSbsrxmv
    warning: "for blocks of 5 or 8, hipSPARSE reads y even when beta is 0"
    instead: "Make sure that y holds finite numbers"
  cusparseScatter: hipsparseScatter
  cusparseScsc2dense: hipsparseScsc2dense
  cusparseScsr2bsr: hipsparseScsr2bsr
  cusparseScsr2csc: hipsparseScsr2csc
  cusparseScsr2csr_compress: hipsparseScsr2csr_compress
  cusparseScsr2csru: hipsparseScsr2csru
  cusparseScsr2dense: hipsparseScsr2dense
  cusparseScsr2gebsr: hipsparseScsr2gebsr
  cusparseScsr2gebsr_bufferSize: {to: hipifySparseScsr2gebsr_bufferSize, support: sparse_buffer_sizes.h}
  cusparseScsr2gebsr_bufferSizeExt: hipsparseScsr2gebsr_bufferSize
  cusparseScsr2hyb: hipsparseScsr2hyb
  cusparseScsrcolor: hipsparseScsrcolor
  cusparseScsrgeam: hipsparseScsrgeam
  cusparseScsrgeam2: hipsparseScsrgeam2
  cusparseScsrgeam2_bufferSizeExt: hipsparseScsrgeam2_bufferSizeExt
  cusparseScsrgemm: hipsparseScsrgemm
  cusparseScsrgemm2: hipsparseScsrgemm2
  cusparseScsrgemm2_bufferSizeExt: hipsparseScsrgemm2_bufferSizeExt
  cusparseScsric02: hipsparseScsric02
  cusparseScsric02_analysis: hipsparseScsric02_analysis
  cusparseScsric02_bufferSize: hipsparseScsric02_bufferSize
  cusparseScsric02_bufferSizeExt: hipsparseScsric02_bufferSizeExt
  cusparseScsrilu02: hipsparseScsrilu02
  cusparseScsrilu02_analysis: hipsparseScsrilu02_analysis
  cusparseScsrilu02_bufferSize: hipsparseScsrilu02_bufferSize
  cusparseScsrilu02_bufferSizeExt: hipsparseScsrilu02_bufferSizeExt
  cusparseScsrilu02_numericBoost: hipsparseScsrilu02_numericBoost
  cusparseScsrmm: hipsparseScsrmm
  cusparseScsrmm2: hipsparseScsrmm2
  cusparseScsrmv: hipsparseScsrmv
  cusparseScsrmv_mp: hipsparseScsrmv
  cusparseScsrsm2_analysis: hipsparseScsrsm2_analysis
  cusparseScsrsm2_bufferSizeExt: hipsparseScsrsm2_bufferSizeExt
  cusparseScsrsm2_solve: hipsparseScsrsm2_solve
  cusparseScsrsv2_analysis: hipsparseScsrsv2_analysis
  cusparseScsrsv2_bufferSize: hipsparseScsrsv2_bufferSize
  cusparseScsrsv2_bufferSizeExt: hipsparseScsrsv2_bufferSizeExt
  cusparseScsrsv2_solve: hipsparseScsrsv2_solve
  cusparseScsru2csr: hipsparseScsru2csr
  cusparseScsru2csr_bufferSizeExt: hipsparseScsru2csr_bufferSizeExt
  cusparseSdense2csc: hipsparseSdense2csc
  cusparseSdense2csr: hipsparseSdense2csr
  cusparseSdoti: hipsparseSdoti
  cusparseSetMatDiagType: hipsparseSetMatDiagType
  cusparseSetMatFillMode: hipsparseSetMatFillMode
  cusparseSetMatIndexBase: hipsparseSetMatIndexBase
  cusparseSetMatType: hipsparseSetMatType
  cusparseSetPointerMode: hipsparseSetPointerMode
  cusparseSetStream: hipsparseSetStream
  cusparseSgebsr2csr: hipsparseSgebsr2csr
  cusparseSgebsr2gebsc: hipsparseSgebsr2gebsc
  cusparseSgebsr2gebsc_bufferSize: {to: hipifySparseSgebsr2gebsc_bufferSize, support: sparse_buffer_sizes.h}
  cusparseSgebsr2gebsc_bufferSizeExt: hipsparseSgebsr2gebsc_bufferSize
  cusparseSgebsr2gebsr: hipsparseSgebsr2gebsr
  cusparseSgebsr2gebsr_bufferSize: hipsparseSgebsr2gebsr_bufferSize
  cusparseSgebsr2gebsr_bufferSizeExt: {to: hipifySparseSgebsr2gebsr_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseSgemmi: hipsparseSgemmi
  cusparseSgemvi: hipsparseSgemvi
  cusparseSgemvi_bufferSize: hipsparseSgemvi_bufferSize
  cusparseSgpsvInterleavedBatch: hipsparseSgpsvInterleavedBatch
  cusparseSgpsvInterleavedBatch_bufferSizeExt: hipsparseSgpsvInterleavedBatch_bufferSizeExt
  cusparseSgthr: hipsparseSgthr
  cusparseSgthrz: hipsparseSgthrz
  cusparseSgtsv: {to: hipifySparseSgtsv, support: sparse_scratch.h}
  cusparseSgtsv2: hipsparseSgtsv2
  cusparseSgtsv2StridedBatch: hipsparseSgtsv2StridedBatch
  cusparseSgtsv2StridedBatch_bufferSizeExt: hipsparseSgtsv2StridedBatch_bufferSizeExt
  cusparseSgtsv2_bufferSizeExt: hipsparseSgtsv2_bufferSizeExt
  cusparseSgtsv2_nopivot: hipsparseSgtsv2_nopivot
  cusparseSgtsv2_nopivot_bufferSizeExt: hipsparseSgtsv2_nopivot_bufferSizeExt
  cusparseSgtsvInterleavedBatch: hipsparseSgtsvInterleavedBatch
  cusparseSgtsvInterleavedBatch_bufferSizeExt: hipsparseSgtsvInterleavedBatch_bufferSizeExt
  cusparseSgtsvStridedBatch: {to: hipifySparseSgtsvStridedBatch, support: sparse_scratch.h}
  cusparseSgtsv_nopivot: {to: hipifySparseSgtsv_nopivot, support: sparse_scratch.h}
  cusparseShyb2csr: hipsparseShyb2csr
  cusparseShybmv: hipsparseShybmv
  cusparseSnnz: hipsparseSnnz
  cusparseSnnz_compress: hipsparseSnnz_compress
  cusparseSpGEMM_compute: {to: hipifySparseSpGEMM_compute, support: sparse_spgemm.h}
  cusparseSpGEMM_copy: hipsparseSpGEMM_copy
  cusparseSpGEMM_createDescr: hipsparseSpGEMM_createDescr
  cusparseSpGEMM_destroyDescr: hipsparseSpGEMM_destroyDescr
  cusparseSpGEMM_estimateMemory: {to: hipifySparseSpGEMM_estimateMemory, support: sparse_spgemm.h}
  cusparseSpGEMM_getNumProducts: {to: hipifySparseSpGEMM_getNumProducts, support: sparse_spgemm.h}
  cusparseSpGEMM_workEstimation: {to: hipifySparseSpGEMM_workEstimation, support: sparse_spgemm.h}
  cusparseSpGEMMreuse_compute: hipsparseSpGEMMreuse_compute
  cusparseSpGEMMreuse_copy: hipsparseSpGEMMreuse_copy
  cusparseSpGEMMreuse_nnz: hipsparseSpGEMMreuse_nnz
  cusparseSpGEMMreuse_workEstimation: hipsparseSpGEMMreuse_workEstimation
  cusparseSpMM: {to: hipifySparseSpMM, support: sparse_any_format.h}
  cusparseSpMM_bufferSize: {to: hipifySparseSpMM_bufferSize, support: sparse_any_format.h}
  cusparseSpMM_preprocess: {to: hipifySparseSpMM_preprocess, support: sparse_any_format.h}
  cusparseSpMV: {to: hipifySparseSpMV, support: sparse_spmv.h}
  cusparseSpMV_bufferSize: {to: hipifySparseSpMV_bufferSize, support: sparse_spmv.h}
  cusparseSpMV_preprocess: {to: hipifySparseSpMV_preprocess, support: sparse_spmv.h}
  cusparseSpMatGetAttribute: hipsparseSpMatGetAttribute
  cusparseSpMatGetFormat: {to: hipifySparseSpMatGetFormat, support: sparse_any_format.h}
  cusparseSpMatGetIndexBase: hipsparseSpMatGetIndexBase
  cusparseSpMatGetSize: hipsparseSpMatGetSize
  cusparseSpMatGetStridedBatch: hipsparseSpMatGetStridedBatch
  cusparseSpMatGetValues: hipsparseSpMatGetValues
  cusparseSpMatSetAttribute: hipsparseSpMatSetAttribute
  cusparseSpMatSetStridedBatch: hipsparseSpMatSetStridedBatch
  cusparseSpMatSetValues: hipsparseSpMatSetValues
  cusparseSpSM_analysis: {to: hipifySparseSpSM_analysis, support: sparse_solve.h}
  cusparseSpSM_bufferSize: hipsparseSpSM_bufferSize
  cusparseSpSM_createDescr: hipsparseSpSM_createDescr
  cusparseSpSM_destroyDescr: {to: hipifySparseSpSM_destroyDescr, support: sparse_solve.h}
  cusparseSpSM_solve: {to: hipifySparseSpSM_solve, support: sparse_solve.h}
  cusparseSpSM_updateMatrix: {to: hipifySparseSpSM_updateMatrix, support: sparse_solve.h}
  cusparseSpSV_analysis: {to: hipifySparseSpSV_analysis, support: sparse_solve.h}
  cusparseSpSV_bufferSize: {to: hipifySparseSpSV_bufferSize, support: sparse_solve.h}
  cusparseSpSV_createDescr: hipsparseSpSV_createDescr
  cusparseSpSV_destroyDescr: {to: hipifySparseSpSV_destroyDescr, support: sparse_solve.h}
  cusparseSpSV_solve: {to: hipifySparseSpSV_solve, support: sparse_solve.h}
  cusparseSpSV_updateMatrix: {to: hipifySparseSpSV_updateMatrix, support: sparse_solve.h}
  cusparseSpVV: {to: hipifySparseSpVV, support: sparse_spvv.h}
  cusparseSpVV_bufferSize:
    to: hipsparseSpVV_bufferSize
    calls: {7: "hipsparseSpVV_bufferSize($1, $2, $3, $4, (void *)$5, $6*)"}
  cusparseSpVecGet: hipsparseSpVecGet
  cusparseSpVecGetIndexBase: hipsparseSpVecGetIndexBase
  cusparseSpVecGetValues: hipsparseSpVecGetValues
  cusparseSpVecSetValues: hipsparseSpVecSetValues
  cusparseSparseToDense: {to: hipifySparseSparseToDense, support: sparse_any_format.h}
  cusparseSparseToDense_bufferSize: {to: hipifySparseSparseToDense_bufferSize, support: sparse_any_format.h}
  cusparseSpruneCsr2csr: hipsparseSpruneCsr2csr
  cusparseSpruneCsr2csrByPercentage: hipsparseSpruneCsr2csrByPercentage
  cusparseSpruneCsr2csrByPercentage_bufferSizeExt: hipsparseSpruneCsr2csrByPercentage_bufferSizeExt
  cusparseSpruneCsr2csrNnz: hipsparseSpruneCsr2csrNnz
  cusparseSpruneCsr2csrNnzByPercentage: hipsparseSpruneCsr2csrNnzByPercentage
  cusparseSpruneCsr2csr_bufferSizeExt: hipsparseSpruneCsr2csr_bufferSizeExt
  cusparseSpruneDense2csr: hipsparseSpruneDense2csr
  cusparseSpruneDense2csrByPercentage: hipsparseSpruneDense2csrByPercentage
  cusparseSpruneDense2csrByPercentage_bufferSizeExt: hipsparseSpruneDense2csrByPercentage_bufferSizeExt
  cusparseSpruneDense2csrNnz: hipsparseSpruneDense2csrNnz
  cusparseSpruneDense2csrNnzByPercentage: hipsparseSpruneDense2csrNnzByPercentage
  cusparseSpruneDense2csr_bufferSizeExt: hipsparseSpruneDense2csr_bufferSizeExt
  cusparseSroti: hipsparseSroti
  cusparseSsctr: hipsparseSsctr
  cusparseXbsric02_zeroPivot: hipsparseXbsric02_zeroPivot
  cusparseXbsrilu02_zeroPivot: hipsparseXbsrilu02_zeroPivot
  cusparseXbsrsm2_zeroPivot: hipsparseXbsrsm2_zeroPivot
  cusparseXbsrsv2_zeroPivot: hipsparseXbsrsv2_zeroPivot
  cusparseXcoo2csr: hipsparseXcoo2csr
  cusparseXcoosortByColumn: hipsparseXcoosortByColumn
  cusparseXcoosortByRow: hipsparseXcoosortByRow
  cusparseXcoosort_bufferSizeExt: hipsparseXcoosort_bufferSizeExt
  cusparseXcscsort: hipsparseXcscsort
  cusparseXcscsort_bufferSizeExt: hipsparseXcscsort_bufferSizeExt
  cusparseXcsr2bsrNnz: hipsparseXcsr2bsrNnz
  cusparseXcsr2coo: hipsparseXcsr2coo
  cusparseXcsr2gebsrNnz: hipsparseXcsr2gebsrNnz
  cusparseXcsrgeam2Nnz: hipsparseXcsrgeam2Nnz
  cusparseXcsrgeamNnz: hipsparseXcsrgeamNnz
  cusparseXcsrgemm2Nnz: hipsparseXcsrgemm2Nnz
  cusparseXcsrgemmNnz: hipsparseXcsrgemmNnz
  cusparseXcsric02_zeroPivot: hipsparseXcsric02_zeroPivot
  cusparseXcsrilu02_zeroPivot: hipsparseXcsrilu02_zeroPivot
  cusparseXcsrsm2_zeroPivot: hipsparseXcsrsm2_zeroPivot
  cusparseXcsrsort: hipsparseXcsrsort
  cusparseXcsrsort_bufferSizeExt: hipsparseXcsrsort_bufferSizeExt
  cusparseXcsrsv2_zeroPivot: hipsparseXcsrsv2_zeroPivot
  cusparseXgebsr2csr: {to: hipifySparseXgebsr2csr, support: sparse_scratch.h}
  cusparseXgebsr2gebsrNnz: hipsparseXgebsr2gebsrNnz
  cusparseZaxpyi: hipsparseZaxpyi
  cusparseZbsr2csr: hipsparseZbsr2csr
  cusparseZbsric02: hipsparseZbsric02
  cusparseZbsric02_analysis: hipsparseZbsric02_analysis
  cusparseZbsric02_bufferSize: hipsparseZbsric02_bufferSize
  cusparseZbsric02_bufferSizeExt: {to: hipifySparseZbsric02_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseZbsrilu02: hipsparseZbsrilu02
  cusparseZbsrilu02_analysis: hipsparseZbsrilu02_analysis
  cusparseZbsrilu02_bufferSize: hipsparseZbsrilu02_bufferSize
  cusparseZbsrilu02_bufferSizeExt: {to: hipifySparseZbsrilu02_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseZbsrilu02_numericBoost: hipsparseZbsrilu02_numericBoost
  cusparseZbsrmm: hipsparseZbsrmm
  cusparseZbsrmv: hipsparseZbsrmv
  cusparseZbsrsm2_analysis: hipsparseZbsrsm2_analysis
  cusparseZbsrsm2_bufferSize: hipsparseZbsrsm2_bufferSize
  cusparseZbsrsm2_bufferSizeExt: {to: hipifySparseZbsrsm2_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseZbsrsm2_solve: hipsparseZbsrsm2_solve
  cusparseZbsrsv2_analysis: hipsparseZbsrsv2_analysis
  cusparseZbsrsv2_bufferSize: hipsparseZbsrsv2_bufferSize
  cusparseZbsrsv2_bufferSizeExt: hipsparseZbsrsv2_bufferSizeExt
  cusparseZbsrsv2_solve: hipsparseZbsrsv2_solve
  cusparseZbsrxmv: hipsparseZbsrxmv
  cusparseZcsc2dense: hipsparseZcsc2dense
  cusparseZcsr2bsr: hipsparseZcsr2bsr
  cusparseZcsr2csc: hipsparseZcsr2csc
  cusparseZcsr2csr_compress: hipsparseZcsr2csr_compress
  cusparseZcsr2csru: hipsparseZcsr2csru
  cusparseZcsr2dense: hipsparseZcsr2dense
  cusparseZcsr2gebsr: hipsparseZcsr2gebsr
  cusparseZcsr2gebsr_bufferSize: {to: hipifySparseZcsr2gebsr_bufferSize, support: sparse_buffer_sizes.h}
  cusparseZcsr2gebsr_bufferSizeExt: hipsparseZcsr2gebsr_bufferSize
  cusparseZcsr2hyb: hipsparseZcsr2hyb
  cusparseZcsrcolor: hipsparseZcsrcolor
  cusparseZcsrgeam: hipsparseZcsrgeam
  cusparseZcsrgeam2: hipsparseZcsrgeam2
  cusparseZcsrgeam2_bufferSizeExt: hipsparseZcsrgeam2_bufferSizeExt
  cusparseZcsrgemm: hipsparseZcsrgemm
  cusparseZcsrgemm2: hipsparseZcsrgemm2
  cusparseZcsrgemm2_bufferSizeExt: hipsparseZcsrgemm2_bufferSizeExt
  cusparseZcsric02: hipsparseZcsric02
  cusparseZcsric02_analysis: hipsparseZcsric02_analysis
  cusparseZcsric02_bufferSize: hipsparseZcsric02_bufferSize
  cusparseZcsric02_bufferSizeExt: hipsparseZcsric02_bufferSizeExt
  cusparseZcsrilu02: hipsparseZcsrilu02
  cusparseZcsrilu02_analysis: hipsparseZcsrilu02_analysis
  cusparseZcsrilu02_bufferSize: hipsparseZcsrilu02_bufferSize
  cusparseZcsrilu02_bufferSizeExt: hipsparseZcsrilu02_bufferSizeExt
  cusparseZcsrilu02_numericBoost: hipsparseZcsrilu02_numericBoost
  cusparseZcsrmm: hipsparseZcsrmm
  cusparseZcsrmm2: hipsparseZcsrmm2
  cusparseZcsrmv: hipsparseZcsrmv
  cusparseZcsrmv_mp: hipsparseZcsrmv
  cusparseZcsrsm2_analysis: hipsparseZcsrsm2_analysis
  cusparseZcsrsm2_bufferSizeExt: hipsparseZcsrsm2_bufferSizeExt
  cusparseZcsrsm2_solve: hipsparseZcsrsm2_solve
  cusparseZcsrsv2_analysis: hipsparseZcsrsv2_analysis
  cusparseZcsrsv2_bufferSize: hipsparseZcsrsv2_bufferSize
  cusparseZcsrsv2_bufferSizeExt: hipsparseZcsrsv2_bufferSizeExt
  cusparseZcsrsv2_solve: hipsparseZcsrsv2_solve
  cusparseZcsru2csr: hipsparseZcsru2csr
  cusparseZcsru2csr_bufferSizeExt: hipsparseZcsru2csr_bufferSizeExt
  cusparseZdense2csc: hipsparseZdense2csc
  cusparseZdense2csr: hipsparseZdense2csr
  cusparseZdotci: hipsparseZdotci
  cusparseZdoti: hipsparseZdoti
  cusparseZgebsr2csr: hipsparseZgebsr2csr
  cusparseZgebsr2gebsc: hipsparseZgebsr2gebsc
  cusparseZgebsr2gebsc_bufferSize: {to: hipifySparseZgebsr2gebsc_bufferSize, support: sparse_buffer_sizes.h}
  cusparseZgebsr2gebsc_bufferSizeExt: hipsparseZgebsr2gebsc_bufferSize
  cusparseZgebsr2gebsr: hipsparseZgebsr2gebsr
  cusparseZgebsr2gebsr_bufferSize: hipsparseZgebsr2gebsr_bufferSize
  cusparseZgebsr2gebsr_bufferSizeExt: {to: hipifySparseZgebsr2gebsr_bufferSizeExt, support: sparse_buffer_sizes.h}
  cusparseZgemmi: hipsparseZgemmi
  cusparseZgemvi: hipsparseZgemvi
  cusparseZgemvi_bufferSize: hipsparseZgemvi_bufferSize
  cusparseZgpsvInterleavedBatch: hipsparseZgpsvInterleavedBatch
  cusparseZgpsvInterleavedBatch_bufferSizeExt: hipsparseZgpsvInterleavedBatch_bufferSizeExt
  cusparseZgthr: hipsparseZgthr
  cusparseZgthrz: hipsparseZgthrz
  cusparseZgtsv: {to: hipifySparseZgtsv, support: sparse_scratch.h}
  cusparseZgtsv2: hipsparseZgtsv2
  cusparseZgtsv2StridedBatch: hipsparseZgtsv2StridedBatch
  cusparseZgtsv2StridedBatch_bufferSizeExt: hipsparseZgtsv2StridedBatch_bufferSizeExt
  cusparseZgtsv2_bufferSizeExt: hipsparseZgtsv2_bufferSizeExt
  cusparseZgtsv2_nopivot: hipsparseZgtsv2_nopivot
  cusparseZgtsv2_nopivot_bufferSizeExt: hipsparseZgtsv2_nopivot_bufferSizeExt
  cusparseZgtsvInterleavedBatch: hipsparseZgtsvInterleavedBatch
  cusparseZgtsvInterleavedBatch_bufferSizeExt: hipsparseZgtsvInterleavedBatch_bufferSizeExt
  cusparseZgtsvStridedBatch: {to: hipifySparseZgtsvStridedBatch, support: sparse_scratch.h}
  cusparseZgtsv_nopivot: {to: hipifySparseZgtsv_nopivot, support: sparse_scratch.h}
  cusparseZhyb2csr: hipsparseZhyb2csr
  cusparseZhybmv: hipsparseZhybmv
  cusparseZnnz: hipsparseZnnz
  cusparseZnnz_compress: hipsparseZnnz_compress
  cusparseZsctr: hipsparseZsctr

constants:
  CUSPARSEAPI: ""
  CUSPARSE_ACTION_NUMERIC: HIPSPARSE_ACTION_NUMERIC
  CUSPARSE_ACTION_SYMBOLIC: HIPSPARSE_ACTION_SYMBOLIC
  CUSPARSE_COOMM_ALG1: HIPSPARSE_COOMM_ALG1
  CUSPARSE_COOMM_ALG2: HIPSPARSE_COOMM_ALG2
  CUSPARSE_COOMM_ALG3: HIPSPARSE_COOMM_ALG3
  CUSPARSE_COOMV_ALG: HIPSPARSE_COOMV_ALG
  CUSPARSE_CSR2CSC_ALG1: HIPSPARSE_CSR2CSC_ALG1
  CUSPARSE_CSR2CSC_ALG2: HIPSPARSE_CSR2CSC_ALG2
  CUSPARSE_CSR2CSC_ALG_DEFAULT: HIPSPARSE_CSR2CSC_ALG_DEFAULT
  CUSPARSE_CSRMM_ALG1: HIPSPARSE_CSRMM_ALG1
  CUSPARSE_CSRMV_ALG1: HIPSPARSE_CSRMV_ALG1
  CUSPARSE_CSRMV_ALG2: HIPSPARSE_CSRMV_ALG2
  CUSPARSE_DENSETOSPARSE_ALG_DEFAULT: HIPSPARSE_DENSETOSPARSE_ALG_DEFAULT
  CUSPARSE_DIAG_TYPE_NON_UNIT: HIPSPARSE_DIAG_TYPE_NON_UNIT
  CUSPARSE_DIAG_TYPE_UNIT: HIPSPARSE_DIAG_TYPE_UNIT
  CUSPARSE_DIRECTION_COLUMN: HIPSPARSE_DIRECTION_COLUMN
  CUSPARSE_DIRECTION_ROW: HIPSPARSE_DIRECTION_ROW
  CUSPARSE_FILL_MODE_LOWER: HIPSPARSE_FILL_MODE_LOWER
  CUSPARSE_FILL_MODE_UPPER: HIPSPARSE_FILL_MODE_UPPER
  CUSPARSE_FORMAT_BLOCKED_ELL: HIPSPARSE_FORMAT_BLOCKED_ELL
  CUSPARSE_FORMAT_BSR: {to: HIPIFY_SPARSE_FORMAT_BSR, support: sparse_blocks.h}
  CUSPARSE_FORMAT_COO: HIPSPARSE_FORMAT_COO
  CUSPARSE_FORMAT_COO_AOS: HIPSPARSE_FORMAT_COO_AOS
  CUSPARSE_FORMAT_CSC: HIPSPARSE_FORMAT_CSC
  CUSPARSE_FORMAT_CSR: HIPSPARSE_FORMAT_CSR
  CUSPARSE_FORMAT_SLICED_ELLPACK: {to: HIPIFY_SPARSE_FORMAT_SLICED_ELLPACK, support: sparse_blocks.h}
  CUSPARSE_HYB_PARTITION_AUTO: HIPSPARSE_HYB_PARTITION_AUTO
  CUSPARSE_HYB_PARTITION_MAX: HIPSPARSE_HYB_PARTITION_MAX
  CUSPARSE_HYB_PARTITION_USER: HIPSPARSE_HYB_PARTITION_USER
  CUSPARSE_INDEX_16U: HIPSPARSE_INDEX_16U
  CUSPARSE_INDEX_32I: HIPSPARSE_INDEX_32I
  CUSPARSE_INDEX_64I: HIPSPARSE_INDEX_64I
  CUSPARSE_INDEX_BASE_ONE: HIPSPARSE_INDEX_BASE_ONE
  CUSPARSE_INDEX_BASE_ZERO: HIPSPARSE_INDEX_BASE_ZERO
  CUSPARSE_MATRIX_TYPE_GENERAL: HIPSPARSE_MATRIX_TYPE_GENERAL
  CUSPARSE_MATRIX_TYPE_HERMITIAN: HIPSPARSE_MATRIX_TYPE_HERMITIAN
  CUSPARSE_MATRIX_TYPE_SYMMETRIC: HIPSPARSE_MATRIX_TYPE_SYMMETRIC
  CUSPARSE_MATRIX_TYPE_TRIANGULAR: HIPSPARSE_MATRIX_TYPE_TRIANGULAR
  CUSPARSE_MM_ALG_DEFAULT: HIPSPARSE_MM_ALG_DEFAULT
  CUSPARSE_MV_ALG_DEFAULT: HIPSPARSE_MV_ALG_DEFAULT
  CUSPARSE_OPERATION_CONJUGATE_TRANSPOSE: HIPSPARSE_OPERATION_CONJUGATE_TRANSPOSE
  CUSPARSE_OPERATION_NON_TRANSPOSE: HIPSPARSE_OPERATION_NON_TRANSPOSE
  CUSPARSE_OPERATION_TRANSPOSE: HIPSPARSE_OPERATION_TRANSPOSE
  CUSPARSE_ORDER_COL: HIPSPARSE_ORDER_COL
  CUSPARSE_ORDER_ROW: HIPSPARSE_ORDER_ROW
  CUSPARSE_POINTER_MODE_DEVICE: HIPSPARSE_POINTER_MODE_DEVICE
  CUSPARSE_POINTER_MODE_HOST: HIPSPARSE_POINTER_MODE_HOST
  CUSPARSE_SDDMM_ALG_DEFAULT: HIPSPARSE_SDDMM_ALG_DEFAULT
  CUSPARSE_SOLVE_POLICY_NO_LEVEL: HIPSPARSE_SOLVE_POLICY_NO_LEVEL
  CUSPARSE_SOLVE_POLICY_USE_LEVEL: HIPSPARSE_SOLVE_POLICY_USE_LEVEL
  CUSPARSE_SPARSETODENSE_ALG_DEFAULT: HIPSPARSE_SPARSETODENSE_ALG_DEFAULT
  CUSPARSE_SPGEMM_ALG1: HIPSPARSE_SPGEMM_ALG1
  CUSPARSE_SPGEMM_ALG2:
    to: HIPSPARSE_SPGEMM_ALG2
    warning: "hipSPARSE has one SpGEMM algorithm, so this choice does not limit its memory"
    instead: "Check that the buffers which it asks for fit, or use CUSPARSE_SPGEMM_DEFAULT"
  CUSPARSE_SPGEMM_ALG3:
    to: HIPSPARSE_SPGEMM_ALG3
    warning: "hipSPARSE has one SpGEMM algorithm, so this choice does not limit its memory"
    instead: "Check that the buffers which it asks for fit, or use CUSPARSE_SPGEMM_DEFAULT"
  CUSPARSE_SPGEMM_CSR_ALG_DETERMINITIC:
    to: HIPSPARSE_SPGEMM_CSR_ALG_DETERMINISTIC
    warning: >-
      hipSPARSE has one SpGEMM algorithm, which sums with atomics, so the last bits may vary between
      runs
    instead: "Compare results with a tolerance"
  CUSPARSE_SPGEMM_CSR_ALG_NONDETERMINITIC: HIPSPARSE_SPGEMM_CSR_ALG_NONDETERMINISTIC
  CUSPARSE_SPGEMM_DEFAULT: HIPSPARSE_SPGEMM_DEFAULT
  CUSPARSE_SPMAT_DIAG_TYPE: HIPSPARSE_SPMAT_DIAG_TYPE
  CUSPARSE_SPMAT_FILL_MODE: HIPSPARSE_SPMAT_FILL_MODE
  CUSPARSE_SPMM_ALG_DEFAULT: HIPSPARSE_SPMM_ALG_DEFAULT
  CUSPARSE_SPMM_BLOCKED_ELL_ALG1: HIPSPARSE_SPMM_BLOCKED_ELL_ALG1
  CUSPARSE_SPMM_BSR_ALG1: {to: HIPIFY_SPARSE_SPMM_BSR_ALG1, support: sparse_blocks.h}
  CUSPARSE_SPMM_COO_ALG1: HIPSPARSE_SPMM_COO_ALG1
  CUSPARSE_SPMM_COO_ALG2: HIPSPARSE_SPMM_COO_ALG2
  CUSPARSE_SPMM_COO_ALG3: HIPSPARSE_SPMM_COO_ALG3
  CUSPARSE_SPMM_COO_ALG4: HIPSPARSE_SPMM_COO_ALG4
  CUSPARSE_SPMM_CSR_ALG1: HIPSPARSE_SPMM_CSR_ALG1
  CUSPARSE_SPMM_CSR_ALG2: HIPSPARSE_SPMM_CSR_ALG2
  CUSPARSE_SPMM_CSR_ALG3: HIPSPARSE_SPMM_CSR_ALG3
  CUSPARSE_SPMV_ALG_DEFAULT: HIPSPARSE_SPMV_ALG_DEFAULT
  CUSPARSE_SPMV_BSR_ALG1: {to: HIPIFY_SPARSE_SPMV_BSR_ALG1, support: sparse_blocks.h}
  CUSPARSE_SPMV_COO_ALG1: HIPSPARSE_SPMV_COO_ALG1
  CUSPARSE_SPMV_COO_ALG2: HIPSPARSE_SPMV_COO_ALG2
  CUSPARSE_SPMV_CSR_ALG1: HIPSPARSE_SPMV_CSR_ALG1
  CUSPARSE_SPMV_CSR_ALG2: HIPSPARSE_SPMV_CSR_ALG2
  CUSPARSE_SPMV_SELL_ALG1: {to: HIPIFY_SPARSE_SPMV_SELL_ALG1, support: sparse_blocks.h}
  CUSPARSE_SPSM_ALG_DEFAULT: HIPSPARSE_SPSM_ALG_DEFAULT
  CUSPARSE_SPSM_UPDATE_GENERAL: {to: HIPIFY_SPARSE_SPSM_UPDATE_GENERAL, support: sparse_solve.h}
  CUSPARSE_SPSV_ALG_DEFAULT: HIPSPARSE_SPSV_ALG_DEFAULT
  CUSPARSE_SPSV_UPDATE_GENERAL: {to: HIPIFY_SPARSE_SPSV_UPDATE_GENERAL, support: sparse_solve.h}
  CUSPARSE_STATUS_ALLOC_FAILED: HIPSPARSE_STATUS_ALLOC_FAILED
  CUSPARSE_STATUS_ARCH_MISMATCH: HIPSPARSE_STATUS_ARCH_MISMATCH
  CUSPARSE_STATUS_EXECUTION_FAILED: HIPSPARSE_STATUS_EXECUTION_FAILED
  CUSPARSE_STATUS_INSUFFICIENT_RESOURCES: HIPSPARSE_STATUS_INSUFFICIENT_RESOURCES
  CUSPARSE_STATUS_INTERNAL_ERROR: HIPSPARSE_STATUS_INTERNAL_ERROR
  CUSPARSE_STATUS_INVALID_VALUE: HIPSPARSE_STATUS_INVALID_VALUE
  CUSPARSE_STATUS_MAPPING_ERROR: HIPSPARSE_STATUS_MAPPING_ERROR
  CUSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED: HIPSPARSE_STATUS_MATRIX_TYPE_NOT_SUPPORTED
  CUSPARSE_STATUS_NOT_INITIALIZED: HIPSPARSE_STATUS_NOT_INITIALIZED
  CUSPARSE_STATUS_NOT_SUPPORTED: HIPSPARSE_STATUS_NOT_SUPPORTED
  CUSPARSE_STATUS_SUCCESS: HIPSPARSE_STATUS_SUCCESS
  CUSPARSE_STATUS_ZERO_PIVOT: HIPSPARSE_STATUS_ZERO_PIVOT

unsupported:
  - reason: hipSPARSE cannot link operators of your own into a product
    instead: >-
      Write the product as a kernel, or apply the operator after cusparseSpMV or cusparseSpMM
    names: [
      CUSPARSE_SPMM_OP_ALG_DEFAULT, CUSPARSE_SPMVOP_ALG_DEFAULT, cusparseSpMMOp,
      cusparseSpMMOpAlg_t, cusparseSpMMOpPlan, cusparseSpMMOpPlan_t, cusparseSpMMOp_createPlan,
      cusparseSpMMOp_destroyPlan, cusparseSpMVOp, cusparseSpMVOpAlg_t, cusparseSpMVOpDescr_t,
      cusparseSpMVOpPlan_t, cusparseSpMVOp_bufferSize, cusparseSpMVOp_createDescr,
      cusparseSpMVOp_createPlan, cusparseSpMVOp_destroyDescr, cusparseSpMVOp_destroyPlan,
      cusparseSpMVOp_setGlobalUserData,
    ]
  - reason: hipSPARSE cannot update only the diagonal of an analysed matrix
    instead: Pass all the values with the GENERAL update kind
    names: [CUSPARSE_SPSM_UPDATE_DIAGONAL, CUSPARSE_SPSV_UPDATE_DIAGONAL]
  - reason: hipSPARSE has one colouring algorithm
    instead: Remove the choice
    names: [
      CUSPARSE_COLOR_ALG0, CUSPARSE_COLOR_ALG1, cusparseColorAlg_t, cusparseGetColorAlgs,
      cusparseSetColorAlgs,
    ]
  - reason: hipSPARSE prunes only float and double matrices
    instead: Convert the values to float and use the S form of the call
    names: [
      cusparseHpruneCsr2csr, cusparseHpruneCsr2csrByPercentage,
      cusparseHpruneCsr2csrByPercentage_bufferSizeExt, cusparseHpruneCsr2csrNnz,
      cusparseHpruneCsr2csrNnzByPercentage, cusparseHpruneCsr2csr_bufferSizeExt,
      cusparseHpruneDense2csr, cusparseHpruneDense2csrByPercentage,
      cusparseHpruneDense2csrByPercentage_bufferSizeExt, cusparseHpruneDense2csrNnz,
      cusparseHpruneDense2csrNnzByPercentage, cusparseHpruneDense2csr_bufferSizeExt,
    ]
  - reason: hipSPARSE has no CsrmvEx
    instead: Use cusparseSpMV
    names: [
      CUSPARSE_ALG0, CUSPARSE_ALG1, CUSPARSE_ALG_MERGE_PATH, CUSPARSE_ALG_NAIVE, cusparseAlgMode_t,
      cusparseCsrmvEx, cusparseCsrmvEx_bufferSize,
    ]
  - reason: >-
      hipSPARSE lacks the first triangular solvers and factorisations, which cuSPARSE 11 removed
    instead: Use cusparseSpSV, cusparseSpSM, cusparse<t>csrilu02 or cusparse<t>csric02
    names: [
      cusparseCcsric0, cusparseCcsrilu0, cusparseCcsrsm_analysis, cusparseCcsrsm_solve,
      cusparseCcsrsv_analysis, cusparseCcsrsv_solve, cusparseCreateSolveAnalysisInfo,
      cusparseCsrilu0Ex, cusparseCsrsv_analysisEx, cusparseCsrsv_solveEx, cusparseDcsric0,
      cusparseDcsrilu0, cusparseDcsrsm_analysis, cusparseDcsrsm_solve, cusparseDcsrsv_analysis,
      cusparseDcsrsv_solve, cusparseDestroySolveAnalysisInfo, cusparseGetLevelInfo, cusparseScsric0,
      cusparseScsrilu0, cusparseScsrsm_analysis, cusparseScsrsm_solve, cusparseScsrsv_analysis,
      cusparseScsrsv_solve, cusparseSolveAnalysisInfo, cusparseSolveAnalysisInfo_t, cusparseZcsric0,
      cusparseZcsrilu0, cusparseZcsrsm_analysis, cusparseZcsrsm_solve, cusparseZcsrsv_analysis,
      cusparseZcsrsv_solve,
    ]
  - reason: hipSPARSE converts HYB matrices only to and from CSR, and cannot solve with them
    instead: Go through CSR
    names: [
      cusparseCcsc2hyb, cusparseCdense2hyb, cusparseChyb2csc, cusparseChyb2dense,
      cusparseChybsv_analysis, cusparseChybsv_solve, cusparseDcsc2hyb, cusparseDdense2hyb,
      cusparseDhyb2csc, cusparseDhyb2dense, cusparseDhybsv_analysis, cusparseDhybsv_solve,
      cusparseScsc2hyb, cusparseSdense2hyb, cusparseShyb2csc, cusparseShyb2dense,
      cusparseShybsv_analysis, cusparseShybsv_solve, cusparseZcsc2hyb, cusparseZdense2hyb,
      cusparseZhyb2csc, cusparseZhyb2dense, cusparseZhybsv_analysis, cusparseZhybsv_solve,
    ]
  - reason: hipSPARSE lacks this early form of batching
    instead: Use cusparseCooSetStridedBatch or cusparseCsrSetStridedBatch
    names: [cusparseSpMatGetNumBatches, cusparseSpMatSetNumBatches]
  - reason: hipSPARSE has only the second form of this call
    instead: Use cusparseCsr2cscEx2, which takes the column offsets before the row indices
    names: [cusparseCsr2cscEx]
  - reason: hipSPARSE does not name the structure behind this handle or descriptor
    instead: Use the handle type itself, or std::remove_pointer_t of it
    names: [cusparseColorInfo, cusparseHybMat, cusparseSpMatDescr]
  - reason: no hipSPARSE call takes this choice, and cuSPARSE has removed it
    instead: Remove it, or use the default algorithm
    names: [
      CUSPARSE_SIDE_LEFT, CUSPARSE_SIDE_RIGHT, CUSPARSE_SPMMA_ALG1, CUSPARSE_SPMMA_ALG2,
      CUSPARSE_SPMMA_ALG3, CUSPARSE_SPMMA_ALG4, CUSPARSE_SPMMA_PREPROCESS, cusparseSideMode_t,
    ]
