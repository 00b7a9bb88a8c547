# cuSOLVER 12.0: dense, sparse and refactorisation.
version: 1
library: cusolver
title: cuSOLVER to hipSOLVER
link: [hipsolver]
before: host_halves.h

headers:
  cusolverDn.h: {support: solver.h}
  cusolverRf.h: {support: solver.h}
  cusolver_common.h: {support: solver.h}
  cusolverSp.h: {support: solver_sparse.h}
  cusolverSp_LOWLEVEL_PREVIEW.h: {support: solver_sparse.h}

guards:
  CUSOLVER_COMMON_H_: HIPSOLVER_H
  CUSOLVERDN_H_: HIPSOLVER_H
  CUSOLVERSP_H_: HIPSOLVER_H
  CUSOLVERRF_H_: HIPSOLVER_H

versions:
  CUSOLVER_VERSION: 12003
  CUSOLVER_VER_MAJOR: 12
  CUSOLVER_VER_MINOR: 0
  CUSOLVER_VER_PATCH: 3
  CUSOLVER_VER_BUILD: 29

types:
  cusolverAlgMode_t: hipsolverAlgMode_t
  cusolverDeterministicMode_t: hipsolverDeterministicMode_t
  cusolverDnContext: void
  cusolverDnFunction_t: hipsolverDnFunction_t
  cusolverDnHandle_t: {to: hipsolverHandle_t, underlying: "void *"}
  cusolverDnIRSInfos: {to: hipifySolverDnIRSInfos, support: solver_refinement_settings.h}
  cusolverDnIRSInfos_t: {to: hipifySolverDnIRSInfos_t, support: solver_refinement_settings.h}
  cusolverDnIRSParams: {to: hipifySolverDnIRSParams, support: solver_refinement_settings.h}
  cusolverDnIRSParams_t: {to: hipifySolverDnIRSParams_t, support: solver_refinement_settings.h}
  cusolverDnParams_t: {to: hipsolverDnParams_t, underlying: "void *"}
  cusolverEigMode_t: hipsolverEigMode_t
  cusolverEigRange_t: hipsolverEigRange_t
  cusolverEigType_t: hipsolverEigType_t
  cusolverIRSRefinement_t: {to: hipifySolverIRSRefinement_t, support: solver_precisions.h}
  cusolverPrecType_t: {to: hipifySolverPrecType_t, support: solver_precisions.h}
  cusolverRfFactorization_t: hipsolverRfFactorization_t
  cusolverRfHandle_t: {to: hipsolverRfHandle_t, underlying: "void *"}
  cusolverRfMatrixFormat_t: hipsolverRfMatrixFormat_t
  cusolverRfNumericBoostReport_t: hipsolverRfNumericBoostReport_t
  cusolverRfResetValuesFastMode_t: hipsolverRfResetValuesFastMode_t
  cusolverRfTriangularSolve_t: hipsolverRfTriangularSolve_t
  cusolverRfUnitDiagonal_t: hipsolverRfUnitDiagonal_t
  cusolverSpContext: void
  cusolverSpHandle_t: {to: hipsolverSpHandle_t, underlying: "void *"}
  cusolverStatus_t: hipsolverStatus_t
  cusolver_int_t: int
  gesvdjInfo_t: {to: hipsolverGesvdjInfo_t, underlying: "void *"}
  syevjInfo_t: {to: hipsolverSyevjInfo_t, underlying: "void *"}

