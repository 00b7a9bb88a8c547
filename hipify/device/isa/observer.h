// Sees what a kernel does to memory.
#pragma once

#include "isa/instruction.h"

namespace device {

struct Access {
  const Wave &wave;
  const Instruction &instruction;
  const Transfer &transfer;
  u32 destination;
  u64 lanes;
  const u64 *addresses;  // The host's, for each lane.
};

// What one lane stores, from the rows that hold the data.
struct StoredBytes {
  u32 words[4];

  StoredBytes(const Row *data, const Transfer &transfer, int lane) {
    for (u32 word = 0; word < divide_up(transfer.bytes, 4); ++word) words[word] = data[word][lane];
    if (transfer.part == Part::high_half) words[0] >>= 16;
  }

  const u8 *bytes() const { return reinterpret_cast<const u8 *>(words); }
};

class Observer {
 public:
  virtual void before(const Access &) {}
  virtual void after(const Access &) {}
  virtual void start(Workgroup &) {}
  virtual void fence(const Workgroup &) {}
  virtual void barrier(const Workgroup &) {}
  virtual void grid_barrier() {}

  // If it allows them, several threads run a batch of workgroups. A thread enters each with its
  // place in the batch, and the places are taken in order.
  virtual bool allows_threads() const { return false; }
  virtual void start_batch() {}
  virtual void enter(u64) {}
  virtual void leave() {}
  virtual void end_batch() {}

  // If there is one, it runs each instruction in place of the instruction's own handler.
  Handler step = nullptr;

 protected:
  ~Observer() = default;
};

inline Observer *observer = nullptr;

}  // namespace device
