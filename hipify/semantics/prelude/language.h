// nvcc's keywords, and the vector types that it declares in every file.
#define __CUDACC__ 1
#define __NVCC__ 1
#define __CUDACC_EXTENDED_LAMBDA__ 1
#define __host__ __attribute__((host))
#define __device__ __attribute__((device))
#define __global__ __attribute__((global))
// Clang ignores `__cdecl` here, but refuses an `alignas` after it, as the clang of ROCm 6 does.
#define __shared__ __attribute__((shared)) __cdecl
#define __constant__ __attribute__((constant))
#define __managed__ __attribute__((device))
#define __forceinline__ __inline__
#define __align__(bytes) __attribute__((aligned(bytes)))
#define __launch_bounds__(...)
#define __cluster_dims__(...)
#define __maxnreg__(count)
#define __grid_constant__
#define __inline_hint__
#define __device_builtin__
#define __builtin_align__ __align__
// Every lambda counts as one for both sides, so that the kernels which take it are instantiated.
#define __nv_is_extended_device_lambda_closure_type(...) false
#define __nv_is_extended_device_lambda_with_preserved_return_type(...) false
#define __nv_is_extended_host_device_lambda_closure_type(...) true

// What an earlier conversion may have put before a block.
#define HIPIFY_LANE_BY_LANE
#define HIPIFY_WARP_BY_WARP
#define HIPIFY_TILE_BY_TILE(width)

#define HIPIFY_BOTH __host__ __device__

using size_t = decltype(sizeof 0);

namespace hipify_prelude {

template <class T> using Same = T;

// The type of a name whose declaration is out of sight. It fits into any expression.
struct Unknown {
  template <class... T> HIPIFY_BOTH constexpr Unknown(T &&...) {}
  template <class T> HIPIFY_BOTH operator T() const;
  template <class... T> HIPIFY_BOTH Unknown &operator()(T &&...) const;
  template <class T> HIPIFY_BOTH Unknown &operator[](T &&) const;
  HIPIFY_BOTH Unknown &operator*() const;
  HIPIFY_BOTH Unknown operator&() const;
  HIPIFY_BOTH Unknown &operator-() const;
  HIPIFY_BOTH Unknown &operator~() const;
  HIPIFY_BOTH bool operator!() const;
};

template <bool> struct Requires {};
template <> struct Requires<true> {
  using Met = void;
};

#define HIPIFY_OPERATOR(symbol)                                                       \
  template <class T> HIPIFY_BOTH Unknown operator symbol(const Unknown &, const T &); \
  template <class T, class = typename Requires<!__is_class(T)>::Met>                  \
  HIPIFY_BOTH Unknown operator symbol(T, const Unknown &);
// clang-format off
HIPIFY_OPERATOR(+) HIPIFY_OPERATOR(-) HIPIFY_OPERATOR(*) HIPIFY_OPERATOR(/) HIPIFY_OPERATOR(%)
HIPIFY_OPERATOR(&) HIPIFY_OPERATOR(|) HIPIFY_OPERATOR(^) HIPIFY_OPERATOR(<<) HIPIFY_OPERATOR(>>)
HIPIFY_OPERATOR(<) HIPIFY_OPERATOR(>) HIPIFY_OPERATOR(<=) HIPIFY_OPERATOR(>=) HIPIFY_OPERATOR(==)
HIPIFY_OPERATOR(!=) HIPIFY_OPERATOR(+=) HIPIFY_OPERATOR(-=) HIPIFY_OPERATOR(*=) HIPIFY_OPERATOR(/=)
// clang-format on
#undef HIPIFY_OPERATOR

}  // namespace hipify_prelude

#define HIPIFY_VECTORS(name, T)                      \
  struct name##1 { T x; };                           \
  struct alignas(2 * sizeof(T)) name##2 { T x, y; }; \
  struct name##3 { T x, y, z; };                     \
  struct alignas(sizeof(T) < 8 ? 4 * sizeof(T) : 16) name##4 { T x, y, z, w; };
#define HIPIFY_WIDE_VECTORS(name, T)                      \
  HIPIFY_VECTORS(name, T)                                 \
  struct alignas(16) name##4_16a { T x, y, z, w; };       \
  struct alignas(32) name##4_32a { T x, y, z, w; };       \
  HIPIFY_BOTH name##4_16a make_##name##4_16a(T, T, T, T); \
  HIPIFY_BOTH name##4_32a make_##name##4_32a(T, T, T, T);

HIPIFY_VECTORS(char, signed char)
HIPIFY_VECTORS(uchar, unsigned char)
HIPIFY_VECTORS(short, short)
HIPIFY_VECTORS(ushort, unsigned short)
HIPIFY_VECTORS(int, int)
HIPIFY_VECTORS(uint, unsigned)
HIPIFY_VECTORS(float, float)
HIPIFY_WIDE_VECTORS(long, long)
HIPIFY_WIDE_VECTORS(ulong, unsigned long)
HIPIFY_WIDE_VECTORS(longlong, long long)
HIPIFY_WIDE_VECTORS(ulonglong, unsigned long long)
HIPIFY_WIDE_VECTORS(double, double)

using cuFloatComplex = float2;
using cuComplex = float2;
using cuDoubleComplex = double2;

struct dim3 {
  unsigned x, y, z;
  HIPIFY_BOTH constexpr dim3(unsigned x = 1, unsigned y = 1, unsigned z = 1) : x(x), y(y), z(z) {}
  HIPIFY_BOTH constexpr dim3(uint3 index) : x(index.x), y(index.y), z(index.z) {}
  HIPIFY_BOTH constexpr operator uint3() const { return {x, y, z}; }
};

extern __device__ const uint3 threadIdx, blockIdx;
extern __device__ const dim3 blockDim, gridDim;
constexpr int warpSize = 32;

// Clang passes the values between `<<<` and `>>>` to the first of these, or to the second when it
// cannot tell the version of CUDA.
extern "C" unsigned __cudaPushCallConfiguration(dim3, dim3, size_t = 0, void * = nullptr);
extern "C" unsigned cudaConfigureCall(dim3, dim3, size_t = 0, void * = nullptr);
