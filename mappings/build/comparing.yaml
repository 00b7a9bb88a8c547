# What `verify --project` heeds when it compares the converted build's commands with the original's.
version: 1

# Options that can change what a program computes. Only these are shown to clang, whose driver
# settles what they come to together, for kernels and for host code. All patterns are a shell's.
options: [-O*, -f*fast-math, -f*unsafe-math-optimizations, -f*finite-math-only, -f*associative-math,
          -f*reciprocal-math, -f*signed-zeros, -f*approx-func, -f*honor-nans, -f*honor-infinities,
          -f*rounding-math, -ffp-contract=*, -ffp-model=*, -fdenormal-fp-math*,
          -f*-flush-denormals-to-zero, -f*hip-fp32-correctly-rounded-divide-sqrt,
          -f*-approx-transcendentals, -fgpu-default-stream=*, -fopenmp, -fopenmp=lib*, -fno-openmp,
          -f*signed-char, -fwrapv, -fno-wrapv, -f*short-enums, -fpack-struct*]

# name:    what it is called in a message.
# cc1:     it is on if the driver gives the compiler proper one of these.
# only:    the side on which it matters, if not both.
# written: how a build file may ask for it, to find the line.
modes:
  - name: fast math
    cc1: [-ffast-math, -funsafe-math-optimizations, -menable-no-nans, -menable-no-infs,
          -mreassociate, -freciprocal-math, -fno-signed-zeros, -fapprox-func]
    written: [-ffast-math, -Ofast, -funsafe-math-optimizations, -ffinite-math-only]
  - name: unfused multiply-add
    cc1: [-ffp-contract=off]
    written: [-fmad=false, --fmad=false, --fmad, -fmad, -ffp-contract=off]
  - name: flushing of denormals
    cc1: [-fdenormal-fp-math-f32=preserve-sign*]
    only: kernels
    written: [-ftz, --ftz, --use_fast_math, -use_fast_math]
  - name: approximate division and square root
    cc1: [-fno-hip-fp32-correctly-rounded-divide-sqrt]
    only: kernels
    written: [-prec-div, --prec-div, -prec-sqrt, --prec-sqrt, --use_fast_math, -use_fast_math]
  - name: approximate transcendental functions
    cc1: [-fgpu-approx-transcendentals, -fcuda-approx-transcendentals]
    only: kernels
    written: [--use_fast_math, -use_fast_math]
  - name: dynamic rounding
    cc1: [-frounding-math]
    written: [-frounding-math]
  - name: a default stream for each thread
    cc1: [-fgpu-default-stream=per-thread]
    only: host code
    written: [--default-stream, -default-stream]
  - name: OpenMP
    cc1: [-fopenmp]
    only: host code
    written: [-fopenmp]
  - {name: unsigned char, cc1: [-fno-signed-char], only: host code, written: [-funsigned-char]}
  - {name: wrapping overflow, cc1: [-fwrapv], only: host code, written: [-fwrapv]}
  - {name: short enums, cc1: [-fshort-enums], written: [-fshort-enums]}
  - {name: packed structs, cc1: [-fpack-struct=*], written: [-fpack-struct]}

# CUDA's CMake modules define these, and Meson the last, whose checks cannot run in a kernel. Losing
# one matters only to code that tests it.
toolkit_macros: [NVCC, __NV*, __CUDA*, THRUST_*, CUB_*, _CCCL_*, CCCL_*, LIBCUDACXX_*,
                 _GLIBCXX_ASSERTIONS]

# Gaining one of these matters though the project's code never names it.
standard_macros: [NDEBUG]

# A macro's value may rightly differ between the vendors if its name has one of the first words, or
# either value one of the second.
vendor_words:
  in_names: [arch, archs, architecture, architectures, capability, compiler, flags, sm, version]
  in_values: [amd, clang, gfx, hip, hipify, nvcc, nvidia, rocm, sm]

# A compiler links these unasked, or CUDA's runtime brings them along.
implied_libraries: [amdhip64, c, dl, gcc, gcc_s, gomp, m, omp, pthread, rt, stdc++]
