// The few parts of Thrust, CUB, libcu++ and WMMA that rules ask about. The rest stays unknown.
#define HIPIFY_MEMBER(name) template <class... T> __device__ hipify_prelude::Unknown name(T &&...);

namespace cuda {
namespace std {
using namespace ::std;
}

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread };

template <thread_scope, class...> struct barrier {
  using arrival_token = unsigned long long;
  barrier() = default;
  template <class... T> HIPIFY_BOTH barrier(long, T...);
  template <class... T> HIPIFY_BOTH friend void init(barrier *, T...) {}
  __device__ arrival_token arrive(long = 1);
  HIPIFY_MEMBER(arrive_and_drop)
  HIPIFY_MEMBER(arrive_and_wait)
  HIPIFY_MEMBER(wait)
  HIPIFY_MEMBER(wait_parity)
};

enum class pipeline_role { producer, consumer };
template <thread_scope, unsigned char> struct pipeline_shared_state {};
template <thread_scope> struct pipeline {
  HIPIFY_MEMBER(producer_acquire)
  HIPIFY_MEMBER(producer_commit)
  HIPIFY_MEMBER(consumer_wait)
  HIPIFY_MEMBER(consumer_release)
  HIPIFY_MEMBER(quit)
};
__device__ pipeline<thread_scope_thread> make_pipeline();
template <class Group, thread_scope Scope, unsigned char Stages, class... Role>
__device__ pipeline<Scope> make_pipeline(const Group &, pipeline_shared_state<Scope, Stages> *, Role...);
HIPIFY_MEMBER(memcpy_async)
}  // namespace cuda

namespace thrust {

template <class T> using host_vector = std::vector<T>;
template <class T> using device_vector = std::vector<T>;
template <class T> using device_ptr = T *;
template <class T> HIPIFY_BOTH T *raw_pointer_cast(T *);
template <class T> HIPIFY_BOTH T *device_pointer_cast(T *);
using std::equal_to;
using std::make_pair;
using std::pair;
using std::plus;
using std::tuple;

// A type of its own, since libraries overload functions for both.
template <class T> struct complex : std::complex<T> {
  HIPIFY_BOTH complex(T = T(), T = T());
  template <class U> HIPIFY_BOTH complex(const std::complex<U> &);
};
#define HIPIFY_COMPLEX(name) template <class T> HIPIFY_BOTH complex<T> name(const complex<T> &);
HIPIFY_COMPLEX(exp) HIPIFY_COMPLEX(log) HIPIFY_COMPLEX(log10) HIPIFY_COMPLEX(sqrt)
HIPIFY_COMPLEX(sin) HIPIFY_COMPLEX(cos) HIPIFY_COMPLEX(tan) HIPIFY_COMPLEX(conj)
HIPIFY_COMPLEX(asin) HIPIFY_COMPLEX(acos) HIPIFY_COMPLEX(atan)
HIPIFY_COMPLEX(sinh) HIPIFY_COMPLEX(cosh) HIPIFY_COMPLEX(tanh)
HIPIFY_COMPLEX(asinh) HIPIFY_COMPLEX(acosh) HIPIFY_COMPLEX(atanh)
#undef HIPIFY_COMPLEX
template <class T> HIPIFY_BOTH T abs(const complex<T> &);
template <class T> HIPIFY_BOTH complex<T> polar(const T &, const T & = T());
template <class T, class U> HIPIFY_BOTH complex<T> pow(const complex<T> &, const U &);
template <class T> HIPIFY_BOTH complex<T> pow(const T &, const complex<T> &);

extern const hipify_prelude::Unknown device, host, seq;
template <class... T> hipify_prelude::Unknown reduce_by_key(T...);

}  // namespace thrust

namespace cub {

struct Collective {
  struct TempStorage {};
  __device__ Collective();
  __device__ Collective(TempStorage &);
};

struct BlockCollective : Collective {
  using Collective::Collective;
  HIPIFY_MEMBER(Sum)
  HIPIFY_MEMBER(Reduce)
  HIPIFY_MEMBER(InclusiveSum)
  HIPIFY_MEMBER(ExclusiveSum)
  HIPIFY_MEMBER(InclusiveScan)
  HIPIFY_MEMBER(ExclusiveScan)
  HIPIFY_MEMBER(Load)
  HIPIFY_MEMBER(Store)
  HIPIFY_MEMBER(Sort)
  HIPIFY_MEMBER(SortDescending)
};

template <class T, int Threads, auto...> using BlockReduce = BlockCollective;
template <class T, int Threads, auto...> using BlockScan = BlockCollective;
template <class T, int Threads, auto...> using BlockLoad = BlockCollective;
template <class T, int Threads, auto...> using BlockStore = BlockCollective;
template <class T, int Threads, auto...> using BlockRadixSort = BlockCollective;

}  // namespace cub

namespace nvcuda::wmma {

struct matrix_a;
struct matrix_b;
struct accumulator;
struct row_major;
struct col_major;
namespace precision {
struct tf32;
}
namespace experimental {
namespace precision {
struct u4 {};
struct s4 {};
struct b1 {};
}  // namespace precision
enum bmmaBitOp { bmmaBitOpXOR = 1, bmmaBitOpAND };
enum bmmaAccumulateOp { bmmaAccumulateOpPOPC = 1 };
}  // namespace experimental
enum layout_t { mem_row_major, mem_col_major };

template <class Use, int M, int N, int K, class T, class Layout = void> struct fragment {
  static constexpr int num_elements = 8;
  T x[num_elements];
};

template <class Layout, class Use, int M, int N, int K>
struct fragment<Use, M, N, K, precision::tf32, Layout> : fragment<Use, M, N, K, float, Layout> {};

HIPIFY_MEMBER(fill_fragment)
HIPIFY_MEMBER(load_matrix_sync)
HIPIFY_MEMBER(store_matrix_sync)
HIPIFY_MEMBER(mma_sync)
HIPIFY_MEMBER(bmma_sync)
__device__ float __float_to_tf32(float);

}  // namespace nvcuda::wmma
