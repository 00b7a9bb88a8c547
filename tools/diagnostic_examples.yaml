# The "before" and "after" of each diagnostic's page. A test converts both, and expects the code
# only before. `file` is example.cu unless it is given, and `beside` are the project's other files.
# The page leaves out `prefix` and `suffix`, which complete the file.
# Where a command, a build or the machine causes the diagnostic, `shown_as` names the language of an
# example that is not converted.
HIP001:
  shown_as: sh
  before: chmod 000 src/solve.cu && hipify convert src -o hip
  after: chmod 644 src/solve.cu && hipify convert src -o hip
HIP002:
  shown_as: sh
  before: |
    hipify convert src -o hip    # src/weights.h holds binary data
  after: hipify convert src -o hip --exclude weights.h
HIP003:
  shown_as: sh
  before: |
    hipify convert src -o hip    # src/table.h has 80 MB
  after: hipify convert src -o hip --exclude table.h
HIP004:
  shown_as: sh
  before: |
    hipify convert wide.cu    # saved as UTF-16
  after: iconv -f UTF-16 -t UTF-8 wide.cu > solve.cu && hipify convert solve.cu
HIP005:
  shown_as: cpp
  before: |
    __constant__ float table[] = {/* 3 MB of numbers */};
    __global__ void look_up(float *x) { *x = table[int(*x)]; }
  after: |
    #include "table.cuh"
    __global__ void look_up(float *x) { *x = table[int(*x)]; }
HIP006:
  shown_as: sh
  before: hipify convert src -o hip
  after: |
    hipify convert src -o hip --exclude failing.cu    # and port that file by hand
HIP007:
  shown_as: sh
  before: |
    hipify convert src -o hip    # src has sum.cu and sum.hip
  after: mv src/sum.hip src/sum_amd.hip && hipify convert src -o hip
HIP008:
  shown_as: sh
  before: |
    hipify convert legacy.cu    # saved as Shift-JIS
  after: iconv -f CP932 -t UTF-8 legacy.cu > solve.cu && hipify convert solve.cu
HIP009:
  shown_as: sh
  before: hipify convert src -o hip
  after: hipify convert src -o hip --configure
HIP010:
  shown_as: sh
  before: |
    hipify convert src -o hip    # hip/solve.hip was edited
  after: hipify convert src -o hip --merge
HIP011:
  shown_as: sh
  before: hipify convert src -o /read-only/hip
  after: hipify convert src -o hip
HIP012:
  shown_as: sh
  before: |
    hipify check src -o hip    # src has changed
  after: hipify convert src -o hip && hipify check src -o hip
HIP013:
  shown_as: cpp
  before: outer(inner(a, b), c);  // both calls are rewritten, and the changes overlap
  after: |
    const auto first = inner(a, b);
    outer(first, c);
HIP014:
  shown_as: sh
  before: hipify convert . -o hip
  after: hipify convert third_party/library -o hip-library
HIP015:
  shown_as: cpp
  before: |
    <<<<<<<
    constexpr int threads = 256;
    =======
    constexpr int threads = 512;
    >>>>>>>
  after: constexpr int threads = 256;
HIP016:
  shown_as: rust
  before: 'const KERNEL: &str = "__global__ void fill(int *p) { *p = warpSize; }";'
  after: 'const KERNEL: &str = include_str!("fill.cu");'
HIP017:
  shown_as: cpp
  before: |
    #if defined(__HIP_PLATFORM_AMD__) /* hipify:e2c63-16e1c */
      sum = hipify::shfl_down_sync(mask, sum, 8) * scale;
    #else
      sum = __shfl_down_sync(mask, sum, 16);
    #endif
  after: |
    #if defined(__HIP_PLATFORM_AMD__) /* hipify:keep */
      sum = hipify::shfl_down_sync(mask, sum, 16) * scale;
    #else
      sum = __shfl_down_sync(mask, sum, 16);
    #endif
HIP018:
  shown_as: cpp
  before: "#if defined(__HIP_PLATFORM_AMD__) && FAST /* hipify:e2c63-16e1c */"
  after: "#if defined(__HIP_PLATFORM_AMD__) && FAST"
HIP019:
  shown_as: cpp
  before: "#if defined(__HIP_PLATFORM_AMD__) /* hipify:e2c63-old */"
  after: "#if defined(__HIP_PLATFORM_AMD__) /* hipify:redo */"
