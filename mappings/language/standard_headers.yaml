# How the C and C++ libraries' headers mix with CUDA's and with ROCm's.
version: 1

# What CUDA's headers include unasked, and ROCm's do not, with the names that each declares.
# `nvcc` holds for the files that nvcc compiles, and `runtime` for any that includes the runtime.
implied:
  nvcc:
    string.h: [
      basename, bcmp, bcopy, bzero, memccpy, memchr, memcmp, memcpy, memmem,
      memmove, mempcpy, memrchr, memset, stpcpy, stpncpy, strcasecmp, strcasestr, strcat, strchr,
      strchrnul, strcmp, strcoll, strcpy, strcspn, strdup, strerror, strerror_r, strlen,
      strncasecmp, strncat, strncmp, strncpy, strndup, strnlen, strpbrk, strrchr, strsep,
      strsignal, strspn, strstr, strtok, strtok_r, strxfrm
    ]
  runtime:
    limits.h: [
      CHAR_BIT, CHAR_MAX, CHAR_MIN, INT_MAX, INT_MIN, LLONG_MAX, LLONG_MIN, LONG_MAX, LONG_MIN,
      PATH_MAX, SCHAR_MAX, SCHAR_MIN, SHRT_MAX, SHRT_MIN, UCHAR_MAX, UINT_MAX, ULLONG_MAX,
      ULONG_MAX, USHRT_MAX
    ]

# The headers of libstdc++ that reach its attribute `__gnu__::__noinline__`, in C++20 or C++23.
use_noinline: [
  chrono, condition_variable, execution, experimental/simd, filesystem, format, fstream, future,
  iostream, istream, ostream, print, sstream, stacktrace, syncstream, thread, bits/stdc++.h
]

# Functions of the C library that neither vendor offers in kernels.
only_on_host: [atof, atoi, drand48, exit, fflush, fprintf, fputs, getenv, puts, rand, random,
               snprintf, sprintf, srand, time]