functions:
  cusolverDnCCgels: {to: hipifySolverDnCgels, support: solver_refinement.h}
  cusolverDnCCgels_bufferSize: {to: hipifySolverDnCgels_bufferSize, support: solver_refinement.h}
  cusolverDnCCgesv: {to: hipifySolverDnCgesv, support: solver_refinement.h}
  cusolverDnCCgesv_bufferSize: {to: hipifySolverDnCgesv_bufferSize, support: solver_refinement.h}
  cusolverDnCEgels: {to: hipifySolverDnCgels, support: solver_refinement.h}
  cusolverDnCEgels_bufferSize: {to: hipifySolverDnCgels_bufferSize, support: solver_refinement.h}
  cusolverDnCEgesv: {to: hipifySolverDnCgesv, support: solver_refinement.h}
  cusolverDnCEgesv_bufferSize: {to: hipifySolverDnCgesv_bufferSize, support: solver_refinement.h}
  cusolverDnCKgels: {to: hipifySolverDnCgels, support: solver_refinement.h}
  cusolverDnCKgels_bufferSize: {to: hipifySolverDnCgels_bufferSize, support: solver_refinement.h}
  cusolverDnCKgesv: {to: hipifySolverDnCgesv, support: solver_refinement.h}
  cusolverDnCKgesv_bufferSize: {to: hipifySolverDnCgesv_bufferSize, support: solver_refinement.h}
  cusolverDnCYgels: {to: hipifySolverDnCgels, support: solver_refinement.h}
  cusolverDnCYgels_bufferSize: {to: hipifySolverDnCgels_bufferSize, support: solver_refinement.h}
  cusolverDnCYgesv: {to: hipifySolverDnCgesv, support: solver_refinement.h}
  cusolverDnCYgesv_bufferSize: {to: hipifySolverDnCgesv_bufferSize, support: solver_refinement.h}
  cusolverDnCgebrd: hipsolverDnCgebrd
  cusolverDnCgebrd_bufferSize: hipsolverDnCgebrd_bufferSize
  cusolverDnCgeqrf: hipsolverDnCgeqrf
  cusolverDnCgeqrf_bufferSize: hipsolverDnCgeqrf_bufferSize
  cusolverDnCgesvd: hipsolverDnCgesvd
  cusolverDnCgesvd_bufferSize: hipsolverDnCgesvd_bufferSize
  cusolverDnCgesvdaStridedBatched:
    to: hipsolverDnCgesvdaStridedBatched
    warning: "hipSOLVER does not compute the residual norms"
    instead: "Do not read h_R_nrmF"
  cusolverDnCgesvdaStridedBatched_bufferSize: hipsolverDnCgesvdaStridedBatched_bufferSize
  cusolverDnCgesvdj: hipsolverDnCgesvdj
  cusolverDnCgesvdjBatched: hipsolverDnCgesvdjBatched
  cusolverDnCgesvdjBatched_bufferSize: hipsolverDnCgesvdjBatched_bufferSize
  cusolverDnCgesvdj_bufferSize: hipsolverDnCgesvdj_bufferSize
  cusolverDnCgetrf: hipsolverDnCgetrf
  cusolverDnCgetrf_bufferSize: hipsolverDnCgetrf_bufferSize
  cusolverDnCgetrs: {to: hipifySolverDnCgetrs, support: solver_solve.h}
  cusolverDnCheevd: hipsolverDnCheevd
  cusolverDnCheevd_bufferSize: hipsolverDnCheevd_bufferSize
  cusolverDnCheevdx:
    to: hipsolverDnCheevdx
    warning: hipSOLVER sets only the eigenvalues in the range, and cuSOLVER also sets the rest of W
    instead: Read only as many as the call found
  cusolverDnCheevdx_bufferSize: hipsolverDnCheevdx_bufferSize
  cusolverDnCheevj: hipsolverDnCheevj
  cusolverDnCheevjBatched: hipsolverDnCheevjBatched
  cusolverDnCheevjBatched_bufferSize: hipsolverDnCheevjBatched_bufferSize
  cusolverDnCheevj_bufferSize: hipsolverDnCheevj_bufferSize
  cusolverDnChegvd: hipsolverDnChegvd
  cusolverDnChegvd_bufferSize: hipsolverDnChegvd_bufferSize
  cusolverDnChegvdx:
    to: hipsolverDnChegvdx
    warning: hipSOLVER sets only the eigenvalues in the range, and cuSOLVER also sets the rest of W
    instead: Read only as many as the call found
  cusolverDnChegvdx_bufferSize: hipsolverDnChegvdx_bufferSize
  cusolverDnChegvj: hipsolverDnChegvj
  cusolverDnChegvj_bufferSize: hipsolverDnChegvj_bufferSize
  cusolverDnChetrd: hipsolverDnChetrd
  cusolverDnChetrd_bufferSize: hipsolverDnChetrd_bufferSize
  cusolverDnClaswp: {to: hipifySolverDnClaswp, support: solver_triangles.h}
  cusolverDnClauum: {to: hipifySolverDnClauum, support: solver_triangles.h}
  cusolverDnClauum_bufferSize: {to: hipifySolverDnClauum_bufferSize, support: solver_triangles.h}
  cusolverDnCpotrf: hipsolverDnCpotrf
  cusolverDnCpotrfBatched: hipsolverDnCpotrfBatched
  cusolverDnCpotrf_bufferSize: hipsolverDnCpotrf_bufferSize
  cusolverDnCpotri: hipsolverDnCpotri
  cusolverDnCpotri_bufferSize: hipsolverDnCpotri_bufferSize
  cusolverDnCpotrs: hipsolverDnCpotrs
  cusolverDnCpotrsBatched: {to: hipifySolverDnCpotrsBatched, support: solver_solve.h}
  cusolverDnCreate: hipsolverDnCreate
  cusolverDnCreateGesvdjInfo: hipsolverDnCreateGesvdjInfo
  cusolverDnCreateParams: hipsolverDnCreateParams
  cusolverDnCreateSyevjInfo: hipsolverDnCreateSyevjInfo
  cusolverDnCsytrf: hipsolverDnCsytrf
  cusolverDnCsytrf_bufferSize: hipsolverDnCsytrf_bufferSize
  cusolverDnCungbr: hipsolverDnCungbr
  cusolverDnCungbr_bufferSize: hipsolverDnCungbr_bufferSize
  cusolverDnCungqr: hipsolverDnCungqr
  cusolverDnCungqr_bufferSize: hipsolverDnCungqr_bufferSize
  cusolverDnCungtr: hipsolverDnCungtr
  cusolverDnCungtr_bufferSize: hipsolverDnCungtr_bufferSize
  cusolverDnCunmqr: hipsolverDnCunmqr
  cusolverDnCunmqr_bufferSize: hipsolverDnCunmqr_bufferSize
  cusolverDnCunmtr: hipsolverDnCunmtr
  cusolverDnCunmtr_bufferSize: hipsolverDnCunmtr_bufferSize
  cusolverDnDBgels: {to: hipifySolverDnDgels, support: solver_refinement.h}
  cusolverDnDBgels_bufferSize: {to: hipifySolverDnDgels_bufferSize, support: solver_refinement.h}
  cusolverDnDBgesv: {to: hipifySolverDnDgesv, support: solver_refinement.h}
  cusolverDnDBgesv_bufferSize: {to: hipifySolverDnDgesv_bufferSize, support: solver_refinement.h}
  cusolverDnDDgels: {to: hipifySolverDnDgels, support: solver_refinement.h}
  cusolverDnDDgels_bufferSize: {to: hipifySolverDnDgels_bufferSize, support: solver_refinement.h}
  cusolverDnDDgesv: {to: hipifySolverDnDgesv, support: solver_refinement.h}
  cusolverDnDDgesv_bufferSize: {to: hipifySolverDnDgesv_bufferSize, support: solver_refinement.h}
  cusolverDnDHgels: {to: hipifySolverDnDgels, support: solver_refinement.h}
  cusolverDnDHgels_bufferSize: {to: hipifySolverDnDgels_bufferSize, support: solver_refinement.h}
  cusolverDnDHgesv: {to: hipifySolverDnDgesv, support: solver_refinement.h}
  cusolverDnDHgesv_bufferSize: {to: hipifySolverDnDgesv_bufferSize, support: solver_refinement.h}
  cusolverDnDSgels: {to: hipifySolverDnDgels, support: solver_refinement.h}
  cusolverDnDSgels_bufferSize: {to: hipifySolverDnDgels_bufferSize, support: solver_refinement.h}
  cusolverDnDSgesv: {to: hipifySolverDnDgesv, support: solver_refinement.h}
  cusolverDnDSgesv_bufferSize: {to: hipifySolverDnDgesv_bufferSize, support: solver_refinement.h}
  cusolverDnDXgels: {to: hipifySolverDnDgels, support: solver_refinement.h}
  cusolverDnDXgels_bufferSize: {to: hipifySolverDnDgels_bufferSize, support: solver_refinement.h}
  cusolverDnDXgesv: {to: hipifySolverDnDgesv, support: solver_refinement.h}
  cusolverDnDXgesv_bufferSize: {to: hipifySolverDnDgesv_bufferSize, support: solver_refinement.h}
  cusolverDnDestroy: hipsolverDnDestroy
  cusolverDnDestroyGesvdjInfo: hipsolverDnDestroyGesvdjInfo
  cusolverDnDestroyParams: hipsolverDnDestroyParams
  cusolverDnDestroySyevjInfo: hipsolverDnDestroySyevjInfo
  cusolverDnDgebrd: hipsolverDnDgebrd
  cusolverDnDgebrd_bufferSize: hipsolverDnDgebrd_bufferSize
  cusolverDnDgeqrf: hipsolverDnDgeqrf
  cusolverDnDgeqrf_bufferSize: hipsolverDnDgeqrf_bufferSize
  cusolverDnDgesvd: hipsolverDnDgesvd
  cusolverDnDgesvd_bufferSize: hipsolverDnDgesvd_bufferSize
  cusolverDnDgesvdaStridedBatched:
    to: hipsolverDnDgesvdaStridedBatched
    warning: "hipSOLVER does not compute the residual norms"
    instead: "Do not read h_R_nrmF"
  cusolverDnDgesvdaStridedBatched_bufferSize: hipsolverDnDgesvdaStridedBatched_bufferSize
  cusolverDnDgesvdj: hipsolverDnDgesvdj
  cusolverDnDgesvdjBatched: hipsolverDnDgesvdjBatched
  cusolverDnDgesvdjBatched_bufferSize: hipsolverDnDgesvdjBatched_bufferSize
  cusolverDnDgesvdj_bufferSize: hipsolverDnDgesvdj_bufferSize
  cusolverDnDgetrf: hipsolverDnDgetrf
  cusolverDnDgetrf_bufferSize: hipsolverDnDgetrf_bufferSize
  cusolverDnDgetrs: {to: hipifySolverDnDgetrs, support: solver_solve.h}
  cusolverDnDlaswp: {to: hipifySolverDnDlaswp, support: solver_triangles.h}
  cusolverDnDlauum: {to: hipifySolverDnDlauum, support: solver_triangles.h}
  cusolverDnDlauum_bufferSize: {to: hipifySolverDnDlauum_bufferSize, support: solver_triangles.h}
  cusolverDnDorgbr: hipsolverDnDorgbr
  cusolverDnDorgbr_bufferSize: hipsolverDnDorgbr_bufferSize
  cusolverDnDorgqr: hipsolverDnDorgqr
  cusolverDnDorgqr_bufferSize: hipsolverDnDorgqr_bufferSize
  cusolverDnDorgtr: hipsolverDnDorgtr
  cusolverDnDorgtr_bufferSize: hipsolverDnDorgtr_bufferSize
  cusolverDnDormqr: hipsolverDnDormqr
  cusolverDnDormqr_bufferSize: hipsolverDnDormqr_bufferSize
  cusolverDnDormtr: hipsolverDnDormtr
  cusolverDnDormtr_bufferSize: hipsolverDnDormtr_bufferSize
  cusolverDnDpotrf: hipsolverDnDpotrf
  cusolverDnDpotrfBatched: hipsolverDnDpotrfBatched
  cusolverDnDpotrf_bufferSize: hipsolverDnDpotrf_bufferSize
  cusolverDnDpotri: hipsolverDnDpotri
  cusolverDnDpotri_bufferSize: hipsolverDnDpotri_bufferSize
  cusolverDnDpotrs: hipsolverDnDpotrs
  cusolverDnDpotrsBatched: {to: hipifySolverDnDpotrsBatched, support: solver_solve.h}
  cusolverDnDsyevd: hipsolverDnDsyevd
  cusolverDnDsyevd_bufferSize: hipsolverDnDsyevd_bufferSize
  cusolverDnDsyevdx:
    to: hipsolverDnDsyevdx
    warning: hipSOLVER sets only the eigenvalues in the range, and cuSOLVER also sets the rest of W
    instead: Read only as many as the call found
  cusolverDnDsyevdx_bufferSize: hipsolverDnDsyevdx_bufferSize
  cusolverDnDsyevj: hipsolverDnDsyevj
  cusolverDnDsyevjBatched: hipsolverDnDsyevjBatched
  cusolverDnDsyevjBatched_bufferSize: hipsolverDnDsyevjBatched_bufferSize
  cusolverDnDsyevj_bufferSize: hipsolverDnDsyevj_bufferSize
  cusolverDnDsygvd: hipsolverDnDsygvd
  cusolverDnDsygvd_bufferSize: hipsolverDnDsygvd_bufferSize
  cusolverDnDsygvdx:
    to: hipsolverDnDsygvdx
    warning: hipSOLVER sets only the eigenvalues in the range, and cuSOLVER also sets the rest of W
    instead: Read only as many as the call found
  cusolverDnDsygvdx_bufferSize: hipsolverDnDsygvdx_bufferSize
  cusolverDnDsygvj: hipsolverDnDsygvj
  cusolverDnDsygvj_bufferSize: hipsolverDnDsygvj_bufferSize
  cusolverDnDsytrd: hipsolverDnDsytrd
  cusolverDnDsytrd_bufferSize: hipsolverDnDsytrd_bufferSize
  cusolverDnDsytrf: hipsolverDnDsytrf
  cusolverDnDsytrf_bufferSize: hipsolverDnDsytrf_bufferSize
  cusolverDnGetDeterministicMode: hipsolverDnGetDeterministicMode
  cusolverDnGetStream: hipsolverGetStream
  cusolverDnIRSInfosCreate: {to: hipifySolverDnIRSInfosCreate, support: solver_refinement_settings.h}
  cusolverDnIRSInfosDestroy: {to: hipifySolverDnIRSDestroy, support: solver_refinement_settings.h}
  cusolverDnIRSInfosGetMaxIters: {to: hipifySolverDnIRSInfosGetMaxIters, support: solver_refinement_settings.h}
  cusolverDnIRSInfosGetNiters: {to: hipifySolverDnIRSInfosGetNiters, support: solver_refinement_settings.h}
  cusolverDnIRSInfosGetOuterNiters: {to: hipifySolverDnIRSInfosGetNiters, support: solver_refinement_settings.h}
  cusolverDnIRSParamsCreate: {to: hipifySolverDnIRSParamsCreate, support: solver_refinement_settings.h}
  cusolverDnIRSParamsDestroy: {to: hipifySolverDnIRSDestroy, support: solver_refinement_settings.h}
  cusolverDnIRSParamsDisableFallback: {to: hipifySolverDnIRSParamsIgnoreFallback, support: solver_refinement_settings.h}
  cusolverDnIRSParamsEnableFallback: {to: hipifySolverDnIRSParamsIgnoreFallback, support: solver_refinement_settings.h}
  cusolverDnIRSParamsGetMaxIters: {to: hipifySolverDnIRSParamsGetMaxIters, support: solver_refinement_settings.h}
  cusolverDnIRSParamsSetMaxIters: {to: hipifySolverDnIRSParamsSetMaxIters, support: solver_refinement_settings.h}
  cusolverDnIRSParamsSetMaxItersInner: {to: hipifySolverDnIRSParamsIgnore, support: solver_refinement_settings.h}
  cusolverDnIRSParamsSetRefinementSolver: {to: hipifySolverDnIRSParamsIgnore, support: solver_refinement_settings.h}
  cusolverDnIRSParamsSetSolverLowestPrecision: {to: hipifySolverDnIRSParamsIgnore, support: solver_refinement_settings.h}
  cusolverDnIRSParamsSetSolverMainPrecision: {to: hipifySolverDnIRSParamsSetSolverMainPrecision, support: solver_refinement_settings.h}
  cusolverDnIRSParamsSetSolverPrecisions: {to: hipifySolverDnIRSParamsSetSolverPrecisions, support: solver_refinement_settings.h}
  cusolverDnIRSParamsSetTol: {to: hipifySolverDnIRSParamsIgnore, support: solver_refinement_settings.h}
  cusolverDnIRSParamsSetTolInner: {to: hipifySolverDnIRSParamsIgnore, support: solver_refinement_settings.h}
  cusolverDnIRSXgels: {to: hipifySolverDnIRSXgels, support: solver_refinement_settings.h}
  cusolverDnIRSXgels_bufferSize: {to: hipifySolverDnIRSXgels_bufferSize, support: solver_refinement_settings.h}
  cusolverDnIRSXgesv: {to: hipifySolverDnIRSXgesv, support: solver_refinement_settings.h}
  cusolverDnIRSXgesv_bufferSize: {to: hipifySolverDnIRSXgesv_bufferSize, support: solver_refinement_settings.h}
  cusolverDnSBgels: {to: hipifySolverDnSgels, support: solver_refinement.h}
  cusolverDnSBgels_bufferSize: {to: hipifySolverDnSgels_bufferSize, support: solver_refinement.h}
  cusolverDnSBgesv: {to: hipifySolverDnSgesv, support: solver_refinement.h}
  cusolverDnSBgesv_bufferSize: {to: hipifySolverDnSgesv_bufferSize, support: solver_refinement.h}
  cusolverDnSHgels: {to: hipifySolverDnSgels, support: solver_refinement.h}
  cusolverDnSHgels_bufferSize: {to: hipifySolverDnSgels_bufferSize, support: solver_refinement.h}
  cusolverDnSHgesv: {to: hipifySolverDnSgesv, support: solver_refinement.h}
  cusolverDnSHgesv_bufferSize: {to: hipifySolverDnSgesv_bufferSize, support: solver_refinement.h}
  cusolverDnSSgels: {to: hipifySolverDnSgels, support: solver_refinement.h}
  cusolverDnSSgels_bufferSize: {to: hipifySolverDnSgels_bufferSize, support: solver_refinement.h}
  cusolverDnSSgesv: {to: hipifySolverDnSgesv, support: solver_refinement.h}
  cusolverDnSSgesv_bufferSize: {to: hipifySolverDnSgesv_bufferSize, support: solver_refinement.h}
  cusolverDnSXgels: {to: hipifySolverDnSgels, support: solver_refinement.h}
  cusolverDnSXgels_bufferSize: {to: hipifySolverDnSgels_bufferSize, support: solver_refinement.h}
  cusolverDnSXgesv: {to: hipifySolverDnSgesv, support: solver_refinement.h}
  cusolverDnSXgesv_bufferSize: {to: hipifySolverDnSgesv_bufferSize, support: solver_refinement.h}
  cusolverDnSetAdvOptions: {to: hipifySolverDnSetAdvOptions, support: solver_solve.h}
  cusolverDnSetDeterministicMode: hipsolverDnSetDeterministicMode
  cusolverDnSetStream: hipsolverSetStream
  cusolverDnSgebrd: hipsolverDnSgebrd
  cusolverDnSgebrd_bufferSize: hipsolverDnSgebrd_bufferSize
  cusolverDnSgeqrf: hipsolverDnSgeqrf
  cusolverDnSgeqrf_bufferSize: hipsolverDnSgeqrf_bufferSize
  cusolverDnSgesvd: hipsolverDnSgesvd
  cusolverDnSgesvd_bufferSize: hipsolverDnSgesvd_bufferSize
  cusolverDnSgesvdaStridedBatched:
    to: hipsolverDnSgesvdaStridedBatched
    warning: "hipSOLVER does not compute the residual norms"
    instead: "Do not read h_R_nrmF"
  cusolverDnSgesvdaStridedBatched_bufferSize: hipsolverDnSgesvdaStridedBatched_bufferSize
  cusolverDnSgesvdj: hipsolverDnSgesvdj
  cusolverDnSgesvdjBatched: hipsolverDnSgesvdjBatched
  cusolverDnSgesvdjBatched_bufferSize: hipsolverDnSgesvdjBatched_bufferSize
  cusolverDnSgesvdj_bufferSize: hipsolverDnSgesvdj_bufferSize
  cusolverDnSgetrf: hipsolverDnSgetrf
  cusolverDnSgetrf_bufferSize: hipsolverDnSgetrf_bufferSize
  cusolverDnSgetrs: {to: hipifySolverDnSgetrs, support: solver_solve.h}
  cusolverDnSlaswp: {to: hipifySolverDnSlaswp, support: solver_triangles.h}
  cusolverDnSlauum: {to: hipifySolverDnSlauum, support: solver_triangles.h}
  cusolverDnSlauum_bufferSize: {to: hipifySolverDnSlauum_bufferSize, support: solver_triangles.h}
  cusolverDnSorgbr: hipsolverDnSorgbr
  cusolverDnSorgbr_bufferSize: hipsolverDnSorgbr_bufferSize
  cusolverDnSorgqr: hipsolverDnSorgqr
  cusolverDnSorgqr_bufferSize: hipsolverDnSorgqr_bufferSize
  cusolverDnSorgtr: hipsolverDnSorgtr
  cusolverDnSorgtr_bufferSize: hipsolverDnSorgtr_bufferSize
  cusolverDnSormqr: hipsolverDnSormqr
  cusolverDnSormqr_bufferSize: hipsolverDnSormqr_bufferSize
  cusolverDnSormtr: hipsolverDnSormtr
  cusolverDnSormtr_bufferSize: hipsolverDnSormtr_bufferSize
  cusolverDnSpotrf: hipsolverDnSpotrf
  cusolverDnSpotrfBatched: hipsolverDnSpotrfBatched
  cusolverDnSpotrf_bufferSize: hipsolverDnSpotrf_bufferSize
  cusolverDnSpotri: hipsolverDnSpotri
  cusolverDnSpotri_bufferSize: hipsolverDnSpotri_bufferSize
  cusolverDnSpotrs: hipsolverDnSpotrs
  cusolverDnSpotrsBatched: {to: hipifySolverDnSpotrsBatched, support: solver_solve.h}
  cusolverDnSsyevd: hipsolverDnSsyevd
  cusolverDnSsyevd_bufferSize: hipsolverDnSsyevd_bufferSize
  cusolverDnSsyevdx:
    to: hipsolverDnSsyevdx
    warning: hipSOLVER sets only the eigenvalues in the range, and cuSOLVER also sets the rest of W
    instead: Read only as many as the call found
  cusolverDnSsyevdx_bufferSize: hipsolverDnSsyevdx_bufferSize
  cusolverDnSsyevj: hipsolverDnSsyevj
  cusolverDnSsyevjBatched: hipsolverDnSsyevjBatched
  cusolverDnSsyevjBatched_bufferSize: hipsolverDnSsyevjBatched_bufferSize
  cusolverDnSsyevj_bufferSize: hipsolverDnSsyevj_bufferSize
  cusolverDnSsygvd: hipsolverDnSsygvd
  cusolverDnSsygvd_bufferSize: hipsolverDnSsygvd_bufferSize
  cusolverDnSsygvdx:
    to: hipsolverDnSsygvdx
    warning: hipSOLVER sets only the eigenvalues in the range, and cuSOLVER also sets the rest of W
    instead: Read only as many as the call found
  cusolverDnSsygvdx_bufferSize: hipsolverDnSsygvdx_bufferSize
  cusolverDnSsygvj: hipsolverDnSsygvj
  cusolverDnSsygvj_bufferSize: hipsolverDnSsygvj_bufferSize
  cusolverDnSsytrd: hipsolverDnSsytrd
  cusolverDnSsytrd_bufferSize: hipsolverDnSsytrd_bufferSize
  cusolverDnSsytrf: hipsolverDnSsytrf
  cusolverDnSsytrf_bufferSize: hipsolverDnSsytrf_bufferSize
  cusolverDnXgeev: {to: hipsolverDnXgeev, since: "10.0"}
  cusolverDnXgeev_bufferSize: {to: hipsolverDnXgeev_bufferSize, since: "10.0"}
  cusolverDnXgeqrf: hipsolverDnXgeqrf
  cusolverDnXgeqrf_bufferSize: hipsolverDnXgeqrf_bufferSize
  cusolverDnXgesvd: {to: hipifySolverDnXgesvd, support: solver_singular_values.h}
  cusolverDnXgesvd_bufferSize: {to: hipifySolverDnXgesvd_bufferSize, support: solver_singular_values.h}
  cusolverDnXgesvdjGetResidual: hipsolverDnXgesvdjGetResidual
  cusolverDnXgesvdjGetSweeps: hipsolverDnXgesvdjGetSweeps
  cusolverDnXgesvdjSetMaxSweeps: hipsolverDnXgesvdjSetMaxSweeps
  cusolverDnXgesvdjSetSortEig: hipsolverDnXgesvdjSetSortEig
  cusolverDnXgesvdjSetTolerance: hipsolverDnXgesvdjSetTolerance
  cusolverDnXgesvdp: {to: hipifySolverDnXgesvdp, support: solver_singular_values.h}
  cusolverDnXgesvdp_bufferSize: {to: hipifySolverDnXgesvdp_bufferSize, support: solver_singular_values.h}
  cusolverDnXgesvdr: {to: hipifySolverDnXgesvdr, support: solver_singular_values.h}
  cusolverDnXgesvdr_bufferSize: {to: hipifySolverDnXgesvdr_bufferSize, support: solver_singular_values.h}
  cusolverDnXgetrf: hipsolverDnXgetrf
  cusolverDnXgetrf_bufferSize: hipsolverDnXgetrf_bufferSize
  cusolverDnXgetrs: {to: hipifySolverDnXgetrs, support: solver_solve.h}
  cusolverDnXpotrf: hipsolverDnXpotrf
  cusolverDnXpotrf_bufferSize: hipsolverDnXpotrf_bufferSize
  cusolverDnXpotrs: hipsolverDnXpotrs
  cusolverDnXsyevBatched: {to: hipifySolverDnXsyevBatched, support: solver_eigenvalues.h}
  cusolverDnXsyevBatched_bufferSize: {to: hipifySolverDnXsyevBatched_bufferSize, support: solver_eigenvalues.h}
  cusolverDnXsyevd: {to: hipifySolverDnXsyevd, support: solver_eigenvalues.h}
  cusolverDnXsyevd_bufferSize: {to: hipifySolverDnXsyevd_bufferSize, support: solver_eigenvalues.h}
  cusolverDnXsyevdx:
    to: hipifySolverDnXsyevdx
    support: solver_eigenvalues.h
    warning: hipSOLVER sets only the eigenvalues in the range, and cuSOLVER also sets the rest of W
    instead: Read only as many as the call found
  cusolverDnXsyevdx_bufferSize: {to: hipifySolverDnXsyevdx_bufferSize, support: solver_eigenvalues.h}
  cusolverDnXsyevjGetResidual: hipsolverDnXsyevjGetResidual
  cusolverDnXsyevjGetSweeps: hipsolverDnXsyevjGetSweeps
  cusolverDnXsyevjSetMaxSweeps: hipsolverDnXsyevjSetMaxSweeps
  cusolverDnXsyevjSetSortEig: hipsolverDnXsyevjSetSortEig
  cusolverDnXsyevjSetTolerance: hipsolverDnXsyevjSetTolerance
  cusolverDnXsytrs: {to: hipsolverDnXsytrs, since: "10.0"}
  cusolverDnXsytrs_bufferSize: {to: hipsolverDnXsytrs_bufferSize, since: "10.0"}
  cusolverDnXtrtri: {to: hipifySolverDnXtrtri, support: solver_triangles.h}
  cusolverDnXtrtri_bufferSize: {to: hipifySolverDnXtrtri_bufferSize, support: solver_triangles.h}
  cusolverDnZCgels: {to: hipifySolverDnZgels, support: solver_refinement.h}
  cusolverDnZCgels_bufferSize: {to: hipifySolverDnZgels_bufferSize, support: solver_refinement.h}
  cusolverDnZCgesv: {to: hipifySolverDnZgesv, support: solver_refinement.h}
  cusolverDnZCgesv_bufferSize: {to: hipifySolverDnZgesv_bufferSize, support: solver_refinement.h}
  cusolverDnZEgels: {to: hipifySolverDnZgels, support: solver_refinement.h}
  cusolverDnZEgels_bufferSize: {to: hipifySolverDnZgels_bufferSize, support: solver_refinement.h}
  cusolverDnZEgesv: {to: hipifySolverDnZgesv, support: solver_refinement.h}
  cusolverDnZEgesv_bufferSize: {to: hipifySolverDnZgesv_bufferSize, support: solver_refinement.h}
  cusolverDnZKgels: {to: hipifySolverDnZgels, support: solver_refinement.h}
  cusolverDnZKgels_bufferSize: {to: hipifySolverDnZgels_bufferSize, support: solver_refinement.h}
  cusolverDnZKgesv: {to: hipifySolverDnZgesv, support: solver_refinement.h}
  cusolverDnZKgesv_bufferSize: {to: hipifySolverDnZgesv_bufferSize, support: solver_refinement.h}
  cusolverDnZYgels: {to: hipifySolverDnZgels, support: solver_refinement.h}
  cusolverDnZYgels_bufferSize: {to: hipifySolverDnZgels_bufferSize, support: solver_refinement.h}
  cusolverDnZYgesv: {to: hipifySolverDnZgesv, support: solver_refinement.h}
  cusolverDnZYgesv_bufferSize: {to: hipifySolverDnZgesv_bufferSize, support: solver_refinement.h}
  cusolverDnZZgels: {to: hipifySolverDnZgels, support: solver_refinement.h}
  cusolverDnZZgels_bufferSize: {to: hipifySolverDnZgels_bufferSize, support: solver_refinement.h}
  cusolverDnZZgesv: {to: hipifySolverDnZgesv, support: solver_refinement.h}
  cusolverDnZZgesv_bufferSize: {to: hipifySolverDnZgesv_bufferSize, support: solver_refinement.h}
  cusolverDnZgebrd: hipsolverDnZgebrd
  cusolverDnZgebrd_bufferSize: hipsolverDnZgebrd_bufferSize
  cusolverDnZgeqrf: hipsolverDnZgeqrf
  cusolverDnZgeqrf_bufferSize: hipsolverDnZgeqrf_bufferSize
  cusolverDnZgesvd: hipsolverDnZgesvd
  cusolverDnZgesvd_bufferSize: hipsolverDnZgesvd_bufferSize
  cusolverDnZgesvdaStridedBatched:
    to: hipsolverDnZgesvdaStridedBatched
    warning: "hipSOLVER does not compute the residual norms"
    instead: "Do not read h_R_nrmF"
  cusolverDnZgesvdaStridedBatched_bufferSize: hipsolverDnZgesvdaStridedBatched_bufferSize
  cusolverDnZgesvdj: hipsolverDnZgesvdj
  cusolverDnZgesvdjBatched: hipsolverDnZgesvdjBatched
  cusolverDnZgesvdjBatched_bufferSize: hipsolverDnZgesvdjBatched_bufferSize
  cusolverDnZgesvdj_bufferSize: hipsolverDnZgesvdj_bufferSize
  cusolverDnZgetrf: hipsolverDnZgetrf
  cusolverDnZgetrf_bufferSize: hipsolverDnZgetrf_bufferSize
  cusolverDnZgetrs: {to: hipifySolverDnZgetrs, support: solver_solve.h}
  cusolverDnZheevd: hipsolverDnZheevd
  cusolverDnZheevd_bufferSize: hipsolverDnZheevd_bufferSize
  cusolverDnZheevdx:
    to: hipsolverDnZheevdx
    warning: hipSOLVER sets only the eigenvalues in the range, and cuSOLVER also sets the rest of W
    instead: Read only as many as the call found
  cusolverDnZheevdx_bufferSize: hipsolverDnZheevdx_bufferSize
  cusolverDnZheevj: hipsolverDnZheevj
  cusolverDnZheevjBatched: hipsolverDnZheevjBatched
  cusolverDnZheevjBatched_bufferSize: hipsolverDnZheevjBatched_bufferSize
  cusolverDnZheevj_bufferSize: hipsolverDnZheevj_bufferSize
  cusolverDnZhegvd: hipsolverDnZhegvd
  cusolverDnZhegvd_bufferSize: hipsolverDnZhegvd_bufferSize
  cusolverDnZhegvdx:
    to: hipsolverDnZhegvdx
    warning: hipSOLVER sets only the eigenvalues in the range, and cuSOLVER also sets the rest of W
    instead: Read only as many as the call found
  cusolverDnZhegvdx_bufferSize: hipsolverDnZhegvdx_bufferSize
  cusolverDnZhegvj: hipsolverDnZhegvj
  cusolverDnZhegvj_bufferSize: hipsolverDnZhegvj_bufferSize
  cusolverDnZhetrd: hipsolverDnZhetrd
  cusolverDnZhetrd_bufferSize: hipsolverDnZhetrd_bufferSize
  cusolverDnZlaswp: {to: hipifySolverDnZlaswp, support: solver_triangles.h}
  cusolverDnZlauum: {to: hipifySolverDnZlauum, support: solver_triangles.h}
  cusolverDnZlauum_bufferSize: {to: hipifySolverDnZlauum_bufferSize, support: solver_triangles.h}
  cusolverDnZpotrf: hipsolverDnZpotrf
  cusolverDnZpotrfBatched: hipsolverDnZpotrfBatched
  cusolverDnZpotrf_bufferSize: hipsolverDnZpotrf_bufferSize
  cusolverDnZpotri: hipsolverDnZpotri
  cusolverDnZpotri_bufferSize: hipsolverDnZpotri_bufferSize
  cusolverDnZpotrs: hipsolverDnZpotrs
  cusolverDnZpotrsBatched: {to: hipifySolverDnZpotrsBatched, support: solver_solve.h}
  cusolverDnZsytrf: hipsolverDnZsytrf
  cusolverDnZsytrf_bufferSize: hipsolverDnZsytrf_bufferSize
  cusolverDnZungbr: hipsolverDnZungbr
  cusolverDnZungbr_bufferSize: hipsolverDnZungbr_bufferSize
  cusolverDnZungqr: hipsolverDnZungqr
  cusolverDnZungqr_bufferSize: hipsolverDnZungqr_bufferSize
  cusolverDnZungtr: hipsolverDnZungtr
  cusolverDnZungtr_bufferSize: hipsolverDnZungtr_bufferSize
  cusolverDnZunmqr: hipsolverDnZunmqr
  cusolverDnZunmqr_bufferSize: hipsolverDnZunmqr_bufferSize
  cusolverDnZunmtr: hipsolverDnZunmtr
  cusolverDnZunmtr_bufferSize: hipsolverDnZunmtr_bufferSize
  cusolverGetProperty: {to: hipifySolverGetProperty, support: solver_library.h}
  cusolverGetVersion: {to: hipifySolverGetVersion, support: solver_library.h}
  cusolverRfAccessBundledFactorsDevice: hipsolverRfAccessBundledFactorsDevice
  cusolverRfAnalyze: hipsolverRfAnalyze
  cusolverRfBatchAnalyze:
    to: hipsolverRfBatchAnalyze
    warning: >-
      hipSOLVER declares batched refactorisation, but on AMD GPUs returns "not supported"
    instead: "Refactor each matrix with a handle of its own"
  cusolverRfBatchRefactor:
    to: hipsolverRfBatchRefactor
    warning: >-
      hipSOLVER declares batched refactorisation, but on AMD GPUs returns "not supported"
    instead: "Refactor each matrix with a handle of its own"
  cusolverRfBatchResetValues:
    to: hipsolverRfBatchResetValues
    warning: >-
      hipSOLVER declares batched refactorisation, but on AMD GPUs returns "not supported"
    instead: "Refactor each matrix with a handle of its own"
  cusolverRfBatchSetupHost:
    to: hipsolverRfBatchSetupHost
    warning: >-
      hipSOLVER declares batched refactorisation, but on AMD GPUs returns "not supported"
    instead: "Refactor each matrix with a handle of its own"
  cusolverRfBatchSolve:
    to: hipsolverRfBatchSolve
    warning: >-
      hipSOLVER declares batched refactorisation, but on AMD GPUs returns "not supported"
    instead: "Refactor each matrix with a handle of its own"
  cusolverRfBatchZeroPivot:
    to: hipsolverRfBatchZeroPivot
    warning: >-
      hipSOLVER declares batched refactorisation, but on AMD GPUs returns "not supported"
    instead: "Refactor each matrix with a handle of its own"
  cusolverRfCreate: hipsolverRfCreate
  cusolverRfDestroy: hipsolverRfDestroy
  cusolverRfExtractBundledFactorsHost: hipsolverRfExtractBundledFactorsHost
  cusolverRfExtractSplitFactorsHost: hipsolverRfExtractSplitFactorsHost
  cusolverRfGetMatrixFormat: hipsolverRfGetMatrixFormat
  cusolverRfGetNumericBoostReport: hipsolverRfGetNumericBoostReport
  cusolverRfGetNumericProperties: hipsolverRfGetNumericProperties
  cusolverRfGetResetValuesFastMode: hipsolverRfGetResetValuesFastMode
  cusolverRfRefactor: hipsolverRfRefactor
  cusolverRfResetValues: hipsolverRfResetValues
  cusolverRfSetAlgs:
    to: hipsolverRfSetAlgs
    warning: "hipSOLVER declares this setting, but on AMD GPUs returns \"not supported\""
    instead: "Remove the call and keep to the default"
  cusolverRfSetMatrixFormat:
    to: hipsolverRfSetMatrixFormat
    warning: "hipSOLVER declares this setting, but on AMD GPUs returns \"not supported\""
    instead: "Remove the call and keep to the default"
  cusolverRfSetNumericProperties:
    to: hipsolverRfSetNumericProperties
    warning: "hipSOLVER declares this setting, but on AMD GPUs returns \"not supported\""
    instead: "Remove the call and keep to the default"
  cusolverRfSetResetValuesFastMode:
    to: hipsolverRfSetResetValuesFastMode
    warning: "hipSOLVER declares this setting, but on AMD GPUs returns \"not supported\""
    instead: "Remove the call and keep to the default"
  cusolverRfSetupDevice: hipsolverRfSetupDevice
  cusolverRfSetupHost: hipsolverRfSetupHost
  cusolverRfSolve: hipsolverRfSolve
  cusolverSpCcsrlsvqr: {to: hipsolverSpCcsrlsvqr, since: "7.0"}
  cusolverSpCreate: hipsolverSpCreate
  cusolverSpDcsrlsvchol: hipsolverSpDcsrlsvchol
  cusolverSpDcsrlsvcholHost: hipsolverSpDcsrlsvcholHost
  cusolverSpDcsrlsvqr:
    to: hipsolverSpDcsrlsvqr
    warning: "hipSOLVER makes the matrix dense, and ignores the tolerance and the reordering"
    instead: "Check that the dense matrix fits in device memory"
  cusolverSpDestroy: hipsolverSpDestroy
  cusolverSpScsrlsvchol: hipsolverSpScsrlsvchol
  cusolverSpScsrlsvcholHost: hipsolverSpScsrlsvcholHost
  cusolverSpScsrlsvqr:
    to: hipsolverSpScsrlsvqr
    warning: "hipSOLVER makes the matrix dense, and ignores the tolerance and the reordering"
    instead: "Check that the dense matrix fits in device memory"
  cusolverSpSetStream: hipsolverSpSetStream
  cusolverSpZcsrlsvqr: {to: hipsolverSpZcsrlsvqr, since: "7.0"}