HIP020:
  shown_as: sh
  before: |
    hipify convert . -o hip    # kernels/ is a tree for both vendors
  after: hipify convert . --dual --in-place
HIP030:
  shown_as: cpp
  before: __global__ void step(State *state) { /* 20,000 generated statements */ }
  after: __global__ void step(State *state) { advect(state), diffuse(state), project(state); }
HIP101:
  before: __global__ void __cluster_dims__(2, 1, 1) step(int *out) { *out = 1; }
  after: __global__ void step(int *out) { *out = 1; }
HIP102:
  before: bool has_asserted() { return cudaDeviceSynchronize() == cudaErrorAssert; }
  after: bool has_asserted(const int *flag) { return cudaDeviceSynchronize() || *flag; }
HIP103:
  prefix: "#include <cuda.h>\n"
  before: auto *set_parameters = &cuGraphExecMemsetNodeSetParams;
  after: |
    CUresult set_parameters(CUgraphExec program, CUgraphNode node, CUDA_MEMSET_NODE_PARAMS *fill) {
      return cuGraphExecMemsetNodeSetParams(program, node, fill, nullptr);
    }
HIP104:
  before: |
    void cudaFree(Buffer &buffer);
    template <class T> void release(T item) { cudaFree(item); }
  after: |
    void free_buffer(Buffer &buffer);
    template <class T> void release(T item) { cudaFree(item); }
  prefix: "struct Buffer {};\n"
  suffix: "\nvoid use(Buffer b, int *p) { release(b); release(p); }\n"
HIP105:
  shown_as: sh
  before: hipify convert src -o hip --rocm 6.4
  after: hipify convert src -o hip --rocm 7.2
HIP106:
  prefix: "#include <cuda.h>\n"
  before: |
    void update(CUgraphExec program, CUgraphNode node, CUDA_MEMSET_NODE_PARAMS *fill, CUcontext *&next) {
      cuGraphExecMemsetNodeSetParams(program, node, fill, *next++);
    }
  after: |
    void update(CUgraphExec program, CUgraphNode node, CUDA_MEMSET_NODE_PARAMS *fill, CUcontext *&next) {
      CUcontext context = *next++;
      cuGraphExecMemsetNodeSetParams(program, node, fill, context);
    }
HIP107:
  shown_as: sh
  before: hipify convert project/src -o hip -I project/include
  after: hipify convert project -o hip -I project/include
HIP108:
  before: |
    #define WRAP(name) int checked_##name(void *p) { return name(p); }
    WRAP(cudaFree)
    int release(void *p) { return checked_cudaFree(p); }
  after: |
    int checked_cudaFree(void *p) { return cudaFree(p); }
    int release(void *p) { return checked_cudaFree(p); }
HIP109:
  shown_as: sh
  before: hipify check src
  after: |
    hipify check src --rocm 6.4    # names each line that 6.4 cannot build
HIP110:
  before: |
    __global__ void child(int *data) { data[threadIdx.x] += 1; }
    __global__ void parent(int *data) { child<<<1, 64>>>(data); }
  after: |
    __device__ void child(int *data, int index) { data[index] += 1; }
    __global__ void parent(int *data) {
      for (int index = 0; index < 64; ++index) child(data, index);
    }
HIP111:
  prefix: "#include <cufft.h>\n"
  before: |
    bool may_retry(cufftResult result) {
      switch (result) {
        case CUFFT_INTERNAL_ERROR: return true;
        case CUFFT_LICENSE_ERROR: return false;
        default: return false;
      }
    }
  after: bool may_retry(cufftResult result) { return result == CUFFT_INTERNAL_ERROR; }
HIP112:
  prefix: "#include <cuda.h>\n"
  before: |
    void check(cudaError_t error) { if (error) throw 1; }
    void check(CUresult result) { if (result) throw 2; }
    template <class Status> void require(Status status) { check(status); }
  after: |
    void check(cudaError_t error) { if (error) throw 1; }
    void check_driver(CUresult result) { if (result) throw 2; }
