// The C and C++ libraries. A header that is not here costs each file that includes it a parse.

// This comes first because <cmath> includes it, and it declares `swap`, which is for the host.
#include <type_traits>

// Kernels may call much of the C library.
#pragma clang force_cuda_host_device begin
#include <assert.h>
#include <float.h>
#include <limits.h>
#include <math.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#include <cmath>
#include <cstdlib>
#pragma clang force_cuda_host_device end

__device__ void *operator new(size_t);
__device__ void *operator new[](size_t);
__device__ void operator delete(void *) noexcept;
__device__ void operator delete[](void *) noexcept;
__device__ void *operator new(size_t, void *) noexcept;
__device__ void *operator new[](size_t, void *) noexcept;

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/time.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <atomic>
#include <cfloat>
#include <chrono>
#include <climits>
#include <complex>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstring>
#include <exception>
#include <fstream>
#include <functional>
#include <iomanip>
#include <iostream>
#include <limits>
#include <list>
#include <map>
#include <memory>
#include <mutex>
#include <new>
#include <numeric>
#include <random>
#include <set>
#include <sstream>
#include <stdexcept>
#include <string>
#include <thread>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

// What most programs instantiate is instantiated here, once, and not in each parse.
namespace hipify_prelude {

template <class T> void use_vector(T value) {
  std::vector<T> plain, sized(1), filled(sized.size(), value), listed{value}, copied(listed);
  plain = copied;
  plain = std::move(sized);
  plain.push_back(value);
  plain.push_back(T());
  plain.resize(1);
}

template <class... T> void use_vectors() { (use_vector(T()), ...); }

inline void use_library(std::string text) {
  use_vectors<unsigned char, int, unsigned, float, double, std::string>();
  std::ifstream input(text);
  std::ofstream output(text);
  std::fstream both(text);
  std::stringstream stream(text + text + "" + ("" + text));
  std::getline(input, text);
  input >> text;
  output << text << "" << ' ' << std::setw(1) << std::setprecision(1) << std::endl;
  std::ostringstream().str();
  std::istringstream(stream.str()).str();
  text.substr(text.find(text) + text.find("") + text.rfind(' ')).compare(text);
}

}  // namespace hipify_prelude
