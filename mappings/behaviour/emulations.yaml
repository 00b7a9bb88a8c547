# Support headers that do in many instructions what an NVIDIA GPU does in few. `hipify perf` names
# those that take much of a kernel's work.
version: 1
emulations:
  - headers: [texture_fetch.h, texture_sampling.h, texture_references.h, surface_access.h]
    what: texture hardware
    instead: Where the kernel needs no filtering or border, read through a plain pointer
  - headers: [small_floats.h, small_formats.h]
    what: NVIDIA's fp8 and narrower formats
    instead: Convert each value once, and compute in float or half