HIP113:
  prefix: "#include <cusparse.h>\n"
  before: |
    void destroy(cusparseSpMatDescr_t matrix) { cusparseDestroySpMat(matrix); }
    void destroy(cusparseDnVecDescr_t vector) { cusparseDestroyDnVec(vector); }
    template <class Handle> void release(Handle handle) { destroy(handle); }
  after: |
    void destroy_matrix(cusparseSpMatDescr_t matrix) { cusparseDestroySpMat(matrix); }
    void destroy_vector(cusparseDnVecDescr_t vector) { cusparseDestroyDnVec(vector); }
HIP114:
  prefix: "#include <cuda.h>\n"
  before: |
    void check(cudaError_t error) { if (error) throw 1; }
    #ifdef WITH_DRIVER
    void check(CUresult result) { if (result) throw 2; }
    #endif
    template <class Status> void require(Status status) { check(status); }
  after: |
    void check(cudaError_t error) { if (error) throw 1; }
    #ifdef WITH_DRIVER
    void check_driver(CUresult result) { if (result) throw 2; }
    #endif
HIP115:
  shown_as: sh
  before: hipify convert src/solve.cu -o hip -I include
  after: hipify convert . -o hip -I include
HIP116:
  before: |
    __global__ void step(int *out) {
    #if __CUDA_ARCH__ >= 700
      __new_hint(out);
    #endif
    }
  after: |
    __global__ void step(int *out) {
    #if __CUDA_ARCH__ >= 700 && !defined(__HIP_PLATFORM_AMD__)
      __new_hint(out);
    #endif
    }
HIP117:
  before: int counts[64]; void count() { ++counts[cudaGraphNodeTypeConditional]; }
  after: int conditionals; void count() { ++conditionals; }
HIP120:
  before: extern "C" __global__ static void step(int *out) { *out = 1; }
  after: extern "C" __global__ void step(int *out) { *out = 1; }
HIP121:
  before: |
    void start();
    extern void (*const steps[])() = {start};
  after: |
    void start();
    void (*steps[])() = {start};
HIP122:
  shown_as: sh
  before: hipify convert src -o hip
  after: hipify convert src -o hip -I third_party/include
HIP201:
  before: |
    __global__ void rank(unsigned *out) {
    #if __CUDA_ARCH__ >= 800
      *out = __clusterRelativeBlockRank();
    #else
      *out = blockIdx.x;
    #endif
    }
  after: __global__ void rank(unsigned *out) { *out = blockIdx.x; }
HIP301:
  shown_as: cpp
  before: "#define WIDTH(device) device.warpSize  // used for several kinds of struct"
  after: "#define WIDTH(device) 32"
HIP302:
  settings: {warp: native}
  before: __global__ void vote(int *data) { unsigned votes = __ballot_sync(~0u, *data); *data = votes; }
  after: __global__ void vote(int *data) { *data = __syncthreads_count(*data); }
HIP303:
  before: |
    #ifdef __HIP_PLATFORM_AMD__
    #define WARP_SIZE 64
    #else
    #define WARP_SIZE 32
    #endif
    __global__ void sum(int *data) {
      for (int step = WARP_SIZE / 2; step; step /= 2) *data += __shfl_xor_sync(~0u, *data, step);
    }
  after: |
    #define WARP_SIZE 32
    __global__ void sum(int *data) {
      for (int step = WARP_SIZE / 2; step; step /= 2) *data += __shfl_xor_sync(~0u, *data, step);
    }
HIP304:
  before: |
    __global__ void add(int *lock, int *sum) {
      while (atomicCAS(lock, 0, 1)) {}
      __syncthreads();
      *sum += 1;
      atomicExch(lock, 0);
    }
  after: |
    __global__ void add(int *lock, int *sum) {
      __syncthreads();
      while (atomicCAS(lock, 0, 1)) {}
      *sum += 1;
      atomicExch(lock, 0);
    }
HIP305:
  before: |
    __global__ void step(int *data, int limit) {
      if (data[threadIdx.x] < limit) {
        for (int i = 0; i < limit; ++i) *data += __shfl_xor_sync(~0u, *data, 1);
      } else {
        *data -= __shfl_xor_sync(~0u, *data, 1);
      }
    }
  after: |
    __global__ void step(int *data, int limit) {
      const int other = __shfl_xor_sync(~0u, *data, 1);
      *data += data[threadIdx.x] < limit ? limit * other : -other;
    }
