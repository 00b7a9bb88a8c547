"""Converted files that gcc and g++ compile agree with those that ROCm's clang compiles."""

import shutil
import subprocess
from textwrap import dedent

import pytest
from helpers.converting import convert_project, write_files
from helpers.projects import GPU, shell

from hipify.semantics.vectors import VECTORS, WIDE_VECTORS

GCC = "gcc -std=c99 -Wall -Wextra -Werror"
GXX = "g++ -Wall -Wextra -Werror -D__HIP_PLATFORM_AMD__"

COMPLEX_TYPES = ["cuComplex", "cuDoubleComplex"]
C_TYPES = [*VECTORS, *WIDE_VECTORS, *COMPLEX_TYPES, "dim3", "Aligned", "BuiltinAligned"]
HALVES = ["__half", "__half2", "__nv_bfloat16", "__nv_bfloat162"]
CPP_TYPES = [*C_TYPES, *HALVES, *(f"{name}_raw" for name in HALVES)]
TYPES = """
    #include <cuda_runtime.h>
    #include <cuComplex.h>
    #include <cuda_bf16.h>
    #include <cuda_fp16.h>
    #include <stdio.h>
    typedef struct __align__(16) Aligned { char c; } Aligned;
    typedef struct __builtin_align__(8) BuiltinAligned { char c; } BuiltinAligned;
"""


def hip_compiler(toolchain):
    flags = (*toolchain.hip_flags, f"--offload-arch={GPU}", "--offload-host-only", "-xhip")
    return " ".join([toolchain.compiler, *flags])


def printing_layouts(types):
    lines = (f'printf("{name} %zu %zu\\n", sizeof({name}), __alignof__({name}));' for name in types)
    return "\n".join(['#include "types.h"', "int main(void) {", *lines, "}", ""])


LAYOUTS = {
    "types.h": TYPES,
    "in_c.c": printing_layouts(C_TYPES),
    "in_cpp.cpp": printing_layouts(CPP_TYPES),
}


def layouts(toolchain, compiler, source, folder):
    shell(toolchain, f"{compiler} -c {source} -o layouts.o && g++ layouts.o -o layouts", folder)
    return shell(toolchain, "./layouts", folder).splitlines()


def test_each_type_has_the_layout_that_kernels_see(toolchain, tmp_path):
    convert_project(tmp_path, LAYOUTS)
    out = tmp_path / "out"
    in_kernels = layouts(toolchain, hip_compiler(toolchain), "in_cpp.cpp", out)
    assert layouts(toolchain, GCC, "in_c.c", out) == in_kernels[: len(C_TYPES)]
    for standard in ("c++11", "c++20"):
        assert layouts(toolchain, f"{GXX} -std={standard}", "in_cpp.cpp", out) == in_kernels


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs NVIDIA's headers")
def test_each_type_has_the_layout_that_cuda_gives_it(toolchain, tmp_path):
    convert_project(tmp_path, LAYOUTS)
    # For these suffixes, nvcc only starts the host compiler with its headers.
    script = "nvcc -w -c in_cpp.cpp -o layouts.o && g++ layouts.o -o layouts && ./layouts"
    by_cuda = subprocess.check_output(script, shell=True, cwd=tmp_path / "in", text=True)
    assert layouts(toolchain, GXX, "in_cpp.cpp", tmp_path / "out") == by_cuda.splitlines()


CALLS = {
    "calls.h": """
        #include <cuda_bf16.h>
        #include <cuda_fp16.h>
        #include <cuda_runtime.h>
        struct Base { float4 at; int id; };
        struct Derived : Base { int more; };
        float add_up(float2, int2, float3, float4, char4, double2, half, half2, nv_bfloat16,
                     nv_bfloat162, const Derived &);
        half2 halves(float4 from);
        unsigned short half_bits(double value);
        unsigned short bfloat16_bits(float value);
        float from_half(unsigned short bits);
        float from_bfloat16(unsigned short bits);
    """,
    "callee.cu": """
        #include "calls.h"
        float add_up(float2 a, int2 b, float3 c, float4 d, char4 e, double2 f, half g, half2 h,
                     nv_bfloat16 i, nv_bfloat162 j, const Derived &k) {
            return a.y + b.y + c.z + d.w + e.w + f.y + float(g) + float(h.y) + float(i) +
                   float(j.y) + k.more;
        }
        half2 halves(float4 from) { return __floats2half2_rn(from.z, from.w); }
        unsigned short half_bits(double value) { return __half_raw(half(value)).x; }
        unsigned short bfloat16_bits(float value) { return __bfloat16_as_ushort(value); }
        float from_half(unsigned short bits) { return __ushort_as_half(bits); }
        float from_bfloat16(unsigned short bits) { return __ushort_as_bfloat16(bits); }
    """,
    "caller.cpp": """
        #include <cmath>
        #include <cstdio>
        #include <initializer_list>
        #include "calls.h"
        #define REQUIRE(...) if (!(__VA_ARGS__)) return printf("line %d\\n", __LINE__)
        static bool is_same(float a, float b) { return a == b || (a != a && b != b); }
        int main() {
            Derived derived;
            derived.more = 1024;
            REQUIRE(add_up({0, 1}, {0, 2}, {0, 0, 4}, {0, 0, 0, 8}, {0, 0, 0, 16}, {0, 32}, 64,
                           {0, 128}, 256, {0, 512}, derived) == 2047);
            const float2 pair = __half22float2(halves({1, 2, 3, 4}));
            REQUIRE(pair.x == 3 && pair.y == 4);
            half sum = 2048;
            sum += half(1);
            REQUIRE(sum == half(2048) && float(-sum * half(2) + sum) == -2048);
            for (unsigned bits = 0; bits < 0xffff; ++bits) {
                REQUIRE(is_same(__ushort_as_half(bits), from_half(bits)));
                REQUIRE(is_same(__ushort_as_bfloat16(bits), from_bfloat16(bits)));
                // Each number, each tie, and both sides of a tie.
                for (double part : {0., .499, .5, .501, 20.}) {
                    const double low = from_half(bits), wide_low = from_bfloat16(bits);
                    const double x = low + part * (from_half(bits + 1) - low);
                    const float y = wide_low + part * (from_bfloat16(bits + 1) - wide_low);
                    REQUIRE(x != x || __half_as_ushort(x) == half_bits(x));
                    REQUIRE(y != y || __bfloat16_as_ushort(y) == bfloat16_bits(y));
                }
            }
        }
    """,
}


