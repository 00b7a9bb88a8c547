// The 16-bit floats. Their functions are recorded in mappings/declarations.
#define HIPIFY_EACH_NUMBER(DO, Real)                                                               \
  DO(Real, float)                                                                                  \
  DO(Real, short)                                                                                  \
  DO(Real, unsigned short) DO(Real, int) DO(Real, unsigned) DO(Real, long) DO(Real, unsigned long) \
      DO(Real, long long) DO(Real, unsigned long long)

#define HIPIFY_BOTH_WAYS(Real, Number) \
  HIPIFY_BOTH Real(Number);            \
  HIPIFY_BOTH operator Number() const;

#define HIPIFY_ARITHMETIC(T, symbol)                   \
  HIPIFY_BOTH T operator symbol(const T &, const T &); \
  HIPIFY_BOTH T &operator symbol## = (T &, const T &);

#define HIPIFY_OPERATORS(T)                                                           \
  HIPIFY_ARITHMETIC(T, +)                                                             \
  HIPIFY_ARITHMETIC(T, -)                                                             \
  HIPIFY_ARITHMETIC(T, *) HIPIFY_ARITHMETIC(T, /) HIPIFY_BOTH T operator-(const T &); \
  HIPIFY_BOTH T operator+(const T &);                                                 \
  HIPIFY_BOTH bool operator==(const T &, const T &);                                  \
  HIPIFY_BOTH bool operator!=(const T &, const T &);                                  \
  HIPIFY_BOTH bool operator<(const T &, const T &);                                   \
  HIPIFY_BOTH bool operator>(const T &, const T &);                                   \
  HIPIFY_BOTH bool operator<=(const T &, const T &);                                  \
  HIPIFY_BOTH bool operator>=(const T &, const T &);

struct __nv_bfloat16;

#define HIPIFY_REAL(Real, Other)                                                \
  struct Real##_raw {                                                           \
    unsigned short x;                                                           \
  };                                                                            \
  struct Real##2_raw { unsigned short x, y; };                                  \
  struct alignas(2) Real {                                                      \
    Real() = default;                                                           \
    HIPIFY_BOTH explicit Real(const Other &);                                   \
    HIPIFY_BOTH Real(double);                                                   \
    HIPIFY_BOTH constexpr Real(Real##_raw raw) : bits(raw.x) {}                 \
    HIPIFY_BOTH operator Real##_raw() const;                                    \
    HIPIFY_BOTH operator bool() const;                                          \
    HIPIFY_BOTH operator char() const;                                          \
    HIPIFY_BOTH operator signed char() const;                                   \
    HIPIFY_BOTH operator unsigned char() const;                                 \
    HIPIFY_EACH_NUMBER(HIPIFY_BOTH_WAYS, Real)                                  \
   protected:                                                                   \
    unsigned short bits;                                                        \
  };                                                                            \
  struct alignas(4) Real##2 {                                                   \
    Real x, y;                                                                  \
    Real##2() = default;                                                        \
    HIPIFY_BOTH constexpr Real##2(const Real &x, const Real &y) : x(x), y(y) {} \
    HIPIFY_BOTH_WAYS(Real##2, Real##2_raw)                                      \
  };                                                                            \
  HIPIFY_OPERATORS(Real) HIPIFY_OPERATORS(Real##2)

HIPIFY_REAL(__half, __nv_bfloat16)
HIPIFY_REAL(__nv_bfloat16, __half)

using half = __half;
using half2 = __half2;
using nv_half = __half;
using nv_half2 = __half2;
using __nv_half = __half;
using __nv_half2 = __half2;
using nv_bfloat16 = __nv_bfloat16;
using nv_bfloat162 = __nv_bfloat162;
