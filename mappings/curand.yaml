# cuRAND 10.4, on the host and in kernels.
version: 1
library: curand
title: cuRAND to hipRAND
link: [hiprand]
before: host_halves.h

headers:
  curand.h: {support: rand.h}
  curand_kernel.h: {support: rand_kernel.h}
  curand_discrete.h: {support: rand_kernel.h}
  curand_discrete2.h: {support: rand_kernel.h}
  curand_globals.h: {support: rand_kernel.h}
  curand_lognormal.h: {support: rand_kernel.h}
  curand_mrg32k3a.h: {support: rand_kernel.h}
  curand_mtgp32.h: {support: rand_kernel.h}
  curand_mtgp32_kernel.h: {support: rand_kernel.h}
  curand_normal.h: {support: rand_kernel.h}
  curand_normal_static.h: {support: rand_kernel.h}
  curand_philox4x32_x.h: {support: rand_kernel.h}
  curand_poisson.h: {support: rand_kernel.h}
  curand_precalc.h: {support: rand_kernel.h}
  curand_uniform.h: {support: rand_kernel.h}
  curand_mtgp32_host.h: hiprand/hiprand_mtgp32_host.h
  curand_mtgp32dc_p_11213.h: rocrand/rocrand_mtgp32_11213.h

guards:
  CURAND_H_: HIPRAND_H_
  CURAND_KERNEL_H_: HIPRAND_KERNEL_H_

versions:
  CURAND_VERSION: 10400
  CURAND_VER_MAJOR: 10
  CURAND_VER_MINOR: 4
  CURAND_VER_PATCH: 0
  CURAND_VER_BUILD: 35

types:
  curandDirectionVectorSet: hiprandDirectionVectorSet_t
  curandDirectionVectorSet_t: hiprandDirectionVectorSet_t
  curandDirectionVectors32_t: hiprandDirectionVectors32_t
  curandDirectionVectors64_t: hiprandDirectionVectors64_t
  curandDiscreteDistribution_st: rocrand_discrete_distribution_st
  curandDiscreteDistribution_t: hiprandDiscreteDistribution_t
  curandGenerator_st: {to: hipifyRandGenerator_st, support: rand.h}
  curandGenerator_t: {to: hipifyRandGenerator_t, support: rand.h}
  curandOrdering: hiprandOrdering
  curandOrdering_t: hiprandOrdering_t
  curandRngType: hiprandRngType_t
  curandRngType_t: hiprandRngType_t
  curandState: {to: hipifyRandXorwow, support: rand_kernel.h}
  curandStateMRG32k3a: {to: hipifyRandMrg, support: rand_kernel.h}
  curandStateMRG32k3a_t: {to: hipifyRandMrg, support: rand_kernel.h}
  curandStateMtgp32: hiprandStateMtgp32
  curandStateMtgp32_t: hiprandStateMtgp32_t
  curandStatePhilox4_32_10: {to: hipifyRandPhilox, support: rand_kernel.h}
  curandStatePhilox4_32_10_t: {to: hipifyRandPhilox, support: rand_kernel.h}
  curandStateScrambledSobol32: hiprandStateScrambledSobol32
  curandStateScrambledSobol32_t: hiprandStateScrambledSobol32_t
  curandStateScrambledSobol64: hiprandStateScrambledSobol64
  curandStateScrambledSobol64_t: hiprandStateScrambledSobol64_t
  curandStateSobol32: hiprandStateSobol32
  curandStateSobol32_t: hiprandStateSobol32_t
  curandStateSobol64: hiprandStateSobol64
  curandStateSobol64_t: hiprandStateSobol64_t
  curandStateXORWOW: {to: hipifyRandXorwow, support: rand_kernel.h}
  curandStateXORWOW_t: {to: hipifyRandXorwow, support: rand_kernel.h}
  curandState_t: {to: hipifyRandXorwow, support: rand_kernel.h}
  curandStatus: hiprandStatus
  curandStatus_t: hiprandStatus_t
  mtgp32_kernel_params: mtgp32_kernel_params_t

