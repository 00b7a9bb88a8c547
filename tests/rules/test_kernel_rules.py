import pytest
from helpers.converting import convert_project, converted
from helpers.kernel_code import convert, in_kernel


@pytest.mark.parametrize(
    ("before", "after"),
    [
        ("void operator+=(int3 &a, int3 b);", "int3 b) HIPIFY_PREFERRED;"),
        (
            "using V = float4; V operator/(V a, V b) noexcept { return a; }",
            "noexcept HIPIFY_PREFERRED {",
        ),
        (
            "static __device__ double atomicMin(double *p, double v) { return v; }",
            "v) HIPIFY_PREFERRED {",
        ),
        ("float2 operator*(float2 a, int n) {}", "HIPIFY_ANY_SCALAR_RIGHT(*, float2, int)"),
        ("cuComplex operator+(float x, cuComplex z);", "LEFT(+, float, hipComplex)"),
        ("float4 v = (float4){1, 2};", "(float4){1, 2, 0, 0}"),
        ("int3 f(int n) { return int3{n}; }", "int3{n, 0, 0}"),
        ("bool f(float x) { return isfinite(x); }", "#include <math.h>"),
        ("auto v = pick(c ? a : int2{1}, int2{2});", "int2{1, 0}, int2{2, 0}"),
        ("void f(int2 *p) { p[1] = {0}; }", "p[1] = {0, 0};"),
        ("void f(size_t n) { int shape[] = {n, 3}; }" + in_kernel(""), '"-Wnarrowing"'),
        ("dim3 f(int n) { return {n, 2}; }", "return dim3(n, 2);"),
        ("void g(int, uint3); void f(dim3 d) { g(1, d); }", "g(1, hipify::as_vector(d))"),
        ("dim3 f(uint3 u) { return u; }", "return hipify::as_vector(u);"),
        (
            "struct A { int n = 0; }; struct B { A a; };" + in_kernel("__shared__ B b;"),
            "SharedStorage<B>",
        ),
        ("int n; dim3 grid = {n, 2};", "dim3 grid = dim3(n, 2);"),
        ("struct Plan { int n; dim3 grid{n}; };", "dim3 grid = dim3(n);"),
        ("__global__ void __launch_bounds__(256, 2, 4) k();", "__launch_bounds__(256, 2) k"),
        (in_kernel("#pragma unroll -1\nfor (;;);"), "{\nfor (;;);"),
    ],
)
def test_rewritten(before, after):
    result = convert(before + "\n")
    assert after in result.text
    assert result.codes == []


@pytest.mark.parametrize(
    "source",
    [
        "float2 operator+(float2 a, float2 b) { return a; }",
        "float2 operator*(float2 a, float b) { return make_float2(a.x * b, a.y * b); }",
        "struct Box { float2 operator*(float2 v); }; Box operator*(Box a, Box b);",
        "namespace own { __device__ float atomicMax(float *p, float v); }",
        "float2 a = {1, 2}, b{a}, c = {}; auto f() -> const int2 { return a; }",
        "struct float3 { float x, y, z; };",
        "dim3 grid{4, 2};",
        "template <class V> V operator+(V a, V b) { return {a.x + b.x, a.y + b.y}; } float2 v;",
        "void g(uint3); void f(uint3 u, dim3 d) { uint3 v = u; dim3 e = d; g(v); }",
        "int half = 2; bool small = half <= 2;" + in_kernel(""),
        in_kernel("int n = 1, m[] = {n, n + 1}; float x = 0, y[] = {x, 2, float(n)};"),
        in_kernel("dim3 size = blockDim; int gridDim = 2; use(gridDim, threadIdx.x);"),
        in_kernel("#pragma unroll\nEACH_ROW(i) {}\n#pragma unroll 4\ndo ++i; while (i);"),
        "struct P { float x; P() {} P(int n) : x(n) {} };" + in_kernel("__shared__ P p[2];"),
        "#define min(a, b) a\nint n = min(1, 2) + std::max(1, 2) + range.max(1, 2);",
    ],
)
def test_left_alone(source):
    result = convert(source + "\n", "input.cuh")
    assert (result.text, result.codes) == (source + "\n", [])


@pytest.mark.parametrize(
    ("source", "code"),
    [
        ("float2 operator+(float2 z, float x);\nfloat2 operator+(float2 z, double x);\n", "HIP320"),
        ("float4 v{unknown()};\n", "HIP321"),
    ],
)
def test_what_cannot_be_proved_is_reported(source, code):
    assert convert(source).codes == [code]


def test_a_declared_operator_gets_one_forwarder(tmp_path):
    declaration = "float2 operator+(float2 z, float x)"
    files = {"z.cuh": f"{declaration};\n", "z.cu": f'#include "z.cuh"\n{declaration} {{}}\n'}
    texts, _ = convert_project(tmp_path, files)
    assert [texts[name].count("HIPIFY_ANY_SCALAR") for name in ("z.cuh", "z.hip")] == [1, 0]


@pytest.mark.parametrize(
    ("source", "header", "is_needed"),
    [
        ("float f(float x) { return max(x, 0.5f); }", "minmax.h", True),
        (in_kernel("atomicAdd(p, 1);"), "half_atomics.h", False),
        ("#include <cuda_fp16.h>\n" + in_kernel("atomicAdd(p, h);"), "half_atomics.h", True),
        (in_kernel("x = rsqrtf(x);"), "math_overloads.h", False),
        ("__host__ __device__ float f(float x) { return rsqrtf(x); }", "math_overloads.h", True),
    ],
)
def test_overloads_come_only_where_a_call_may_need_them(source, header, is_needed):
    assert (header in convert(source + "\n").support) == is_needed


def test_a_template_in_a_header_gets_half_atomics_from_its_user(tmp_path):
    files = {
        "add.cuh": "template <class T> __device__ void add(T *p, T v) { atomicAdd(p, v); }\n",
        "main.cu": '#include "add.cuh"\n__global__ void k(__half *p) { add(p, p[1]); }\n',
    }
    assert "half_atomics.h" in convert_project(tmp_path, files)[0]["main.hip"]


@pytest.mark.parametrize(
    "source",
    [
        "#include <cutlass/cutlass.h>",
        "namespace cg = cooperative_groups; auto c = cg::this_cluster();",
    ],
)
def test_what_amd_lacks_is_an_error(source):
    assert convert(source + "\n").codes == ["HIP101"]


def test_a_generic_operator_in_a_header_is_reported():
    source = "template <class V> V operator*(V a, V b) { return {a.x * b.y, a.y}; } float2 v;\n"
    assert convert(source, "input.cuh").codes == ["HIP320"]


def test_a_statement_that_uses_a_pair_of_cubs_is_repaired_too():
    source = """#include <cub/cub.cuh>
    template <int N> struct Grid { static constexpr int size = N; };
    template <int N, class T> __global__ void least(T *) {}
    void launch(const Grid<4> &grid, cub::KeyValuePair<int, float> *pairs) {
      least<grid.size><<<1, 1>>>(pairs);
    }
    """
    assert "least<std::decay_t<decltype(grid)>::size>" in converted(source, "main.cu")
