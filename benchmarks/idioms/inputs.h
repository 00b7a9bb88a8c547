// What each kernel of idioms.cu and by_hand.hip is given.
#pragma once

constexpr int THREADS = 256, SIDE = 16;

struct Inputs {
  const float *reals;  // Also an image of SIDE by SIDE.
  const int *numbers;  // Indices into those, and bytes for the dot product.
  void *out;
};

// Runs the hand port of that name.
void run_by_hand(const char *name, Inputs inputs);