functions:
  curand: hiprand
  curand4: hiprand4
  curandCreateGenerator: {to: hipifyRandCreateGenerator, support: rand_generator.h}
  curandCreateGeneratorHost: {to: hipifyRandCreateGeneratorHost, support: rand_generator.h}
  curandCreatePoissonDistribution: hiprandCreatePoissonDistribution
  curandDestroyDistribution: hiprandDestroyDistribution
  curandDestroyGenerator: {to: hipifyRandDestroyGenerator, support: rand_generator.h}
  curandGenerate: {to: hipifyRandGenerate, support: rand_generate.h}
  curandGenerateLogNormal: {to: hipifyRandGenerateLogNormal, support: rand_generate.h}
  curandGenerateLogNormalDouble: {to: hipifyRandGenerateLogNormalDouble, support: rand_generate.h}
  curandGenerateLongLong: {to: hipifyRandGenerateLongLong, support: rand_generate.h}
  curandGenerateNormal: {to: hipifyRandGenerateNormal, support: rand_generate.h}
  curandGenerateNormalDouble: {to: hipifyRandGenerateNormalDouble, support: rand_generate.h}
  curandGeneratePoisson: {to: hipifyRandGeneratePoisson, support: rand_generate.h}
  curandGenerateSeeds: {to: hipifyRandGenerateSeeds, support: rand_generator.h}
  curandGenerateUniform: {to: hipifyRandGenerateUniform, support: rand_generate.h}
  curandGenerateUniformDouble: {to: hipifyRandGenerateUniformDouble, support: rand_generate.h}
  curandGetDirectionVectors32: hiprandGetDirectionVectors32
  curandGetDirectionVectors64: hiprandGetDirectionVectors64
  curandGetProperty: {to: hipifyRandGetProperty, support: rand_library.h}
  curandGetScrambleConstants32:
    to: hiprandGetScrambleConstants32
    calls: {1: "hiprandGetScrambleConstants32((const unsigned int **)$1)"}
  curandGetScrambleConstants64:
    to: hiprandGetScrambleConstants64
    calls: {1: "hiprandGetScrambleConstants64((const unsigned long long **)$1)"}
  curandGetVersion: {to: hipifyRandGetVersion, support: rand_library.h}
  curandMakeMTGP32Constants: hiprandMakeMTGP32Constants
  curandMakeMTGP32KernelState:
    to: hiprandMakeMTGP32KernelState
    warning: >-
      for the same seed, hipRAND gives other pseudorandom numbers than cuRAND, from the same
      distribution
    instead: "Do not compare them with stored numbers"
  curandSetGeneratorOffset: {to: hipifyRandSetGeneratorOffset, support: rand_generator.h}
  curandSetGeneratorOrdering: {to: hipifyRandSetGeneratorOrdering, support: rand_generator.h}
  curandSetPseudoRandomGeneratorSeed: {to: hipifyRandSetPseudoRandomGeneratorSeed, support: rand_generator.h}
  curandSetQuasiRandomGeneratorDimensions: {to: hipifyRandSetQuasiRandomGeneratorDimensions, support: rand_generator.h}
  curandSetStream: {to: hipifyRandSetStream, support: rand_generator.h}
  curand_discrete:
    to: hiprand_discrete
    warning: for the same seed, hipRAND gives other numbers than cuRAND here
    instead: Do not compare them with stored numbers
  curand_discrete4:
    to: hiprand_discrete4
    warning: for the same seed, hipRAND gives other numbers than cuRAND here
    instead: Do not compare them with stored numbers
  curand_init: hiprand_init
  curand_log_normal: hiprand_log_normal
  curand_log_normal2: hiprand_log_normal2
  curand_log_normal2_double: hiprand_log_normal2_double
  curand_log_normal4: hiprand_log_normal4
  curand_log_normal4_double:
    calls: {any: "hipify_make_double4(hiprand_log_normal4_double($*))"}
    support: wide_vectors.h
  curand_log_normal_double: hiprand_log_normal_double
  curand_normal: hiprand_normal
  curand_normal2: hiprand_normal2
  curand_normal2_double: hiprand_normal2_double
  curand_normal4: hiprand_normal4
  curand_normal4_double:
    calls: {any: "hipify_make_double4(hiprand_normal4_double($*))"}
    support: wide_vectors.h
  curand_normal_double: hiprand_normal_double
  curand_poisson:
    to: hiprand_poisson
    warning: for the same seed, hipRAND gives other numbers than cuRAND here
    instead: Do not compare them with stored numbers
  curand_poisson4:
    to: hiprand_poisson4
    warning: for the same seed, hipRAND gives other numbers than cuRAND here
    instead: Do not compare them with stored numbers
  curand_uniform: hiprand_uniform
  curand_uniform2_double: hiprand_uniform2_double
  curand_uniform4: hiprand_uniform4
  curand_uniform4_double:
    calls: {any: "hipify_make_double4(hiprand_uniform4_double($*))"}
    support: wide_vectors.h
  curand_uniform_double: hiprand_uniform_double

