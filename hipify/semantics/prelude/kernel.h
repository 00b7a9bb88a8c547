// What kernels call that has no plain prototype to record.
#define HIPIFY_READ(name) template <class T = hipify_prelude::Unknown> __device__ T name(...);
HIPIFY_READ(tex1D)
HIPIFY_READ(tex2D)
HIPIFY_READ(tex3D)
HIPIFY_READ(tex1Dfetch)
HIPIFY_READ(tex2Dgather)
HIPIFY_READ(tex1DLayered)
HIPIFY_READ(tex2DLayered)
HIPIFY_READ(texCubemap)
HIPIFY_READ(texCubemapLayered)
HIPIFY_READ(tex1DLod)
HIPIFY_READ(tex2DLod)
HIPIFY_READ(tex3DLod)
HIPIFY_READ(tex1DGrad)
HIPIFY_READ(tex2DGrad)
HIPIFY_READ(tex3DGrad)
HIPIFY_READ(surf1Dread)
HIPIFY_READ(surf2Dread)
HIPIFY_READ(surf3Dread)
HIPIFY_READ(surf1DLayeredread)
HIPIFY_READ(surf2DLayeredread)

__device__ void surf1Dwrite(...);
__device__ void surf2Dwrite(...);
__device__ void surf3Dwrite(...);
__device__ void surf1DLayeredwrite(...);
__device__ void surf2DLayeredwrite(...);

// The forms of before CUDA 9.
template <class T> __device__ T __shfl(T, int, int = 32);
template <class T> __device__ T __shfl_up(T, unsigned, int = 32);
template <class T> __device__ T __shfl_down(T, unsigned, int = 32);
template <class T> __device__ T __shfl_xor(T, int, int = 32);

// Those such as `__expf` are in glibc's <math.h>.
__device__ void __assume(bool);

HIPIFY_BOTH void sincos(float, float *, float *);
HIPIFY_BOTH void sincospi(float, float *, float *);
HIPIFY_BOTH float exp10(float);

// hipRAND's states have constructors, which matters in shared memory.
#define HIPIFY_RANDOM_STATE(name) \
  struct name {                   \
    HIPIFY_BOTH name();           \
  };                              \
  using name##_t = name;
HIPIFY_RANDOM_STATE(curandStateXORWOW)
HIPIFY_RANDOM_STATE(curandStateMRG32k3a)
HIPIFY_RANDOM_STATE(curandStatePhilox4_32_10)
HIPIFY_RANDOM_STATE(curandStateSobol32)
HIPIFY_RANDOM_STATE(curandStateSobol64)
HIPIFY_RANDOM_STATE(curandStateScrambledSobol32)
HIPIFY_RANDOM_STATE(curandStateScrambledSobol64)
HIPIFY_RANDOM_STATE(curandStateMtgp32)
using curandState = curandStateXORWOW;
using curandState_t = curandStateXORWOW;