HIP306:
  prefix: "#include <cub/cub.cuh>\n"
  before: |
    __global__ void sums(int *data) {
      using Reduce = cub::BlockReduce<int, 128>;
      __shared__ Reduce::TempStorage storage;
      const int first = Reduce(storage).Sum(data[threadIdx.x]);
      *data = first + Reduce(storage).Sum(1);
    }
  after: |
    __global__ void sums(int *data) {
      using Reduce = cub::BlockReduce<int, 128>;
      __shared__ Reduce::TempStorage storage;
      const int first = Reduce(storage).Sum(data[threadIdx.x]);
      __syncthreads();
      *data = first + Reduce(storage).Sum(1);
    }
HIP307:
  before: |
    // Another source launches it.
    __global__ void relay() { if (threadIdx.x < 64) asm volatile("bar.sync 1, 64;"); }
  after: |
    __global__ void relay() { if (threadIdx.x < 64) asm volatile("bar.sync 1, 64;"); }
    void run() { relay<<<1, 128>>>(); }
HIP310:
  before: __global__ void step() { asm volatile("wgmma.fence.sync.aligned;"); }
  after: |
    __global__ void step() {
    #ifndef __HIP_PLATFORM_AMD__
      asm volatile("wgmma.fence.sync.aligned;");
    #endif
    }
HIP320:
  before: template <class A, class B> __device__ A operator*(A a, B b) { return {a.x * b.x, -a.y * b.y}; }
  after: __device__ float2 operator*(float2 a, float2 b) { return {a.x * b.x, -a.y * b.y}; }
  suffix: "\n__global__ void use(float2 *p) { *p = p[0] * p[1]; }\n"
HIP321:
  prefix: "#include \"colours.h\"\n"
  before: __global__ void paint(float4 *out) { float4 colour{DEFAULT_COLOUR}; *out = colour; }
  after: __global__ void paint(float4 *out) { float4 colour = DEFAULT_COLOUR; *out = colour; }
HIP330:
  suffix: "\ntemplate <class F> bool on_device(F) { return __nv_is_extended_device_lambda_closure_type(F); }\n"
  before: |
    #define FOR_DEVICE [=] __device__
    void run() { auto twice = FOR_DEVICE(int x) { return 2 * x; }; }
  after: void run() { auto twice = [=] __device__(int x) { return 2 * x; }; }
HIP331:
  before: |
    __global__ void step(int *data, int limit) {
      if (threadIdx.x % 2) {
        for (int i = 0; i < limit; ++i) *data += __shfl_xor_sync(~0u, *data, 1);
      } else {
        *data -= __shfl_xor_sync(~0u, *data, 1);
      }
    }
  after: |
    __global__ void step(int *data, int limit) {
      const int other = __shfl_xor_sync(~0u, *data, 1);
      *data += threadIdx.x % 2 ? limit * other : -other;
    }
HIP332:
  before: |
    __global__ void solve(volatile int *ready, int *x, const int *needs) {
      for (int i = 0; i < 4; ++i) {
        const int other = needs[4 * threadIdx.x + i];
        while (!ready[other]) {}
        x[threadIdx.x] += x[other];
      }
      ready[threadIdx.x] = 1;
    }
  after: |
    __global__ void solve(volatile int *ready, int *x, const int *needs) {
      while (!ready[needs[threadIdx.x]]) {}
      x[threadIdx.x] += x[needs[threadIdx.x]];
      ready[threadIdx.x] = 1;
    }
HIP333:
  prefix: "__global__ void fill() { extern __shared__ int tile[]; tile[threadIdx.x] = 0; }\n"
  before: |
    void run() {
      cudaFuncSetAttribute(fill, cudaFuncAttributeMaxDynamicSharedMemorySize, 96 << 10);
      fill<<<1, 64, 96 << 10>>>();
    }
  after: void run() { fill<<<1, 64, 48 << 10>>>(); }
HIP334:
  before: |
    __global__ void fill();  // defined in another source
    void run() {
      cudaFuncSetAttribute(fill, cudaFuncAttributeMaxDynamicSharedMemorySize, 96 << 10);
      fill<<<1, 64, 96 << 10>>>();
    }
  after: |
    __global__ void fill() { extern __shared__ int tile[]; tile[threadIdx.x] = 0; }
    void run() {
      cudaFuncSetAttribute(fill, cudaFuncAttributeMaxDynamicSharedMemorySize, 96 << 10);
      fill<<<1, 64, 96 << 10>>>();
    }