constants:
  CURANDAPI: ""
  CURAND_2PI: ROCRAND_2PI
  CURAND_2PI_DOUBLE: "(2 * ROCRAND_PI_DOUBLE)"
  CURAND_2POW32_INV: ROCRAND_2POW32_INV
  CURAND_2POW32_INV_2PI: ROCRAND_2POW32_INV_2PI
  CURAND_2POW32_INV_DOUBLE: ROCRAND_2POW32_INV_DOUBLE
  CURAND_2POW53_INV_2PI_DOUBLE: "(ROCRAND_2POW53_INV_DOUBLE * 2 * ROCRAND_PI_DOUBLE)"
  CURAND_2POW53_INV_DOUBLE: ROCRAND_2POW53_INV_DOUBLE
  CURAND_DIRECTION_VECTORS_32_JOEKUO6: HIPRAND_DIRECTION_VECTORS_32_JOEKUO6
  CURAND_DIRECTION_VECTORS_64_JOEKUO6: HIPRAND_DIRECTION_VECTORS_64_JOEKUO6
  CURAND_ORDERING_PSEUDO_BEST: HIPRAND_ORDERING_PSEUDO_BEST
  CURAND_ORDERING_PSEUDO_DEFAULT: HIPRAND_ORDERING_PSEUDO_DEFAULT
  CURAND_ORDERING_PSEUDO_DYNAMIC: HIPRAND_ORDERING_PSEUDO_DYNAMIC
  CURAND_ORDERING_PSEUDO_LEGACY: HIPRAND_ORDERING_PSEUDO_LEGACY
  CURAND_ORDERING_PSEUDO_SEEDED:
    to: HIPRAND_ORDERING_PSEUDO_SEEDED
    warning: this gives the numbers of the default ordering, and not those of cuRAND's seeded one
    instead: Do not compare them with stored numbers
  CURAND_ORDERING_QUASI_DEFAULT: HIPRAND_ORDERING_QUASI_DEFAULT
  CURAND_PI_DOUBLE: ROCRAND_PI_DOUBLE
  CURAND_RNG_PSEUDO_DEFAULT: HIPRAND_RNG_PSEUDO_DEFAULT
  CURAND_RNG_PSEUDO_MRG32K3A: HIPRAND_RNG_PSEUDO_MRG32K3A
  CURAND_RNG_PSEUDO_MT19937:
    to: HIPRAND_RNG_PSEUDO_MT19937
    warning: for the same seed, hipRAND gives other numbers than cuRAND here
    instead: Do not compare them with stored numbers
  CURAND_RNG_PSEUDO_MTGP32:
    to: HIPRAND_RNG_PSEUDO_MTGP32
    warning: for the same seed, hipRAND gives other numbers than cuRAND here
    instead: Do not compare them with stored numbers
  CURAND_RNG_PSEUDO_PHILOX4_32_10: HIPRAND_RNG_PSEUDO_PHILOX4_32_10
  CURAND_RNG_PSEUDO_XORWOW: HIPRAND_RNG_PSEUDO_XORWOW
  CURAND_RNG_QUASI_DEFAULT: HIPRAND_RNG_QUASI_DEFAULT
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL32:
    to: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL32
    warning: hipRAND scrambles with other constants than cuRAND, and so gives other points
    instead: Do not compare them with stored numbers
  CURAND_RNG_QUASI_SCRAMBLED_SOBOL64:
    to: HIPRAND_RNG_QUASI_SCRAMBLED_SOBOL64
    warning: hipRAND scrambles with other constants than cuRAND, and so gives other points
    instead: Do not compare them with stored numbers
  CURAND_RNG_QUASI_SOBOL32: HIPRAND_RNG_QUASI_SOBOL32
  CURAND_RNG_QUASI_SOBOL64: HIPRAND_RNG_QUASI_SOBOL64
  CURAND_RNG_TEST: HIPRAND_RNG_TEST
  CURAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6:
    to: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_32_JOEKUO6
    warning: hipRAND scrambles with other constants than cuRAND, and so gives other points
    instead: Do not compare them with stored numbers
  CURAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6:
    to: HIPRAND_SCRAMBLED_DIRECTION_VECTORS_64_JOEKUO6
    warning: hipRAND scrambles with other constants than cuRAND, and so gives other points
    instead: Do not compare them with stored numbers
  CURAND_SQRT2: "(-ROCRAND_SQRT2)"
  CURAND_SQRT2_DOUBLE: "(-ROCRAND_SQRT2_DOUBLE)"
  CURAND_STATUS_ALLOCATION_FAILED: HIPRAND_STATUS_ALLOCATION_FAILED
  CURAND_STATUS_ARCH_MISMATCH: HIPRAND_STATUS_ARCH_MISMATCH
  CURAND_STATUS_DOUBLE_PRECISION_REQUIRED: HIPRAND_STATUS_DOUBLE_PRECISION_REQUIRED
  CURAND_STATUS_INITIALIZATION_FAILED: HIPRAND_STATUS_INITIALIZATION_FAILED
  CURAND_STATUS_INTERNAL_ERROR: HIPRAND_STATUS_INTERNAL_ERROR
  CURAND_STATUS_LAUNCH_FAILURE: HIPRAND_STATUS_LAUNCH_FAILURE
  CURAND_STATUS_LENGTH_NOT_MULTIPLE: HIPRAND_STATUS_LENGTH_NOT_MULTIPLE
  CURAND_STATUS_NOT_INITIALIZED: HIPRAND_STATUS_NOT_INITIALIZED
  CURAND_STATUS_OUT_OF_RANGE: HIPRAND_STATUS_OUT_OF_RANGE
  CURAND_STATUS_PREEXISTING_FAILURE: HIPRAND_STATUS_PREEXISTING_FAILURE
  CURAND_STATUS_SUCCESS: HIPRAND_STATUS_SUCCESS
  CURAND_STATUS_TYPE_ERROR: HIPRAND_STATUS_TYPE_ERROR
  CURAND_STATUS_VERSION_MISMATCH: HIPRAND_STATUS_VERSION_MISMATCH

