// The few parts of Thrust, CUB, libcu++ and WMMA that rules ask about. The rest stays unknown.
#define HIPIFY_MEMBER(name) template <class... T> __device__ hipify_prelude::Unknown name(T &&...);

namespace cuda {
namespace std {
using namespace ::std;
}

enum thread_scope { thread_scope_system, thread_scope_device, thread_scope_block, thread_scope_thread };

using std::memory_order, std::memory_order_relaxed, std::memory_order_consume;
using std::memory_order_acq_rel, std::memory_order_seq_cst;
using std::memory_order_acquire, std::memory_order_release;

#define HIPIFY_RETURNING(Result, name) template <class... A> HIPIFY_BOTH Result name(A &&...) const;
template <class T, thread_scope = thread_scope_system> struct atomic {
  atomic() = default;
  HIPIFY_BOTH constexpr atomic(T) {}
  HIPIFY_BOTH operator T() const;
  HIPIFY_BOTH T operator=(T) const;
  HIPIFY_BOTH T operator++() const, operator++(int) const, operator--() const, operator--(int) const;
  template <class U> HIPIFY_BOTH T operator+=(U) const;
  template <class U> HIPIFY_BOTH T operator-=(U) const;
  HIPIFY_BOTH T operator&=(T) const, operator|=(T) const, operator^=(T) const;
  HIPIFY_RETURNING(T, load) HIPIFY_RETURNING(void, store) HIPIFY_RETURNING(T, exchange)
  HIPIFY_RETURNING(T, fetch_add) HIPIFY_RETURNING(T, fetch_sub) HIPIFY_RETURNING(T, fetch_min)
  HIPIFY_RETURNING(T, fetch_max) HIPIFY_RETURNING(T, fetch_and) HIPIFY_RETURNING(T, fetch_or)
  HIPIFY_RETURNING(T, fetch_xor) HIPIFY_RETURNING(bool, is_lock_free)
  HIPIFY_RETURNING(bool, compare_exchange_weak) HIPIFY_RETURNING(bool, compare_exchange_strong)
  HIPIFY_RETURNING(void, wait) HIPIFY_RETURNING(void, notify_one) HIPIFY_RETURNING(void, notify_all)
};
template <class T, thread_scope Scope = thread_scope_system> struct atomic_ref : atomic<T, Scope> {
  HIPIFY_BOTH explicit atomic_ref(T &);
  using atomic<T, Scope>::operator=;
};
template <thread_scope, long = 0> struct counting_semaphore {
  HIPIFY_BOTH constexpr counting_semaphore(long = 0) {}
  HIPIFY_RETURNING(void, acquire) HIPIFY_RETURNING(bool, try_acquire) HIPIFY_RETURNING(void, release)
};
template <thread_scope Scope> using binary_semaphore = counting_semaphore<Scope, 1>;
template <thread_scope> struct latch {
  HIPIFY_BOTH constexpr latch(long) {}
  HIPIFY_RETURNING(void, count_down) HIPIFY_RETURNING(void, arrive_and_wait)
  HIPIFY_RETURNING(void, wait) HIPIFY_RETURNING(bool, try_wait)
};
HIPIFY_BOTH void atomic_thread_fence(memory_order, thread_scope = thread_scope_system);

namespace std {
template <class T> using atomic = cuda::atomic<T>;
template <class T> using atomic_ref = cuda::atomic_ref<T>;
using atomic_bool = atomic<bool>;
using atomic_int = atomic<int>;
using atomic_uint = atomic<unsigned>;
struct atomic_flag {
  atomic_flag() = default;
  HIPIFY_BOTH constexpr atomic_flag(bool) {}
  HIPIFY_RETURNING(bool, test_and_set) HIPIFY_RETURNING(bool, test) HIPIFY_RETURNING(void, clear)
  HIPIFY_RETURNING(void, wait) HIPIFY_RETURNING(void, notify_one) HIPIFY_RETURNING(void, notify_all)
};
template <long Most = 0> using counting_semaphore = cuda::counting_semaphore<thread_scope_system, Most>;
using binary_semaphore = counting_semaphore<1>;
using latch = cuda::latch<thread_scope_system>;
}  // namespace std
#undef HIPIFY_RETURNING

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

template <class K, class V> struct KeyValuePair {
  using Key = K;
  using Value = V;
  Key key;
  Value value;
  __host__ __device__ KeyValuePair();
  __host__ __device__ KeyValuePair(const Key &, const Value &);
};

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