HIP335:
  before: |
    __host__ __device__ int broadcast(volatile int *box, bool is_leader) {
      if (is_leader) *box = 1;
      return *box;
    }
  after: |
    __device__ int broadcast(volatile int *box, bool is_leader) {
      if (is_leader) *box = 1;
      __syncwarp();
      return *box;
    }
HIP400:
  before: cudaMemsetParams fills[] = {nullptr, 0, 7, 4, 2, 3};
  after: cudaMemsetParams fills[] = {{nullptr, 0, 7, 4, 2, 3}};
HIP401:
  before: void set_up(cudaTextureDesc &texture) { texture.seamlessCubemap = 1, texture.sRGB = 1; }
  after: void set_up(cudaTextureDesc &texture) { texture.sRGB = 1; }
HIP402:
  shown_as: cpp
  before: template <class T> T next(T address) { return address + 4; }  // for CUdeviceptr and int *
  after: CUdeviceptr next(CUdeviceptr address) { return address + 4; }
HIP403:
  shown_as: cpp
  before: if (at::cuda::getCurrentDeviceProperties()->major >= 9) run_on_hopper();
  after: |
    #ifndef __HIP_PLATFORM_AMD__
    if (at::cuda::getCurrentDeviceProperties()->major >= 9) run_on_hopper();
    #endif
HIP404:
  prefix: "#include <cuda.h>\nstruct Options { int requestedHandleTypes; };\n"
  before: |
    template <class T> int types(T item) { return item.requestedHandleTypes; }
    int both(Options own, CUmemAllocationProp cudas) { return types(own) | types(cudas); }
  after: |
    int both(Options own, CUmemAllocationProp cudas) {
      return own.requestedHandleTypes | cudas.requestedHandleTypes;
    }
HIP410:
  prefix: "#include <nvrtc.h>\n#include <string>\n"
  before: |
    const char *example = "__global__ void k(int *p) { *p = warpSize; }";
    void show() { puts(example); }
  after: |
    const char *source = "__global__ void k(int *p) { *p = warpSize; }";
    void compile(nvrtcProgram *program) { nvrtcCreateProgram(program, source, "k.cu", 0, 0, 0); }
HIP411:
  prefix: &nvrtc "#include <nvrtc.h>\n"
  before: const char *source = "__global__ void k() { k<<<1, 1>>>(); }";
  after: const char *source = "__global__ void k(int *p) { *p = 1; }";
  suffix: &compile "\nvoid compile(nvrtcProgram *p) { nvrtcCreateProgram(p, source, \"k.cu\", 0, 0, 0); }\n"
HIP412:
  shown_as: cpp
  before: std::string source = "__global__ void k(int *p) { *p = 1; }" + helpers;
  after: std::string source = read_file("kernels.cu");  // a file, which is converted whole
HIP413:
  shown_as: sh
  before: |
    hipify convert src -o hip --rocm 6.4    # the program compiles kernels.cu with NVRTC
  after: amdclang++ -x hip --offload-device-only --offload-arch=gfx942 hip/kernels.hip -o kernels.co
HIP420:
  shown_as: sh
  before: nvcc -cubin kernels.cu -o kernels.cubin
  after: amdclang++ -x hip --offload-device-only --offload-arch=gfx942 kernels.hip -o kernels.cubin
HIP421:
  prefix: "#include <cuda.h>\n"
  before: const char *ptx = ".version 8.0\n.target sm_80\n.visible .entry clear() { ret; }";
  after: __global__ void clear() {}
HIP422:
  prefix: "#include <cuda.h>\n#include <dlfcn.h>\n"
  before: void *start() { return dlsym(dlopen("libcuda.so.1", RTLD_NOW), "cuInit"); }
  after: void start() { cuInit(0); }
HIP423:
  prefix: *nvrtc
  beside: {kernel.cu: "__global__ void k() {}\n"}
  file: example.cpp
  before: const char *source = read_file("kernel.cu");
  after: const char *source = read_file("kernel.hip");
  suffix: *compile
HIP424:
  prefix: *nvrtc
  before: const char *header = find_file("cooperative_groups.h");
  after: const char *option = "-I/opt/rocm/include";
  suffix: "\nvoid compile(nvrtcProgram p) { nvrtcCompileProgram(p, 0, 0); }\n"