unsupported:
  - reason: hipRAND has no binomial distribution
    instead: Count successes among uniform numbers in a kernel
    names: [curandGenerateBinomial, curandGenerateBinomialMethod]
  - reason: hipRAND has one method for each distribution
    instead: Use curandGeneratePoisson
    names: [
      CURAND_3RD, CURAND_BINARY_SEARCH, CURAND_CHOOSE_BEST, CURAND_DEFINITION, CURAND_DEVICE_API,
      CURAND_DISCRETE_GAUSS, CURAND_FAST_REJECTION, CURAND_HITR, CURAND_ITR, CURAND_KNUTH,
      CURAND_M1, CURAND_M2, CURAND_REJECTION, curandGeneratePoissonMethod, curandMethod,
      curandMethod_t,
    ]
  - reason: hipRAND draws from MTGP32 only with the whole block
    instead: Use curand or curand_uniform
    names: [curand_mtgp32_single, curand_mtgp32_single_specific, curand_mtgp32_specific]
  - reason: hipRAND does not define this constant
    instead: Write the number out
    names: [CURAND_2POW32, CURAND_2POW32_DOUBLE]
  - reason: this is part of cuRAND's implementation, which hipRAND does not share
    instead: >-
      Use curand, curand4 or a distribution such as curand_normal on a state made by curand_init
    names: [
      CURAND_NUM_MTGP32_PARAMS, CURAND_POISSON, CURAND_STD, curandDistributionM2Shift_st,
      curandDistributionM2Shift_t, curandDistributionShift_st, curandDistributionShift_t,
      curandDistribution_st, curandDistribution_t, curandHistogramM2K_st, curandHistogramM2K_t,
      curandHistogramM2V_st, curandHistogramM2V_t, curandHistogramM2_st, curandHistogramM2_t,
      curandMakeMTGP32ConstantsImpl, curandStateTest, curandStateTest_t, curand_M2_double,
      curand_M2_double4, curand_MRG32k3a, curand_MRGmatMul3x3, curand_MRGmatPow3x3,
      curand_MRGmatVecMul3x3, curand_MRGmod, curand_MRGmodMul, curand_Philox4x32_10,
      curand__discrete, curand__discrete4, curand_binary_search_double, curand_box_muller,
      curand_box_muller2_double, curand_box_muller4, curand_box_muller4_double,
      curand_box_muller_double, curand_box_muller_mrg, curand_box_muller_mrg_double,
      curand_poisson_from_normal, curand_poisson_from_normal4, curand_poisson_gammainc,
      curand_poisson_gammainc4, curand_poisson_knuth, curand_poisson_knuth4,
    ]
