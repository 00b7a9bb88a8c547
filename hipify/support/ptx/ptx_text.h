// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// PTX whose text a macro puts together. The macro keeps building the text, which then chooses among
// the translations that each file defines for its own uses.
#ifndef HIPIFY_SUPPORT_PTX_TEXT_H
#define HIPIFY_SUPPORT_PTX_TEXT_H

#include "ptx.h"

#ifdef __HIPCC__

namespace hipify {
namespace ptx {

// FNV-1a. Blanks do not count, because preprocessors differ in them.
constexpr unsigned long long key(const char *text) {
  unsigned long long hash = 0xcbf29ce484222325;
  for (; *text; ++text) {
    if (*text > ' ') hash = (hash ^ static_cast<unsigned char>(*text)) * 0x100000001b3;
  }
  return hash;
}

// If this is incomplete, the file that uses the macro has not been converted since that use came.
template <unsigned long long Key> struct Statement;

}  // namespace ptx
}  // namespace hipify

#endif
#endif