HIP430:
  settings: {arch: [gfx942]}
  before: |
    void map(cudaArray_t *image, cudaGraphicsResource_t shared) {
      cudaGraphicsSubResourceGetMappedArray(image, shared, 0, 0);
    }
  after: |
    void map(void **pixels, size_t *size, cudaGraphicsResource_t shared) {
      cudaGraphicsResourceGetMappedPointer(pixels, size, shared);
    }
HIP431:
  before: __global__ void read(cudaTextureObject_t in, float *out) { *out = tex1Dfetch<float>(in, 0); }
  after: __global__ void read(const float *in, float *out) { *out = in[0]; }
HIP432:
  prefix: "#include <cstdlib>\n"
  before: void list() { system("nvidia-smi -L"); }
  after: void list() { system("amd-smi list"); }
HIP440:
  before: |
    __global__ void step(int *out) {
    #if __CUDA_ARCH__ >= 900
      *out = 1;
    #endif
    }
  after: __global__ void step(int *out) { *out = 1; }
HIP441:
  before: |
    __global__ void clear(char *data);  // defined in another source
    void run(char *data) { clear<<<1 << 24, 1024>>>(data); }
  after: |
    __global__ void clear(char *data);  // with a loop over the grid
    void run(char *data) { clear<<<1 << 16, 1024>>>(data); }
HIP450:
  prefix: &sparse "#include <cusparse.h>\n"
  before: void describe(cusparseDnVecDescr_t *v, void *values) { cusparseCreateDnVec(v, 8, values, CUDA_C_16F); }
  after: void describe(cusparseDnVecDescr_t *v, void *values) { cusparseCreateDnVec(v, 8, values, CUDA_C_32F); }
HIP451:
  prefix: *sparse
  before: |
    void describe(cusparseDnVecDescr_t *v, void *values, bool is_small) {
      cusparseCreateDnVec(v, 8, values, is_small ? CUDA_C_16F : CUDA_C_32F);
    }
  after: |
    void describe(cusparseDnVecDescr_t *v, void *values) {
      cusparseCreateDnVec(v, 8, values, CUDA_C_32F);
    }
HIP452:
  prefix: *sparse
  before: |
    void describe(cusparseSpMatDescr_t *m, int *rows, int *columns, float *values) {
      cusparseCreateCoo(m, 2, 2, 5, rows, columns, values, CUSPARSE_INDEX_32I,
                        CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F);
    }
  after: |
    void describe(cusparseSpMatDescr_t *m, int *rows, int *columns, float *summed) {
      cusparseCreateCoo(m, 2, 2, 4, rows, columns, summed, CUSPARSE_INDEX_32I,
                        CUSPARSE_INDEX_BASE_ZERO, CUDA_R_32F);
    }
HIP453:
  file: example.c
  prefix: &blas "#include <cublas_v2.h>\n"
  before: cudaDataType_t compute = CUDA_R_32F;
  after: cublasComputeType_t compute = CUBLAS_COMPUTE_32F;
  suffix: |

    void multiply(cublasHandle_t h, float *p) {
      cublasGemmEx(h, CUBLAS_OP_N, CUBLAS_OP_N, 1, 1, 1, p, p, CUDA_R_32F, 1, p, CUDA_R_32F, 1, p, p,
                   CUDA_R_32F, 1, compute, CUBLAS_GEMM_DEFAULT);
    }
HIP454:
  prefix: *blas
  before: cublasSideMode_t side(int option) { return cublasSideMode_t(option); }
  after: |
    cublasSideMode_t side(int option) { return option ? CUBLAS_SIDE_RIGHT : CUBLAS_SIDE_LEFT; }
HIP455:
  shown_as: sh
  before: |
    cc -c half.c    # includes cuda_fp16.h
  after: c++ -x c++ -c half.c
HIP456:
  prefix: "#include <thrust/execution_policy.h>\n#include <thrust/reduce.h>\n"
  before: |
    struct Cheaper {
      const float *costs;
      __device__ int operator()(int a, int b) const { return costs[a] < costs[b] ? a : b; }
    };
  after: |
    struct Cheaper {
      __device__ int operator()(int cost, int other) const { return cost < other ? cost : other; }
    };
  suffix: |

    void choose(int *keys, int *items, Cheaper cheaper) {
      thrust::reduce_by_key(thrust::device, keys, keys + 4, items, keys, items,
                            thrust::equal_to<int>(), cheaper);
    }
