// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Opens a ROCm library at its first use, so that a stand-in adds nothing to the program's link
// line.
#ifndef HIPIFY_SUPPORT_LOADED_LIBRARY_H
#define HIPIFY_SUPPORT_LOADED_LIBRARY_H

#include <dlfcn.h>
#include <stdio.h>

// A function of an open library, with the type that its header declares.
#define HIPIFY_LOADED(library, function) \
  (__extension__(__typeof__(&function)) dlsym(library, #function))

// Gives null, and says why, if the library is missing.
static inline void *hipifyOpenLibrary(const char *name, int version) {
  char file[64];
  snprintf(file, sizeof file, "lib%s.so.%d", name, version);
  void *library = dlopen(file, RTLD_LAZY);
  if (!library) fprintf(stderr, "hipify_support: %s\n", dlerror());
  return library;
}

#endif
