// Copyright (c) The hipify contributors. SPDX-License-Identifier: MIT
// cuda::pipeline. Copies are done at once, so only the threads of a block have anything to wait
// for.
#ifndef HIPIFY_SUPPORT_PIPELINE_H
#define HIPIFY_SUPPORT_PIPELINE_H

#include "barrier.h"

#ifdef __HIPCC__

namespace hipify {

enum class pipeline_role { producer, consumer };

template <thread_scope Scope> struct PipelineStage {
  BarrierWord<Scope> produced, consumed;
};

template <thread_scope Scope, unsigned char Stages> struct pipeline_shared_state {
  PipelineStage<Scope> stages[Stages];
  unsigned producers, members;
};

template <thread_scope Scope> class pipeline {
 public:
  template <class Group, unsigned char Stages>
  __device__ pipeline(const Group &group, pipeline_shared_state<Scope, Stages> *state,
                      bool produces, bool consumes)
      : stages_(state->stages),
        members_(&state->members),
        count_(Stages),
        produces_(produces),
        consumes_(consumes) {
    if (group.thread_rank() == 0) state->producers = 0, state->members = group.size();
    group.sync();
    if (produces) atomicAdd(&state->producers, 1u);
    group.sync();
    for (unsigned stage = group.thread_rank(); stage < Stages; stage += group.size()) {
      stages_[stage].produced.init(state->producers);
      stages_[stage].consumed.init(group.size() - (produces && consumes ? 0 : state->producers));
    }
    group.sync();
  }

  // A stage counts as consumed before its first use.
  __device__ void producer_acquire() { stage(head_).consumed.wait_for_parity(head_ / count_ + 1); }
  __device__ void producer_commit() { stage(head_).produced.arrive(), advance(head_); }
  __device__ void consumer_wait() { stage(tail_).produced.wait_for_parity(tail_ / count_); }
  __device__ void consumer_release() { stage(tail_).consumed.arrive(), advance(tail_); }

  // Says whether this thread was the last to leave.
  __device__ bool quit() {
    for (unsigned index = 0; index < count_; ++index) {
      if (produces_) stages_[index].produced.arrive(1, true);
      if (consumes_) stages_[index].consumed.arrive(1, true);
    }
    return atomicSub(members_, 1u) == 1;
  }

 private:
  __device__ PipelineStage<Scope> &stage(unsigned position) const {
    return stages_[position % count_];
  }
  __device__ void advance(unsigned &position) const { position = (position + 1) % (2 * count_); }

  PipelineStage<Scope> *stages_;
  unsigned *members_;
  unsigned count_, head_ = 0, tail_ = 0;
  bool produces_, consumes_;
};

template <> class pipeline<thread_scope_thread> {
 public:
  __device__ void producer_acquire() {}
  __device__ void producer_commit() {}
  __device__ void consumer_wait() {}
  __device__ void consumer_release() {}
  __device__ bool quit() { return true; }
};

__device__ inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <class Group, thread_scope Scope, unsigned char Stages>
__device__ inline pipeline<Scope> make_pipeline(const Group &group,
                                                pipeline_shared_state<Scope, Stages> *state) {
  return {group, state, true, true};
}

template <class Group, thread_scope Scope, unsigned char Stages>
__device__ inline pipeline<Scope> make_pipeline(const Group &group,
                                                pipeline_shared_state<Scope, Stages> *state,
                                                pipeline_role role) {
  return {group, state, role == pipeline_role::producer, role == pipeline_role::consumer};
}

template <class Group, thread_scope Scope, unsigned char Stages>
__device__ inline pipeline<Scope> make_pipeline(const Group &group,
                                                pipeline_shared_state<Scope, Stages> *state,
                                                std::size_t producers) {
  return {group, state, group.thread_rank() < producers, group.thread_rank() >= producers};
}

template <unsigned char Prior>
__device__ inline void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}
template <class Barrier>
__device__ inline void pipeline_producer_commit(pipeline<thread_scope_thread> &, Barrier &) {}

}  // namespace hipify

#endif
#endif