HIP457:
  prefix: "#include <cudnn.h>\n"
  before: cudnnConvolutionBwdFilterAlgo_t algorithm = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_1;
  after: cudnnConvolutionBwdFilterAlgo_t algorithm = CUDNN_CONVOLUTION_BWD_FILTER_ALGO_0;
HIP601:
  file: CMakeLists.txt
  before: project(solver LANGUAGES CXX CUDA
  after: project(solver LANGUAGES CXX CUDA)
HIP602:
  file: Makefile
  before: "shade.ir: shade.cu\n\tnvcc --optix-ir shade.cu -o shade.ir"
  after: "shade.o: shade.cu\n\tnvcc -c shade.cu -o shade.o"
HIP603:
  file: Makefile
  before: "solve.o: solve.cu\n\tnvcc -maxrregcount=64 -c solve.cu"
  after: "solve.o: solve.cu\n\tnvcc -c solve.cu    # with __launch_bounds__ on the kernels"
HIP604:
  file: Makefile
  before: "solve: solve.cu\n\tnvcc solve.cu -lnvjpeg -o solve"
  after: "solve: solve.cu\n\tnvcc solve.cu -lturbojpeg -o solve"
HIP605:
  file: CMakeLists.txt
  prefix: &cmake "cmake_minimum_required(VERSION 3.21)\nproject(solver LANGUAGES CXX CUDA)\n"
  before: |
    add_library(kernels OBJECT kernels.cu)
    set_target_properties(kernels PROPERTIES CUDA_PTX_COMPILATION ON)
  after: add_library(kernels OBJECT kernels.cu)
HIP606:
  file: Makefile
  before: "RELEASE = $(shell nvcc --version | tail -1)\nsolve: solve.cu\n\tnvcc -DRELEASE=$(RELEASE) solve.cu"
  after: "solve: solve.cu\n\tnvcc solve.cu    # which tests CUDART_VERSION"
HIP607:
  file: Makefile
  before: "check: solve\n\tcompute-sanitizer ./solve\nsolve: solve.cu\n\tnvcc solve.cu -o solve"
  after: "check: solve\n\t./solve\nsolve: solve.cu\n\tnvcc solve.cu -o solve"
HIP608:
  shown_as: sh
  before: |
    hipify convert . -o hip    # Cargo.toml and build.rs
  after: hipify run cargo build
HIP609:
  file: CMakeLists.txt
  prefix: *cmake
  beside: {kernel.cu: "__global__ void k() {}\n"}
  before: file(COPY kernel.cu DESTINATION bin)
  after: file(COPY kernel.cuh DESTINATION bin)
HIP610:
  file: Makefile
  beside: {solve.cu: "__global__ void k() {}\n"}
  before: "SUFFIX = cu\nsolve: solve.$(SUFFIX)\n\tnvcc $< -o solve"
  after: "solve: solve.cu\n\tnvcc $< -o solve"
HIP611:
  file: CMakeLists.txt
  prefix: *cmake
  before: |
    set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ON)
    add_executable(solve main.cpp solve.cu)
  after: add_executable(solve main.cpp solve.cu)
