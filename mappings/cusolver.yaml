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
  cusolverDnParams_t: {to: hipsolverDnParams_t, underlying: "void *"}
  cusolverEigMode_t: hipsolverEigMode_t
  cusolverEigRange_t: hipsolverEigRange_t
  cusolverEigType_t: hipsolverEigType_t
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
  cusolverDnCCgels:
    to: hipsolverDnCCgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnCCgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCCgesv:
    to: hipsolverDnCCgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnCCgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCEgels:
    to: hipsolverDnCCgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnCEgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCEgesv:
    to: hipsolverDnCCgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnCEgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCKgels:
    to: hipsolverDnCCgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnCKgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCKgesv:
    to: hipsolverDnCCgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnCKgesv_bufferSize: hipsolverDnCCgesv_bufferSize
  cusolverDnCYgels:
    to: hipsolverDnCCgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnCYgels_bufferSize: hipsolverDnCCgels_bufferSize
  cusolverDnCYgesv:
    to: hipsolverDnCCgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnCYgesv_bufferSize: hipsolverDnCCgesv_bufferSize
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
  cusolverDnCheevdx: hipsolverDnCheevdx
  cusolverDnCheevdx_bufferSize: hipsolverDnCheevdx_bufferSize
  cusolverDnCheevj: hipsolverDnCheevj
  cusolverDnCheevjBatched: hipsolverDnCheevjBatched
  cusolverDnCheevjBatched_bufferSize: hipsolverDnCheevjBatched_bufferSize
  cusolverDnCheevj_bufferSize: hipsolverDnCheevj_bufferSize
  cusolverDnChegvd: hipsolverDnChegvd
  cusolverDnChegvd_bufferSize: hipsolverDnChegvd_bufferSize
  cusolverDnChegvdx: hipsolverDnChegvdx
  cusolverDnChegvdx_bufferSize: hipsolverDnChegvdx_bufferSize
  cusolverDnChegvj: hipsolverDnChegvj
  cusolverDnChegvj_bufferSize: hipsolverDnChegvj_bufferSize
  cusolverDnChetrd: hipsolverDnChetrd
  cusolverDnChetrd_bufferSize: hipsolverDnChetrd_bufferSize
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
  cusolverDnDBgels:
    to: hipsolverDnDDgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDBgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDBgesv:
    to: hipsolverDnDDgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDBgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDDgels:
    to: hipsolverDnDDgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDDgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDDgesv:
    to: hipsolverDnDDgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDDgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDHgels:
    to: hipsolverDnDDgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDHgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDHgesv:
    to: hipsolverDnDDgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDHgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDSgels:
    to: hipsolverDnDDgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDSgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDSgesv:
    to: hipsolverDnDDgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDSgesv_bufferSize: hipsolverDnDDgesv_bufferSize
  cusolverDnDXgels:
    to: hipsolverDnDDgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDXgels_bufferSize: hipsolverDnDDgels_bufferSize
  cusolverDnDXgesv:
    to: hipsolverDnDDgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnDXgesv_bufferSize: hipsolverDnDDgesv_bufferSize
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
  cusolverDnDsyevdx: hipsolverDnDsyevdx
  cusolverDnDsyevdx_bufferSize: hipsolverDnDsyevdx_bufferSize
  cusolverDnDsyevj: hipsolverDnDsyevj
  cusolverDnDsyevjBatched: hipsolverDnDsyevjBatched
  cusolverDnDsyevjBatched_bufferSize: hipsolverDnDsyevjBatched_bufferSize
  cusolverDnDsyevj_bufferSize: hipsolverDnDsyevj_bufferSize
  cusolverDnDsygvd: hipsolverDnDsygvd
  cusolverDnDsygvd_bufferSize: hipsolverDnDsygvd_bufferSize
  cusolverDnDsygvdx: hipsolverDnDsygvdx
  cusolverDnDsygvdx_bufferSize: hipsolverDnDsygvdx_bufferSize
  cusolverDnDsygvj: hipsolverDnDsygvj
  cusolverDnDsygvj_bufferSize: hipsolverDnDsygvj_bufferSize
  cusolverDnDsytrd: hipsolverDnDsytrd
  cusolverDnDsytrd_bufferSize: hipsolverDnDsytrd_bufferSize
  cusolverDnDsytrf: hipsolverDnDsytrf
  cusolverDnDsytrf_bufferSize: hipsolverDnDsytrf_bufferSize
  cusolverDnGetDeterministicMode: hipsolverDnGetDeterministicMode
  cusolverDnGetStream: hipsolverGetStream
  cusolverDnSBgels:
    to: hipsolverDnSSgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnSBgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSBgesv:
    to: hipsolverDnSSgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnSBgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSHgels:
    to: hipsolverDnSSgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnSHgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSHgesv:
    to: hipsolverDnSSgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnSHgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSSgels:
    to: hipsolverDnSSgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnSSgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSSgesv:
    to: hipsolverDnSSgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnSSgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSXgels:
    to: hipsolverDnSSgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnSXgels_bufferSize: hipsolverDnSSgels_bufferSize
  cusolverDnSXgesv:
    to: hipsolverDnSSgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnSXgesv_bufferSize: hipsolverDnSSgesv_bufferSize
  cusolverDnSetAdvOptions: hipsolverDnSetAdvOptions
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
  cusolverDnSsyevdx: hipsolverDnSsyevdx
  cusolverDnSsyevdx_bufferSize: hipsolverDnSsyevdx_bufferSize
  cusolverDnSsyevj: hipsolverDnSsyevj
  cusolverDnSsyevjBatched: hipsolverDnSsyevjBatched
  cusolverDnSsyevjBatched_bufferSize: hipsolverDnSsyevjBatched_bufferSize
  cusolverDnSsyevj_bufferSize: hipsolverDnSsyevj_bufferSize
  cusolverDnSsygvd: hipsolverDnSsygvd
  cusolverDnSsygvd_bufferSize: hipsolverDnSsygvd_bufferSize
  cusolverDnSsygvdx: hipsolverDnSsygvdx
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
  cusolverDnXgesvd: {to: hipifySolverDnXgesvd, support: solver_generic.h}
  cusolverDnXgesvd_bufferSize: {to: hipifySolverDnXgesvd_bufferSize, support: solver_generic.h}
  cusolverDnXgesvdjGetResidual: hipsolverDnXgesvdjGetResidual
  cusolverDnXgesvdjGetSweeps: hipsolverDnXgesvdjGetSweeps
  cusolverDnXgesvdjSetMaxSweeps: hipsolverDnXgesvdjSetMaxSweeps
  cusolverDnXgesvdjSetSortEig: hipsolverDnXgesvdjSetSortEig
  cusolverDnXgesvdjSetTolerance: hipsolverDnXgesvdjSetTolerance
  cusolverDnXgetrf: hipsolverDnXgetrf
  cusolverDnXgetrf_bufferSize: hipsolverDnXgetrf_bufferSize
  cusolverDnXgetrs: {to: hipifySolverDnXgetrs, support: solver_solve.h}
  cusolverDnXpotrf: hipsolverDnXpotrf
  cusolverDnXpotrf_bufferSize: hipsolverDnXpotrf_bufferSize
  cusolverDnXpotrs: hipsolverDnXpotrs
  cusolverDnXsyevBatched: {to: hipsolverDnXsyevBatched, since: "10.0"}
  cusolverDnXsyevBatched_bufferSize: {to: hipsolverDnXsyevBatched_bufferSize, since: "10.0"}
  cusolverDnXsyevd: {to: hipifySolverDnXsyevd, support: solver_generic.h}
  cusolverDnXsyevd_bufferSize: {to: hipifySolverDnXsyevd_bufferSize, support: solver_generic.h}
  cusolverDnXsyevjGetResidual: hipsolverDnXsyevjGetResidual
  cusolverDnXsyevjGetSweeps: hipsolverDnXsyevjGetSweeps
  cusolverDnXsyevjSetMaxSweeps: hipsolverDnXsyevjSetMaxSweeps
  cusolverDnXsyevjSetSortEig: hipsolverDnXsyevjSetSortEig
  cusolverDnXsyevjSetTolerance: hipsolverDnXsyevjSetTolerance
  cusolverDnXsytrs: {to: hipsolverDnXsytrs, since: "10.0"}
  cusolverDnXsytrs_bufferSize: {to: hipsolverDnXsytrs_bufferSize, since: "10.0"}
  cusolverDnZCgels:
    to: hipsolverDnZZgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZCgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZCgesv:
    to: hipsolverDnZZgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZCgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZEgels:
    to: hipsolverDnZZgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZEgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZEgesv:
    to: hipsolverDnZZgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZEgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZKgels:
    to: hipsolverDnZZgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZKgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZKgesv:
    to: hipsolverDnZZgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZKgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZYgels:
    to: hipsolverDnZZgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZYgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZYgesv:
    to: hipsolverDnZZgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZYgesv_bufferSize: hipsolverDnZZgesv_bufferSize
  cusolverDnZZgels:
    to: hipsolverDnZZgels
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZZgels_bufferSize: hipsolverDnZZgels_bufferSize
  cusolverDnZZgesv:
    to: hipsolverDnZZgesv
    warning: >-
      hipSOLVER solves in full precision without refinement, and does not set the iteration count
    instead: "Do not read the count"
  cusolverDnZZgesv_bufferSize: hipsolverDnZZgesv_bufferSize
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
  cusolverDnZheevdx: hipsolverDnZheevdx
  cusolverDnZheevdx_bufferSize: hipsolverDnZheevdx_bufferSize
  cusolverDnZheevj: hipsolverDnZheevj
  cusolverDnZheevjBatched: hipsolverDnZheevjBatched
  cusolverDnZheevjBatched_bufferSize: hipsolverDnZheevjBatched_bufferSize
  cusolverDnZheevj_bufferSize: hipsolverDnZheevj_bufferSize
  cusolverDnZhegvd: hipsolverDnZhegvd
  cusolverDnZhegvd_bufferSize: hipsolverDnZhegvd_bufferSize
  cusolverDnZhegvdx: hipsolverDnZhegvdx
  cusolverDnZhegvdx_bufferSize: hipsolverDnZhegvdx_bufferSize
  cusolverDnZhegvj: hipsolverDnZhegvj
  cusolverDnZhegvj_bufferSize: hipsolverDnZhegvj_bufferSize
  cusolverDnZhetrd: hipsolverDnZhetrd
  cusolverDnZhetrd_bufferSize: hipsolverDnZhetrd_bufferSize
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
  CUSOLVER_DETERMINISTIC_RESULTS: HIPSOLVER_DETERMINISTIC_RESULTS
  CUSOLVER_EIG_MODE_NOVECTOR: HIPSOLVER_EIG_MODE_NOVECTOR
  CUSOLVER_EIG_MODE_VECTOR: HIPSOLVER_EIG_MODE_VECTOR
  CUSOLVER_EIG_RANGE_ALL: HIPSOLVER_EIG_RANGE_ALL
  CUSOLVER_EIG_RANGE_I: HIPSOLVER_EIG_RANGE_I
  CUSOLVER_EIG_RANGE_V: HIPSOLVER_EIG_RANGE_V
  CUSOLVER_EIG_TYPE_1: HIPSOLVER_EIG_TYPE_1
  CUSOLVER_EIG_TYPE_2: HIPSOLVER_EIG_TYPE_2
  CUSOLVER_EIG_TYPE_3: HIPSOLVER_EIG_TYPE_3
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
    names: [
      CUSOLVER_C_16BF, CUSOLVER_C_16F, CUSOLVER_C_32F, CUSOLVER_C_64F, CUSOLVER_C_8I, CUSOLVER_C_8U,
      CUSOLVER_C_AP, CUSOLVER_C_TF32, CUSOLVER_IRS_REFINE_CLASSICAL,
      CUSOLVER_IRS_REFINE_CLASSICAL_GMRES, CUSOLVER_IRS_REFINE_GMRES,
      CUSOLVER_IRS_REFINE_GMRES_GMRES, CUSOLVER_IRS_REFINE_GMRES_NOPCOND, CUSOLVER_IRS_REFINE_NONE,
      CUSOLVER_IRS_REFINE_NOT_SET, CUSOLVER_PREC_DD, CUSOLVER_PREC_SHT, CUSOLVER_PREC_SS,
      CUSOLVER_R_16BF, CUSOLVER_R_16F, CUSOLVER_R_32F, CUSOLVER_R_64F, CUSOLVER_R_8I, CUSOLVER_R_8U,
      CUSOLVER_R_AP, CUSOLVER_R_TF32, cusolverDnIRSInfos, cusolverDnIRSInfosCreate,
      cusolverDnIRSInfosDestroy, cusolverDnIRSInfosGetMaxIters, cusolverDnIRSInfosGetNiters,
      cusolverDnIRSInfosGetOuterNiters, cusolverDnIRSInfosGetResidualHistory,
      cusolverDnIRSInfosRequestResidual, cusolverDnIRSInfos_t, cusolverDnIRSParams,
      cusolverDnIRSParamsCreate, cusolverDnIRSParamsDestroy, cusolverDnIRSParamsDisableFallback,
      cusolverDnIRSParamsEnableFallback, cusolverDnIRSParamsGetMaxIters,
      cusolverDnIRSParamsSetMaxIters, cusolverDnIRSParamsSetMaxItersInner,
      cusolverDnIRSParamsSetRefinementSolver, cusolverDnIRSParamsSetSolverLowestPrecision,
      cusolverDnIRSParamsSetSolverMainPrecision, cusolverDnIRSParamsSetSolverPrecisions,
      cusolverDnIRSParamsSetTol, cusolverDnIRSParamsSetTolInner, cusolverDnIRSParams_t,
      cusolverDnIRSXgels, cusolverDnIRSXgels_bufferSize, cusolverDnIRSXgesv,
      cusolverDnIRSXgesv_bufferSize, cusolverIRSRefinement_t, cusolverPrecType_t,
    ]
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
  - reason: hipSOLVER has no polar or randomised SVD
    instead: Use cusolverDn<t>gesvd or cusolverDn<t>gesvdj
    names: [
      cusolverDnXgesvdp, cusolverDnXgesvdp_bufferSize, cusolverDnXgesvdr,
      cusolverDnXgesvdr_bufferSize,
    ]
  - reason: hipSOLVER lacks this generic form
    instead: Use the X form of the call, or the S, D, C or Z form
    names: [
      cusolverDnGeqrf, cusolverDnGeqrf_bufferSize, cusolverDnGesvd, cusolverDnGesvd_bufferSize,
      cusolverDnGetrf, cusolverDnGetrf_bufferSize, cusolverDnGetrs, cusolverDnPotrf,
      cusolverDnPotrf_bufferSize, cusolverDnPotrs, cusolverDnSyevd, cusolverDnSyevd_bufferSize,
      cusolverDnSyevdx, cusolverDnSyevdx_bufferSize, cusolverDnXsyevdx,
      cusolverDnXsyevdx_bufferSize,
    ]
  - reason: hipSOLVER does not wrap this LAPACK routine
    instead: Call rocSOLVER directly where it has the routine, or LAPACK on the host
    names: [
      CUBLAS_DIRECT_BACKWARD, CUBLAS_DIRECT_FORWARD, CUBLAS_STOREV_COLUMNWISE,
      CUBLAS_STOREV_ROWWISE, CUSOLVER_FRO_NORM, CUSOLVER_INF_NORM, CUSOLVER_MAX_NORM,
      CUSOLVER_ONE_NORM, cusolverDirectMode_t, cusolverDnClaswp, cusolverDnClauum,
      cusolverDnClauum_bufferSize, cusolverDnCsytri, cusolverDnCsytri_bufferSize, cusolverDnDlaswp,
      cusolverDnDlauum, cusolverDnDlauum_bufferSize, cusolverDnDsytri, cusolverDnDsytri_bufferSize,
      cusolverDnSlaswp, cusolverDnSlauum, cusolverDnSlauum_bufferSize, cusolverDnSsytri,
      cusolverDnSsytri_bufferSize, cusolverDnXlarft, cusolverDnXlarft_bufferSize, cusolverDnXtrtri,
      cusolverDnXtrtri_bufferSize, cusolverDnZlaswp, cusolverDnZlauum, cusolverDnZlauum_bufferSize,
      cusolverDnZsytri, cusolverDnZsytri_bufferSize, cusolverNorm_t, cusolverStorevMode_t,
    ]
