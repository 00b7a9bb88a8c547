#include "work.h"

void workElsewhere(cudnnDataType_t type, void *x, void *w, void *y) { work(type, x, w, y); }
