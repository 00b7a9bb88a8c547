// A scenario whose name starts with "lacks" passes only if work runs at once. The others wait in
// some proper way, and pass whenever it runs.
#include <hip/hip_runtime.h>
#include <sys/wait.h>
#include <unistd.h>

#include <future>
#include <thread>

#include "harness.h"

__global__ void add(int* value, int amount) { *value += amount; }
__global__ void copy_value(int* to, const int* from) { *to = *from; }

// Answers each odd number with the next even one.
__global__ void answer(volatile int* number, int last) {
  for (int next = 1; next < last; next += 2) {
    while (*number != next) {
    }
    *number = next + 1;
  }
}

__global__ void count_until(volatile int* flag, int* result) {
  int spins = 1;
  while (*flag == 0) ++spins;
  *result = spins;
}

int* pinned() {
  int* value;
  OK(hipHostMalloc(&value, sizeof *value));
  *value = 0;
  return value;
}

int* on_device() {
  int* value;
  OK(hipMalloc(&value, sizeof *value));
  OK(hipMemset(value, 0, sizeof *value));
  OK(hipDeviceSynchronize());
  return value;
}

hipStream_t new_stream() {
  hipStream_t stream;
  OK(hipStreamCreateWithFlags(&stream, hipStreamNonBlocking));
  return stream;
}

hipEvent_t recorded_in(hipStream_t stream) {
  hipEvent_t event;
  OK(hipEventCreate(&event));
  OK(hipEventRecord(event, stream));
  return event;
}

SCENARIO(lacks_a_wait_for_a_kernel) {
  int* value = pinned();
  add<<<1, 1>>>(value, 1);
  EXPECT(*value == 1);
}

SCENARIO(lacks_a_wait_for_a_copy) {
  int *value = on_device(), *result = pinned();
  const hipStream_t stream = new_stream();
  add<<<1, 1, 0, stream>>>(value, 1);
  OK(hipMemcpyAsync(result, value, sizeof *value, hipMemcpyDeviceToHost, stream));
  EXPECT(*result == 1);
}

SCENARIO(lacks_an_event_between_many_streams) {
  int *value = on_device(), *result = pinned();
  int* other = on_device();
  hipStream_t streams[9];
  for (hipStream_t& stream : streams) stream = new_stream();
  for (hipStream_t stream : streams) add<<<1, 1, 0, stream>>>(other, 0);
  add<<<1, 1, 0, streams[0]>>>(value, 1);
  copy_value<<<1, 1, 0, streams[8]>>>(result, value);
  OK(hipDeviceSynchronize());
  EXPECT(*result == 1);
}

SCENARIO(lacks_a_look_at_the_answer_of_a_query) {
  int* value = pinned();
  add<<<1, 1>>>(value, 1);
  hipStreamQuery(nullptr);
  EXPECT(*value == 1);
}

SCENARIO(lacks_a_wait_for_the_other_device) {
  int* value = pinned();
  add<<<1, 1>>>(value, 1);
  OK(hipSetDevice(1));
  add<<<1, 1>>>(pinned(), 1);
  OK(hipDeviceSynchronize());
  EXPECT(*value == 1);
}

SCENARIO(event_between_streams) {
  int *value = on_device(), *result = pinned();
  const hipStream_t first = new_stream(), second = new_stream();
  add<<<1, 1, 0, first>>>(value, 1);
  OK(hipStreamWaitEvent(second, recorded_in(first)));
  copy_value<<<1, 1, 0, second>>>(result, value);
  OK(hipStreamSynchronize(second));
  EXPECT(*result == 1);
}

SCENARIO(polls_a_stream_and_an_event) {
  int* value = pinned();
  const hipStream_t stream = new_stream();
  add<<<1, 1, 0, stream>>>(value, 1);
  while (hipStreamQuery(stream) == hipErrorNotReady) {
  }
  EXPECT(*value == 1);
  add<<<1, 1, 0, stream>>>(value, 1);
  for (const hipEvent_t event = recorded_in(stream); hipEventQuery(event) == hipErrorNotReady;) {
  }
  EXPECT(*value == 2);
}

SCENARIO(callback_tells_the_host) {
  int* value = pinned();
  std::promise<void> called;
  add<<<1, 1>>>(value, 1);
  OK(hipLaunchHostFunc(nullptr, [](void* promise) { static_cast<std::promise<void>*>(promise)->set_value(); }, &called));
  called.get_future().wait();
  EXPECT(*value == 1);
}