def test_values_pass_between_the_compilers_and_round_alike(toolchain, tmp_path):
    convert_project(tmp_path, CALLS)
    script = f"""
        {hip_compiler(toolchain)} -O1 -c callee.hip
        for standard in c++14 c++17; do
            {GXX} -std=$standard caller.cpp callee.o -o calls
            ./calls
        done
    """
    shell(toolchain, script, tmp_path / "out")


OPERATORS = """
    #include <cuComplex.h>
    #include <cuda_runtime.h>
    inline __host__ __device__ cuComplex operator*(cuComplex a, cuComplex b) {
        return cuCmulf(a, b);
    }
    inline float2 operator+(const float2 &z, float real) { return {z.x + real, z.y}; }
    inline void operator+=(float3 &a, const float3 &b) { a.x += 2 * b.x; }
    inline float3 operator-(float3 a) { return {a.z, a.y, a.x}; }
    inline bool operator==(int2 a, int2 b) { return a.x == b.x; }
    template <class V> V operator/(V a, V b) { return {a.y / b.x, a.x / b.y}; }
    struct Box { union { struct { float3 low, high; }; float all[6]; }; };
    template <class V> V first_only() { return V{7}; }
    int main() {
        const float2 i = make_float2(0, 1), sum = i + 1;
        float3 at{1};
        at += at;
        auto [x, y] = double2{8, 6} / double2{2, 4};
        constexpr int4 ends = {1, 2};
        static_assert(ends.y == 2 && ends.w == 0);
        const dim3 grid = make_uint3(1, 2, 3);
        const uint3 extent = grid;
        cudaGetLastError();
        return !((i * i).x == -1 && sum.y == 1 && (-at).z == 3 && int2{1, 2} == int2{1, 3} &&
                 x == 3 && y == 2 && sizeof(Box) == 24 && extent.z == 3 &&
                 first_only<int3>().y == 0);
    }
"""


def test_a_program_keeps_its_operators_and_may_ignore_a_status(toolchain, tmp_path):
    convert_project(tmp_path, {"main.cpp": OPERATORS})
    shell(toolchain, f"{GXX} -std=c++17 main.cpp -lamdhip64 && ./a.out", tmp_path / "out")


LIBRARY_HEADERS = (
    "cublas_v2.h cublasLt.h cusolverDn.h cusparse.h cufft.h curand.h curand_kernel.h cudnn.h "
    "nccl.h nvrtc.h mma.h cooperative_groups.h cuda/atomic cuda/std/array cuda/std/complex"
)


def test_gxx_compiles_the_libraries_headers_with_the_host_types(toolchain, tmp_path):
    includes = "".join(f"#include <{name}>\n" for name in LIBRARY_HEADERS.split())
    code = """
        float draw(half2 scale) {
            curandStatePhilox4_32_10_t state;
            curand_init(1, 0, 0, &state);
            return curand_normal4(&state).x * __low2float(scale);
        }
    """
    convert_project(tmp_path, {"main.cpp": includes + dedent(code)})
    shell(toolchain, f"{GXX} -std=c++17 -fsyntax-only main.cpp", tmp_path / "out")


def test_c_that_has_read_rocms_vectors_first_does_not_build(toolchain, tmp_path):
    convert_project(tmp_path, LAYOUTS)
    user = '#define __HIP_PLATFORM_AMD__\n#include <hip/hip_runtime.h>\n#include "types.h"\n'
    out = write_files(tmp_path / "out", {"user.c": user})
    assert "before ROCm's headers" in shell(toolchain, "gcc -fsyntax-only user.c", out, status=1)
