// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// Chooses among macros by the number of their arguments. Valid as C and C++.
#ifndef HIPIFY_SUPPORT_BY_COUNT_H
#define HIPIFY_SUPPORT_BY_COUNT_H

// For three arguments this calls the macro `form##3`, whose body starts with a comma. If there is
// no such macro, no comma appears, and the second item is the call of `otherwise`.
#define HIPIFY_BY_COUNT(form, otherwise, ...)                                                      \
  HIPIFY_SECOND(HIPIFY_JOIN(form, HIPIFY_COUNT(__VA_ARGS__))(__VA_ARGS__), otherwise(__VA_ARGS__), \
                ~)

#define HIPIFY_JOIN(a, b) HIPIFY_JOIN_(a, b)
#define HIPIFY_JOIN_(a, b) a##b
#define HIPIFY_SECOND(...) HIPIFY_SECOND_(__VA_ARGS__)
#define HIPIFY_SECOND_(first, second, ...) second
#define HIPIFY_COUNT(...)                                                                        \
  HIPIFY_COUNT_(__VA_ARGS__, 26, 25, 24, 23, 22, 21, 20, 19, 18, 17, 16, 15, 14, 13, 12, 11, 10, \
                9, 8, 7, 6, 5, 4, 3, 2, 1, ~)
#define HIPIFY_COUNT_(a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, \
                      z, count, ...)                                                             \
  count

#endif