SCENARIO(callback_waits_for_the_host) {
  int* value = pinned();
  std::promise<void> allowed;
  std::future<void> permission = allowed.get_future();
  OK(hipLaunchHostFunc(nullptr, [](void* future) { static_cast<std::future<void>*>(future)->wait(); }, &permission));
  add<<<1, 1>>>(value, 1);
  *value = 10;
  allowed.set_value();
  OK(hipDeviceSynchronize());
  EXPECT(*value == 11);
}

SCENARIO(more_work_than_a_queue_holds) {
  int *value = on_device(), *result = pinned();
  for (int launch = 0; launch < 20000; ++launch) add<<<1, 1>>>(value, 1);
  for (int event = 0; event < 200; ++event) recorded_in(nullptr);
  copy_value<<<1, 1>>>(result, value);
  OK(hipStreamSynchronize(nullptr));
  EXPECT(*result == 20000);
}

void end_streams_that_have_work() {
  int* value = pinned();
  const hipStream_t stream = new_stream();
  add<<<1, 1, 0, stream>>>(value, 1);
  OK(hipStreamDestroy(stream));
  OK(hipDeviceSynchronize());
  std::thread([=] { add<<<1, 1, 0, hipStreamPerThread>>>(value, 1); }).join();
  OK(hipDeviceSynchronize());
  EXPECT(*value == 2);
  add<<<1, 1>>>(value, 1);
  OK(hipDeviceReset());
}

SCENARIO(streams_end_with_work) { end_streams_that_have_work(); }

SCENARIO(streams_end_with_work_while_the_host_sleeps) {
  OK(hipSetDeviceFlags(hipDeviceScheduleBlockingSync));
  end_streams_that_have_work();
}

SCENARIO(kernel_waits_for_the_host) {
  volatile int* number = pinned();
  answer<<<1, 1>>>(number, 2);
  *number = 1;
  OK(hipDeviceSynchronize());
  EXPECT(*number == 2);
}

SCENARIO(kernel_counts_until_another_thread_writes) {
  int *flag = pinned(), *spins = pinned();
  count_until<<<1, 1>>>(flag, spins);
  std::thread writer([=] {
    usleep(20'000);
    *static_cast<volatile int*>(flag) = 1;
  });
  OK(hipDeviceSynchronize());
  writer.join();
  EXPECT(*spins > 0);
}

SCENARIO(kernel_waits_for_a_sleeping_thread_to_launch) {
  int* number = on_device();
  const hipStream_t first = new_stream(), second = new_stream();
  answer<<<1, 1, 0, first>>>(number, 2);
  std::thread launcher([=] {
    usleep(100'000);
    add<<<1, 1, 0, second>>>(number, 1);
  });
  OK(hipStreamSynchronize(first));
  launcher.join();
}

SCENARIO(kernel_waits_for_a_later_kernel) {
  int* number = on_device();
  const hipStream_t first = new_stream(), second = new_stream();
  answer<<<1, 1, 0, first>>>(number, 2);
  add<<<1, 1, 0, second>>>(number, 1);
  OK(hipStreamSynchronize(first));
}

SCENARIO(streams_pass_a_value) {
  int *value = pinned(), *flag = pinned();
  const hipStream_t first = new_stream(), second = new_stream();
  OK(hipStreamWaitValue32(second, flag, 1, hipStreamWaitValueEq));
  add<<<1, 1, 0, second>>>(value, 10);
  add<<<1, 1, 0, first>>>(value, 1);
  OK(hipStreamWriteValue32(first, flag, 1, 0));
  OK(hipStreamSynchronize(second));
  EXPECT(*value == 11);
}

SCENARIO(host_watches_memory) {
  volatile int* number = pinned();
  answer<<<1, 1>>>(number, 20);
  for (int next = 1; next < 20; next += 2) {
    *number = next;
    while (*number != next + 1) {
    }
  }
}

SCENARIO(memory_of_another_process) {
  int handles[2], status, result;
  hipIpcMemHandle_t handle;
  EXPECT(pipe(handles) == 0);
  if (fork() == 0) {
    int* value;
    EXPECT(read(handles[0], &handle, sizeof handle) == sizeof handle);
    OK(hipIpcOpenMemHandle(reinterpret_cast<void**>(&value), handle, hipIpcMemLazyEnablePeerAccess));
    add<<<1, 1>>>(value, 2);
    OK(hipDeviceSynchronize());
    OK(hipIpcCloseMemHandle(value));
    return;
  }
  int* value = on_device();
  add<<<1, 1>>>(value, 40);
  OK(hipDeviceSynchronize());
  OK(hipIpcGetMemHandle(&handle, value));
  EXPECT(write(handles[1], &handle, sizeof handle) == sizeof handle);
  EXPECT(wait(&status) > 0 && status == 0);
  OK(hipMemcpy(&result, value, sizeof result, hipMemcpyDeviceToHost));
  EXPECT(result == 42);
}
