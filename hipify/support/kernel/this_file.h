// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Lets one header change another's functions, in the source files that include both.
//
// Clang instantiates a template that takes a ThisFile at the end of the file, where it finds every
// overload. With relocatable device code the files share their functions, and all must do the same.
#ifndef HIPIFY_SUPPORT_THIS_FILE_H
#define HIPIFY_SUPPORT_THIS_FILE_H

#ifndef __CLANG_RDC__
namespace hipify {
namespace detail {
struct ThisFile {};
}  // namespace detail
}  // namespace hipify
#endif

#endif
