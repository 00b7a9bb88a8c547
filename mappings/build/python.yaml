# How Python programs use CUDA.

# The libraries that compile kernels. For each function, `parameters` are its leading positional
# ones, and the other keys name parameters:
#   kernel    a whole file of CUDA          host      a whole file of C++
#   bodies    statements of a kernel        preamble  what precedes those
#   options   nvcc's options                files     paths of sources, or of compiled code
compilers:
  cupy:
    title: CuPy
    modules: [cupy]
    functions:
      RawKernel: {parameters: [code, name, options], kernel: code, options: [options]}
      RawModule: {parameters: [], kernel: code, options: [options], files: path}
      compile_with_cache: {parameters: [source, options], kernel: source, options: [options]}
      compile_using_nvrtc: {parameters: [source, options], kernel: source, options: [options]}
      ElementwiseKernel:
        parameters: [in_params, out_params, operation, name, reduce_dims, preamble]
        preamble: preamble
        bodies: [loop_prep, operation, after_loop]
        options: [options]
      ReductionKernel:
        parameters: [
          in_params, out_params, map_expr, reduce_expr, post_map_expr, identity, name, reduce_type,
          reduce_dims, preamble, options
        ]
        preamble: preamble
        bodies: [map_expr, reduce_expr, post_map_expr]
        options: [options]
  pytorch:
    title: PyTorch
    modules: [torch.utils.cpp_extension]
    # What it puts before each source.
    opening: "#include <torch/types.h>\n"
    functions:
      load:
        parameters: [name, sources, extra_cflags, extra_cuda_cflags, extra_ldflags]
        options: [extra_cuda_cflags]
        host_options: [extra_cflags, extra_ldflags]
        files: sources
      load_inline:
        parameters: [name, cpp_sources, cuda_sources]
        kernel: cuda_sources
        host: cpp_sources
        options: [extra_cuda_cflags]
        host_options: [extra_cflags, extra_ldflags]
  pycuda:
    title: PyCUDA
    modules: [pycuda]
    functions:
      SourceModule: {parameters: [source], kernel: source}
      DynamicSourceModule: {parameters: [source], kernel: source}

# No other library has functions of these names, so they count whatever they are reached through.
distinctive: [RawKernel, RawModule, load_inline, SourceModule, DynamicSourceModule]

# Modules that work only with NVIDIA's driver, and what to use on AMD GPUs.
without_rocm:
  pycuda: Use CuPy, whose RawModule takes the same kernels
  skcuda: Use CuPy, which has the same libraries on ROCm
  numba.cuda: Use AMD's Numba HIP, or CuPy
  cuda.bindings: Use AMD's HIP Python, or CuPy
  cuda.core: Use AMD's HIP Python, or CuPy
  cuda.cuda: Use AMD's HIP Python, or CuPy
  cuda.cudart: Use AMD's HIP Python, or CuPy
  cuda.nvrtc: Use AMD's HIP Python, or CuPy
  pynvrtc: Use CuPy's RawModule
  pynvml: Use ROCm's amdsmi
  tensorrt: Use ROCm's MIGraphX

# A file with none of these is not parsed.
signs: [
  __global__, __device__, RawKernel, RawModule, ElementwiseKernel, ReductionKernel,
  compile_with_cache, compile_using_nvrtc, cpp_extension, load_inline, pycuda, skcuda, numba,
  from cuda, import cuda, pynvrtc, pynvml, tensorrt, nvcc, libcu, libnv, libnccl, find_library,
  cdef extern, "%%cu", "%%writefile", "%%file"
]
