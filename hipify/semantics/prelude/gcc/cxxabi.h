// The one function of the C++ ABI that programs call. Its header comes with a compiler.
#pragma once

namespace __cxxabiv1 {
extern "C" char *__cxa_demangle(const char *, char *, decltype(sizeof 0) *, int *);
}
namespace abi = __cxxabiv1;