HIP612:
  file: CMakeLists.txt
  prefix: *cmake
  before: |
    check_source_compiles(CUDA "#include <cuda_bf16.h>
      int main() { return cudaSuccess; }" HAS_BFLOAT16)
  after: set(HAS_BFLOAT16 ON)
HIP625:
  file: Makefile
  before: "solve: solve.cu\n\tnvcc $(subst -lineinfo,,$(FLAGS)) solve.cu -o solve"
  after: "solve: solve.cu\n\tnvcc $(FLAGS) solve.cu -o solve"
HIP626:
  file: Makefile
  before: "solve: solve.cu\n\t./build.sh nvcc solve.cu"
  after: "solve: solve.cu\n\tnvcc solve.cu -o solve"
HIP640:
  shown_as: sh
  before: |
    hipify convert . -o hip --configure    # FetchContent brings a CUDA library
  after: hipify run cmake -B build && hipify run cmake --build build
HIP641:
  shown_as: sh
  before: hipify convert . -o hip --configure
  after: hipify convert . -o hip --configure --build-arg=-DBUILD_DOCS=OFF
HIP642:
  shown_as: cmake
  before: |
    if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")
      target_sources(solver PRIVATE hopper.cu)
    endif()
  after: |
    if(CMAKE_CUDA_COMPILER_ID STREQUAL "NVIDIA")
      target_sources(solver PRIVATE hopper.cu)  # hipify: ignore[HIP642]
    endif()
HIP643:
  shown_as: make
  before: "FLAGS += $(shell ./flags.sh $(NVCC))    # prints -DDOUBLE only for nvcc"
  after: FLAGS += -DDOUBLE
HIP644:
  shown_as: make
  before: "FLAGS = $(shell cat flags.txt)    # holds -fmad=false"
  after: FLAGS = -fmad=false
HIP645:
  shown_as: make
  before: "OBJECTS = $(shell ./objects.sh)    # looks for *.cu"
  after: OBJECTS = main.o solve.o
HIP646:
  shown_as: sh
  before: hipify verify . --project
  after: hipify toolchain add libboost-dev && hipify verify . --project
HIP700:
  shown_as: cpp
  before: __host__ __device__ float area(Shape s) { return host_only(s); }  // a kernel calls it
  after: |
    __host__ __device__ float area(Shape s) {
    #ifdef __CUDA_ARCH__
      return on_device(s);
    #else
      return host_only(s);
    #endif
    }
HIP701:
  shown_as: sh
  before: |
    hipify verify . --project    # the program includes zlib.h
  after: hipify toolchain add zlib1g-dev && hipify verify . --project
HIP702:
  shown_as: sh
  before: hipify run nvcc main.cu -o solve
  after: hipify run nvcc main.cu helpers.cu -o solve
HIP703:
  shown_as: cpp
  before: __device__ float square(float x) { return x * x; }  // in a header
  after: __device__ inline float square(float x) { return x * x; }
HIP704:
  shown_as: sh
  before: nvcc -c solve.cu && nvcc -shared solve.o -o libsolve.so
  after: nvcc -Xcompiler -fPIC -c solve.cu && nvcc -shared solve.o -o libsolve.so
HIP705:
  shown_as: cmake
  before: add_executable(solve missing.cu)
  after: add_executable(solve solve.cu)
HIP710:
  shown_as: cpp
  before: __global__ void clear(int *data, int n) { data[threadIdx.x] = 0; }
  after: __global__ void clear(int *data, int n) { if (threadIdx.x < n) data[threadIdx.x] = 0; }
HIP800:
  file: example.py
  before: |
    from pycuda.compiler import SourceModule

    module = SourceModule("__global__ void k(int *p) { *p = 1; }")
  after: |
    from cupy import RawModule

    module = RawModule(code="__global__ void k(int *p) { *p = 1; }")
HIP801:
  file: example.py
  prefix: &cupy "import cupy\n"
  before: kernel = cupy.RawKernel(make_source(), "k")
  after: kernel = cupy.RawKernel("__global__ void k(int *p) { *p = 1; }", "k")
HIP802:
  file: example.py
  prefix: *cupy
  before: |
    def kernel(number):
        return cupy.RawKernel(f"__global__ void k(int *p) {{ *p = {number}; }}", "k")
  after: kernel = cupy.RawKernel("__global__ void k(int *p, int number) { *p = number; }", "k")
HIP803:
  shown_as: python
  before: |
    HEAD = "__global__ void k(int *p) { *p = __shfl_"
    kernel = cupy.RawKernel(HEAD + "sync(~0u, *p, 1); }", "k")
  after: kernel = cupy.RawKernel("__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 1); }", "k")
HIP804:
  file: example.py
  before: SOURCE = "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 1); }"
  after: |
    SOURCE = "__global__ void k(int *p) { *p = __shfl_sync(~0u, *p, 1); }"
    import cupy

    kernel = cupy.RawKernel(SOURCE, "k")
HIP805:
  file: example.py
  prefix: *cupy
  before: print cupy.RawKernel("__global__ void k() {}", "k")
  after: print(cupy.RawKernel("__global__ void k() {}", "k"))
HIP806:
  file: example.py
  prefix: "import subprocess\n"
  before: subprocess.run(["nvcc", "solve.cu", "-o", "solve"])
  after: subprocess.run(["make", "solve"])
