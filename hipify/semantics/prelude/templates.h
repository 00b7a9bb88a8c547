// The few parts of Thrust, CUB and libcu++ that rules ask about. The rest stays unknown.
namespace cuda {
namespace std {
using namespace ::std;
}
}  // namespace cuda

namespace thrust {

template <class T> using host_vector = std::vector<T>;
template <class T> using device_vector = std::vector<T>;
template <class T> using device_ptr = T *;
template <class T> HIPIFY_BOTH T *raw_pointer_cast(T *);
template <class T> HIPIFY_BOTH T *device_pointer_cast(T *);
using std::complex;
using std::equal_to;
using std::make_pair;
using std::pair;
using std::plus;
using std::tuple;

extern const hipify_prelude::Unknown device, host, seq;
template <class... T> hipify_prelude::Unknown reduce_by_key(T...);

}  // namespace thrust

namespace cub {

struct Collective {
  struct TempStorage {};
  __device__ Collective();
  __device__ Collective(TempStorage &);
};

#define HIPIFY_MEMBER(name) template <class... T> __device__ hipify_prelude::Unknown name(T &&...);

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