constants:
  CUSOLVERAPI: ""
  CUSOLVERDN_GETRF: HIPSOLVERDN_GETRF
  CUSOLVERRF_FACTORIZATION_ALG0: HIPSOLVERRF_FACTORIZATION_ALG0
  CUSOLVERRF_FACTORIZATION_ALG1: HIPSOLVERRF_FACTORIZATION_ALG1
  CUSOLVERRF_FACTORIZATION_ALG2: HIPSOLVERRF_FACTORIZATION_ALG2
  CUSOLVERRF_MATRIX_FORMAT_CSC: HIPSOLVERRF_MATRIX_FORMAT_CSC
  CUSOLVERRF_MATRIX_FORMAT_CSR: HIPSOLVERRF_MATRIX_FORMAT_CSR
  CUSOLVERRF_NUMERIC_BOOST_NOT_USED: HIPSOLVERRF_NUMERIC_BOOST_NOT_USED
  CUSOLVERRF_NUMERIC_BOOST_USED: HIPSOLVERRF_NUMERIC_BOOST_USED
  CUSOLVERRF_RESET_VALUES_FAST_MODE_OFF: HIPSOLVERRF_RESET_VALUES_FAST_MODE_OFF
  CUSOLVERRF_RESET_VALUES_FAST_MODE_ON: HIPSOLVERRF_RESET_VALUES_FAST_MODE_ON
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG1: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG1
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG2: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG2
  CUSOLVERRF_TRIANGULAR_SOLVE_ALG3: HIPSOLVERRF_TRIANGULAR_SOLVE_ALG3
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_L: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_L
  CUSOLVERRF_UNIT_DIAGONAL_ASSUMED_U: HIPSOLVERRF_UNIT_DIAGONAL_ASSUMED_U
  CUSOLVERRF_UNIT_DIAGONAL_STORED_L: HIPSOLVERRF_UNIT_DIAGONAL_STORED_L
  CUSOLVERRF_UNIT_DIAGONAL_STORED_U: HIPSOLVERRF_UNIT_DIAGONAL_STORED_U
  CUSOLVER_ALG_0: HIPSOLVER_ALG_0
  CUSOLVER_ALG_1: HIPSOLVER_ALG_1
  CUSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS: HIPSOLVER_ALLOW_NON_DETERMINISTIC_RESULTS
  CUSOLVER_C_16BF: {to: HIPIFY_SOLVER_C_16BF, support: solver_precisions.h}
  CUSOLVER_C_16F: {to: HIPIFY_SOLVER_C_16F, support: solver_precisions.h}
  CUSOLVER_C_32F: {to: HIPIFY_SOLVER_C_32F, support: solver_precisions.h}
  CUSOLVER_C_64F: {to: HIPIFY_SOLVER_C_64F, support: solver_precisions.h}
  CUSOLVER_C_8I: {to: HIPIFY_SOLVER_C_8I, support: solver_precisions.h}
  CUSOLVER_C_8U: {to: HIPIFY_SOLVER_C_8U, support: solver_precisions.h}
  CUSOLVER_C_AP: {to: HIPIFY_SOLVER_C_AP, support: solver_precisions.h}
  CUSOLVER_C_TF32: {to: HIPIFY_SOLVER_C_TF32, support: solver_precisions.h}
  CUSOLVER_DETERMINISTIC_RESULTS: HIPSOLVER_DETERMINISTIC_RESULTS
  CUSOLVER_EIG_MODE_NOVECTOR: HIPSOLVER_EIG_MODE_NOVECTOR
  CUSOLVER_EIG_MODE_VECTOR: HIPSOLVER_EIG_MODE_VECTOR
  CUSOLVER_EIG_RANGE_ALL: HIPSOLVER_EIG_RANGE_ALL
  CUSOLVER_EIG_RANGE_I: HIPSOLVER_EIG_RANGE_I
  CUSOLVER_EIG_RANGE_V: HIPSOLVER_EIG_RANGE_V
  CUSOLVER_EIG_TYPE_1: HIPSOLVER_EIG_TYPE_1
  CUSOLVER_EIG_TYPE_2: HIPSOLVER_EIG_TYPE_2
  CUSOLVER_EIG_TYPE_3: HIPSOLVER_EIG_TYPE_3
  CUSOLVER_IRS_REFINE_CLASSICAL: {to: HIPIFY_SOLVER_IRS_REFINE_CLASSICAL, support: solver_precisions.h}
  CUSOLVER_IRS_REFINE_CLASSICAL_GMRES: {to: HIPIFY_SOLVER_IRS_REFINE_CLASSICAL_GMRES, support: solver_precisions.h}
  CUSOLVER_IRS_REFINE_GMRES: {to: HIPIFY_SOLVER_IRS_REFINE_GMRES, support: solver_precisions.h}
  CUSOLVER_IRS_REFINE_GMRES_GMRES: {to: HIPIFY_SOLVER_IRS_REFINE_GMRES_GMRES, support: solver_precisions.h}
  CUSOLVER_IRS_REFINE_GMRES_NOPCOND: {to: HIPIFY_SOLVER_IRS_REFINE_GMRES_NOPCOND, support: solver_precisions.h}
  CUSOLVER_IRS_REFINE_NONE: {to: HIPIFY_SOLVER_IRS_REFINE_NONE, support: solver_precisions.h}
  CUSOLVER_IRS_REFINE_NOT_SET: {to: HIPIFY_SOLVER_IRS_REFINE_NOT_SET, support: solver_precisions.h}
  CUSOLVER_PREC_DD: {to: HIPIFY_SOLVER_PREC_DD, support: solver_precisions.h}
  CUSOLVER_PREC_SHT: {to: HIPIFY_SOLVER_PREC_SHT, support: solver_precisions.h}
  CUSOLVER_PREC_SS: {to: HIPIFY_SOLVER_PREC_SS, support: solver_precisions.h}
  CUSOLVER_R_16BF: {to: HIPIFY_SOLVER_R_16BF, support: solver_precisions.h}
  CUSOLVER_R_16F: {to: HIPIFY_SOLVER_R_16F, support: solver_precisions.h}
  CUSOLVER_R_32F: {to: HIPIFY_SOLVER_R_32F, support: solver_precisions.h}
  CUSOLVER_R_64F: {to: HIPIFY_SOLVER_R_64F, support: solver_precisions.h}
  CUSOLVER_R_8I: {to: HIPIFY_SOLVER_R_8I, support: solver_precisions.h}
  CUSOLVER_R_8U: {to: HIPIFY_SOLVER_R_8U, support: solver_precisions.h}
  CUSOLVER_R_AP: {to: HIPIFY_SOLVER_R_AP, support: solver_precisions.h}
  CUSOLVER_R_TF32: {to: HIPIFY_SOLVER_R_TF32, support: solver_precisions.h}
  CUSOLVER_STATUS_ALLOC_FAILED: HIPSOLVER_STATUS_ALLOC_FAILED
  CUSOLVER_STATUS_ARCH_MISMATCH: HIPSOLVER_STATUS_ARCH_MISMATCH
  CUSOLVER_STATUS_EXECUTION_FAILED: HIPSOLVER_STATUS_EXECUTION_FAILED
  CUSOLVER_STATUS_INTERNAL_ERROR: HIPSOLVER_STATUS_INTERNAL_ERROR
  CUSOLVER_STATUS_INVALID_LICENSE: {to: HIPIFY_SOLVER_STATUS_INVALID_LICENSE, support: library_statuses.h}
  CUSOLVER_STATUS_INVALID_VALUE: HIPSOLVER_STATUS_INVALID_VALUE
  CUSOLVER_STATUS_INVALID_WORKSPACE: {to: HIPIFY_SOLVER_STATUS_INVALID_WORKSPACE, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_INFOS_NOT_DESTROYED: {to: HIPIFY_SOLVER_STATUS_IRS_INFOS_NOT_DESTROYED, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED: {to: HIPIFY_SOLVER_STATUS_IRS_INFOS_NOT_INITIALIZED, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_INTERNAL_ERROR: {to: HIPIFY_SOLVER_STATUS_IRS_INTERNAL_ERROR, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_MATRIX_SINGULAR: {to: HIPIFY_SOLVER_STATUS_IRS_MATRIX_SINGULAR, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_NOT_SUPPORTED: {to: HIPIFY_SOLVER_STATUS_IRS_NOT_SUPPORTED, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES: {to: HIPIFY_SOLVER_STATUS_IRS_NRHS_NOT_SUPPORTED_FOR_REFINE_GMRES, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_OUT_OF_RANGE: {to: HIPIFY_SOLVER_STATUS_IRS_OUT_OF_RANGE, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_PARAMS_INVALID: {to: HIPIFY_SOLVER_STATUS_IRS_PARAMS_INVALID, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER: {to: HIPIFY_SOLVER_STATUS_IRS_PARAMS_INVALID_MAXITER, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_PREC: {to: HIPIFY_SOLVER_STATUS_IRS_PARAMS_INVALID_PREC, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_PARAMS_INVALID_REFINE: {to: HIPIFY_SOLVER_STATUS_IRS_PARAMS_INVALID_REFINE, support: library_statuses.h}
  CUSOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED: {to: HIPIFY_SOLVER_STATUS_IRS_PARAMS_NOT_INITIALIZED, support: library_statuses.h}
  CUSOLVER_STATUS_MAPPING_ERROR: HIPSOLVER_STATUS_MAPPING_ERROR
  CUSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED: HIPSOLVER_STATUS_MATRIX_TYPE_NOT_SUPPORTED
  CUSOLVER_STATUS_NOT_INITIALIZED: HIPSOLVER_STATUS_NOT_INITIALIZED
  CUSOLVER_STATUS_NOT_SUPPORTED: HIPSOLVER_STATUS_NOT_SUPPORTED
  CUSOLVER_STATUS_SUCCESS: HIPSOLVER_STATUS_SUCCESS
  CUSOLVER_STATUS_ZERO_PIVOT: HIPSOLVER_STATUS_ZERO_PIVOT

unsupported:
  - reason: hipSOLVER does not spread a problem over several GPUs
    instead: Use the cusolverDn call on one GPU
    headers: [cusolverMg.h]
    names: [
      CUDALIBMG_GRID_MAPPING_COL_MAJOR, CUDALIBMG_GRID_MAPPING_ROW_MAJOR, cudaLibMgGrid_t,
      cudaLibMgMatrixDesc_t, cusolverMgContext, cusolverMgCreate, cusolverMgCreateDeviceGrid,
      cusolverMgCreateMatrixDesc, cusolverMgDestroy, cusolverMgDestroyGrid,
      cusolverMgDestroyMatrixDesc, cusolverMgDeviceSelect, cusolverMgGetrf,
      cusolverMgGetrf_bufferSize, cusolverMgGetrs, cusolverMgGetrs_bufferSize,
      cusolverMgGridMapping_t, cusolverMgHandle_t, cusolverMgPotrf, cusolverMgPotrf_bufferSize,
      cusolverMgPotri, cusolverMgPotri_bufferSize, cusolverMgPotrs, cusolverMgPotrs_bufferSize,
      cusolverMgSyevd, cusolverMgSyevd_bufferSize,
    ]
  - reason: hipSOLVER has no iterative refinement
    instead: Use cusolverDnDDgesv or cusolverDnDDgels, or their forms for other types
    names: [cusolverDnIRSInfosGetResidualHistory, cusolverDnIRSInfosRequestResidual]
  - reason: hipSOLVER has no logger interface
    instead: Remove the call
    names: [
      cusolverDnLoggerCallback_t, cusolverDnLoggerForceDisable, cusolverDnLoggerOpenFile,
      cusolverDnLoggerSetCallback, cusolverDnLoggerSetFile, cusolverDnLoggerSetLevel,
      cusolverDnLoggerSetMask,
    ]
  - reason: hipSOLVER has no such mode or algorithm choice
    instead: Remove the setting
    names: [
      CUSOLVERDN_POTRF, CUSOLVERDN_SYEVBATCHED, CUSOLVER_ALG_2, CUSOLVER_DEFAULT_MATH,
      CUSOLVER_FP32_EMULATED_BF16X9_MATH, cusolverDnGetEmulationStrategy, cusolverDnGetMathMode,
      cusolverDnSetEmulationStrategy, cusolverDnSetMathMode, cusolverMathMode_t,
    ]
  - reason: hipSOLVER does not name the structure behind this handle or descriptor
    instead: Use the handle type itself, or std::remove_pointer_t of it
    names: [cusolverDnParams, cusolverRfCommon, gesvdjInfo, syevjInfo]
  - reason: hipSOLVER does not reorder or inspect sparse matrices
    instead: Use a host library such as SuiteSparse or METIS
    names: [
      cusolverSpCcsrzfdHost, cusolverSpDcsrzfdHost, cusolverSpScsrzfdHost, cusolverSpXcsrissymHost,
      cusolverSpXcsrmetisndHost, cusolverSpXcsrpermHost, cusolverSpXcsrperm_bufferSizeHost,
      cusolverSpXcsrsymamdHost, cusolverSpXcsrsymmdqHost, cusolverSpXcsrsymrcmHost,
      cusolverSpZcsrzfdHost,
    ]
  - reason: hipSOLVER has no sparse eigenvalue solver
    instead: Use cusolverDn<t>syevdx on a dense copy, or iterate with cusparseSpMV
    names: [
      cusolverSpCcsreigsHost, cusolverSpCcsreigvsi, cusolverSpCcsreigvsiHost,
      cusolverSpDcsreigsHost, cusolverSpDcsreigvsi, cusolverSpDcsreigvsiHost,
      cusolverSpScsreigsHost, cusolverSpScsreigvsi, cusolverSpScsreigvsiHost,
      cusolverSpZcsreigsHost, cusolverSpZcsreigvsi, cusolverSpZcsreigvsiHost,
    ]
  - reason: hipSOLVER does not give back the stream of a sparse handle
    instead: Keep the stream that was passed to cusolverSpSetStream
    names: [cusolverSpGetStream]
  - reason: >-
      hipSOLVER's only sparse solvers are csrlsvchol and csrlsvqr on the device, for float and
      double
    instead: Use one of those, or a host library such as SuiteSparse
    names: [
      csrcholInfo, csrcholInfoHost, csrcholInfoHost_t, csrcholInfo_t, csrluInfoHost,
      csrluInfoHost_t, csrqrInfo, csrqrInfoHost, csrqrInfoHost_t, csrqrInfo_t,
      cusolverSpCcsrcholBufferInfo, cusolverSpCcsrcholBufferInfoHost, cusolverSpCcsrcholDiag,
      cusolverSpCcsrcholFactor, cusolverSpCcsrcholFactorHost, cusolverSpCcsrcholSolve,
      cusolverSpCcsrcholSolveHost, cusolverSpCcsrcholZeroPivot, cusolverSpCcsrcholZeroPivotHost,
      cusolverSpCcsrlsqvqrHost, cusolverSpCcsrlsvchol, cusolverSpCcsrlsvcholHost,
      cusolverSpCcsrlsvluHost, cusolverSpCcsrlsvqrHost, cusolverSpCcsrluBufferInfoHost,
      cusolverSpCcsrluExtractHost, cusolverSpCcsrluFactorHost, cusolverSpCcsrluSolveHost,
      cusolverSpCcsrluZeroPivotHost, cusolverSpCcsrqrBufferInfo, cusolverSpCcsrqrBufferInfoBatched,
      cusolverSpCcsrqrBufferInfoHost, cusolverSpCcsrqrFactor, cusolverSpCcsrqrFactorHost,
      cusolverSpCcsrqrSetup, cusolverSpCcsrqrSetupHost, cusolverSpCcsrqrSolve,
      cusolverSpCcsrqrSolveHost, cusolverSpCcsrqrZeroPivot, cusolverSpCcsrqrZeroPivotHost,
      cusolverSpCcsrqrsvBatched, cusolverSpCreateCsrcholInfo, cusolverSpCreateCsrcholInfoHost,
      cusolverSpCreateCsrluInfoHost, cusolverSpCreateCsrqrInfo, cusolverSpCreateCsrqrInfoHost,
      cusolverSpDcsrcholBufferInfo, cusolverSpDcsrcholBufferInfoHost, cusolverSpDcsrcholDiag,
      cusolverSpDcsrcholFactor, cusolverSpDcsrcholFactorHost, cusolverSpDcsrcholSolve,
      cusolverSpDcsrcholSolveHost, cusolverSpDcsrcholZeroPivot, cusolverSpDcsrcholZeroPivotHost,
      cusolverSpDcsrlsqvqrHost, cusolverSpDcsrlsvluHost, cusolverSpDcsrlsvqrHost,
      cusolverSpDcsrluBufferInfoHost, cusolverSpDcsrluExtractHost, cusolverSpDcsrluFactorHost,
      cusolverSpDcsrluSolveHost, cusolverSpDcsrluZeroPivotHost, cusolverSpDcsrqrBufferInfo,
      cusolverSpDcsrqrBufferInfoBatched, cusolverSpDcsrqrBufferInfoHost, cusolverSpDcsrqrFactor,
      cusolverSpDcsrqrFactorHost, cusolverSpDcsrqrSetup, cusolverSpDcsrqrSetupHost,
      cusolverSpDcsrqrSolve, cusolverSpDcsrqrSolveHost, cusolverSpDcsrqrZeroPivot,
      cusolverSpDcsrqrZeroPivotHost, cusolverSpDcsrqrsvBatched, cusolverSpDestroyCsrcholInfo,
      cusolverSpDestroyCsrcholInfoHost, cusolverSpDestroyCsrluInfoHost, cusolverSpDestroyCsrqrInfo,
      cusolverSpDestroyCsrqrInfoHost, cusolverSpScsrcholBufferInfo,
      cusolverSpScsrcholBufferInfoHost, cusolverSpScsrcholDiag, cusolverSpScsrcholFactor,
      cusolverSpScsrcholFactorHost, cusolverSpScsrcholSolve, cusolverSpScsrcholSolveHost,
      cusolverSpScsrcholZeroPivot, cusolverSpScsrcholZeroPivotHost, cusolverSpScsrlsqvqrHost,
      cusolverSpScsrlsvluHost, cusolverSpScsrlsvqrHost, cusolverSpScsrluBufferInfoHost,
      cusolverSpScsrluExtractHost, cusolverSpScsrluFactorHost, cusolverSpScsrluSolveHost,
      cusolverSpScsrluZeroPivotHost, cusolverSpScsrqrBufferInfo, cusolverSpScsrqrBufferInfoBatched,
      cusolverSpScsrqrBufferInfoHost, cusolverSpScsrqrFactor, cusolverSpScsrqrFactorHost,
      cusolverSpScsrqrSetup, cusolverSpScsrqrSetupHost, cusolverSpScsrqrSolve,
      cusolverSpScsrqrSolveHost, cusolverSpScsrqrZeroPivot, cusolverSpScsrqrZeroPivotHost,
      cusolverSpScsrqrsvBatched, cusolverSpXcsrcholAnalysis, cusolverSpXcsrcholAnalysisHost,
      cusolverSpXcsrluAnalysisHost, cusolverSpXcsrluNnzHost, cusolverSpXcsrqrAnalysis,
      cusolverSpXcsrqrAnalysisBatched, cusolverSpXcsrqrAnalysisHost, cusolverSpZcsrcholBufferInfo,
      cusolverSpZcsrcholBufferInfoHost, cusolverSpZcsrcholDiag, cusolverSpZcsrcholFactor,
      cusolverSpZcsrcholFactorHost, cusolverSpZcsrcholSolve, cusolverSpZcsrcholSolveHost,
      cusolverSpZcsrcholZeroPivot, cusolverSpZcsrcholZeroPivotHost, cusolverSpZcsrlsqvqrHost,
      cusolverSpZcsrlsvchol, cusolverSpZcsrlsvcholHost, cusolverSpZcsrlsvluHost,
      cusolverSpZcsrlsvqrHost, cusolverSpZcsrluBufferInfoHost, cusolverSpZcsrluExtractHost,
      cusolverSpZcsrluFactorHost, cusolverSpZcsrluSolveHost, cusolverSpZcsrluZeroPivotHost,
      cusolverSpZcsrqrBufferInfo, cusolverSpZcsrqrBufferInfoBatched, cusolverSpZcsrqrBufferInfoHost,
      cusolverSpZcsrqrFactor, cusolverSpZcsrqrFactorHost, cusolverSpZcsrqrSetup,
      cusolverSpZcsrqrSetupHost, cusolverSpZcsrqrSolve, cusolverSpZcsrqrSolveHost,
      cusolverSpZcsrqrZeroPivot, cusolverSpZcsrqrZeroPivotHost, cusolverSpZcsrqrsvBatched,
    ]
  - reason: hipSOLVER has no choice of refactorisation algorithms
    instead: Remove the call
    names: [cusolverRfGetAlgs]
  - reason: hipSOLVER lacks this generic form
    instead: Use the X form of the call, or the S, D, C or Z form
    names: [
      cusolverDnGeqrf, cusolverDnGeqrf_bufferSize, cusolverDnGesvd, cusolverDnGesvd_bufferSize,
      cusolverDnGetrf, cusolverDnGetrf_bufferSize, cusolverDnGetrs, cusolverDnPotrf,
      cusolverDnPotrf_bufferSize, cusolverDnPotrs, cusolverDnSyevd, cusolverDnSyevd_bufferSize,
      cusolverDnSyevdx, cusolverDnSyevdx_bufferSize,
    ]
  - reason: hipSOLVER does not wrap this LAPACK routine
    instead: Call rocSOLVER directly where it has the routine, or LAPACK on the host
    names: [
      CUBLAS_DIRECT_BACKWARD, CUBLAS_DIRECT_FORWARD, CUBLAS_STOREV_COLUMNWISE,
      CUBLAS_STOREV_ROWWISE, CUSOLVER_FRO_NORM, CUSOLVER_INF_NORM, CUSOLVER_MAX_NORM,
      CUSOLVER_ONE_NORM, cusolverDirectMode_t, cusolverDnCsytri, cusolverDnCsytri_bufferSize,
      cusolverDnDsytri, cusolverDnDsytri_bufferSize, cusolverDnSsytri, cusolverDnSsytri_bufferSize,
      cusolverDnXlarft, cusolverDnXlarft_bufferSize, cusolverDnZsytri, cusolverDnZsytri_bufferSize,
      cusolverNorm_t, cusolverStorevMode_t,
    ]
