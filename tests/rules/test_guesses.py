"""Unknown may only report: valid code is never changed on a guess, nor by how it names things."""

import pytest
from helpers.converting import convert_project, converted, findings, translation
from helpers.kernel_code import convert

UNPORTABLE = 'asm volatile("barrier.cluster.arrive;");'
DERIVED = """\
template <class T> struct Base { T level; };
template <class T> struct Gain : Base<T> { __device__ T read() { return level; } };
__global__ void k(int *out) { *out = Gain<int>().read(); }
"""


def project(tmp_path, source, **headers):
    files = {"main.cu": source, **{f"{name}.h": text for name, text in headers.items()}}
    texts, found = convert_project(tmp_path, files)
    return texts["main.hip"], [(line, code) for _, line, code in found if code != "HIP009"]


def test_a_parameter_of_unknown_type_is_not_taken_for_a_member(tmp_path):
    source = """\
        #include "ext_pack.h"
        template <int N, typename T> struct Gain {
          pack<N, T, plain> low;
          __host__ __device__ Gain(pack<N, T, plain> level) : low(level) {}
          int spare = 0;
          T level = T(100);
        };
        __global__ void apply(int *out) { *out = Gain<1, int>(pack<1, int, plain>(7)).low.v; }
    """
    assert "this->" not in project(tmp_path, source)[0]


def test_a_repair_by_lookup_is_made_only_with_every_header(tmp_path):
    source = f'#include "levels.h"\n{DERIVED}'
    text, found = project(tmp_path / "whole", source, levels="")
    assert ("return this->level;" in text, found) == (True, [])
    text, found = project(tmp_path / "missing", source)
    assert ("this->" in text, found) == (False, [(3, "HIP122")])


def test_a_withheld_repair_shows_the_change_and_the_cause():
    [message] = [m for m in convert(f"#include <levels.h>\n{DERIVED}").messages if "withheld" in m]
    assert "`level` to `this->level`" in message and "`levels.h` was not found" in message


def test_an_error_withholds_the_repairs_of_its_own_statement_only(tmp_path):
    source = """\
        #include "colours.h"
        __global__ void k(float4 *out, unsigned *mask, int bits) {
          out[0] = {palette::red, 1};
          out[1] = {2, 1};
          *mask = (1u << bits) - 1 + OFFSET;
        }
    """
    text, found = project(tmp_path, source)
    assert "out[1] = {2, 1, 0, 0};" in text and "{palette::red, 1};" in text
    assert "clamped" not in text and (5, "HIP122") in found


@pytest.mark.parametrize(
    "statement",
    [
        "int {0} = p[0] + 1; p[1] = {0};",
        "p[0] = {0}(p[1]);",
        "timer.{0}();",
    ],
)
@pytest.mark.parametrize("name", ["total", "bootstrap", "error", "unused", "not_supported"])
def test_a_fallback_works_whatever_its_names(statement, name):
    source = (
        f"__device__ int {name}(int n) {{ return n; }}\n__global__ void k(int *p) {{\n"
        f"#if __CUDA_ARCH__ >= 800\n{UNPORTABLE}\n#else\n{statement.format(name)}\n#endif\n}}"
    )
    assert findings(source) == [(3, "HIP201")]


@pytest.mark.parametrize(
    ("declarations", "statement", "works"),
    [
        ("#define NEVER do { __trap(); } while (0)", "NEVER;", False),
        ("__device__ void stop() { assert(0); }\n#define NEVER stop()", "NEVER;", False),
        ("#define IGNORE(x) (void)(x)", "IGNORE(p);", False),
        ("#define NEED(c) if (!(c)) abort()", "NEED(false);", False),
        ("#define NEED(c) if (!(c)) abort()", "NEED(++*p);", True),
        ("enum class Status { done, later };", "return Status::later;", False),
        ("", "return cudaErrorNotSupported;", False),
        ("#include <elsewhere.h>", "SOMETHING();", False),
        ("", "return *p;", True),
    ],
)
def test_a_branch_is_judged_by_what_its_names_do(declarations, statement, works):
    source = (
        f"{declarations}\n__device__ auto f(int *p) {{\n"
        f"#if __CUDA_ARCH__ >= 800\n{UNPORTABLE}\n#else\n{statement}\n#endif\n}}"
    )
    codes = {code for _, code in findings(source)} - {"HIP009", "HIP440"}
    assert codes == {"HIP201" if works else "HIP310"}


FIELD = "#include <cuda.h>\ninline CUmemAllocationProp defaults() { return {}; }\n"
GETTER = "template <class T> int get(T m) { return m.requestedHandleTypes; }\n"
OWN = "struct Mine { int requestedHandleTypes; };\n"


@pytest.mark.parametrize(
    ("result", "is_renamed", "codes"),
    [
        ("get(Mine{0})", False, []),
        ("get(defaults())", True, []),
        ("get(Mine{0}) + get(defaults())", False, ["HIP404"]),
    ],
)
def test_a_templates_member_follows_its_instantiations(result, is_renamed, codes, tmp_path):
    main = f'#include "f.h"\n{OWN}int main() {{ return {result}; }}\n'
    texts, found = convert_project(tmp_path, {"f.h": FIELD + GETTER, "main.cpp": main})
    assert ("m.requestedHandleType;" in texts["f.h"]) == is_renamed
    assert [code for *_, code in found] == codes


def test_a_member_of_an_unknown_type_is_reported():
    source = f"{FIELD}#include <settings.h>\nint f(ext::Settings s) {{ return s.%s; }}"
    for member, code in (("requestedHandleTypes", "HIP404"), ("warpSize", "HIP301")):
        result = translation(source % member, "a.cpp")
        assert f"return s.{member};" in result.text
        assert code in [found.code for found in result.diagnostics]


@pytest.mark.parametrize(
    "definition",
    [
        "constexpr int C10_WARP_SIZE = 32;",
        "enum { C10_WARP_SIZE = 32 };",
        "#define C10_WARP_SIZE 32",
    ],
)
def test_the_programs_own_constant_keeps_its_name(definition):
    source = f"{definition}\n__global__ void k(int *p) {{ p[0] = C10_WARP_SIZE; }}\n"
    assert converted(source) == source


def test_a_wait_on_an_object_of_unknown_type_is_reported():
    source = """#include <cuda/barrier>\n#include <gates.h>
__global__ void k(ext::Gate *gate) { if (threadIdx.x < 32) { int lane = 0; gate->wait(); } }
void go() { k<<<1, 64>>>(nullptr); }"""
    result = convert(source)
    assert "spread" not in result.text and "HIP307" in result.codes


@pytest.mark.parametrize(
    ("declaration", "is_reported"),
    [("__device__ void async_step();", False), ("", True)],
)
def test_only_a_barrier_frees_a_collectives_storage(declaration, is_reported):
    between = "async_step();" if declaration else "a = __shfl_sync(~0u, a, 0);"
    source = f"""#include <cub/cub.cuh>\n{declaration}
__global__ void k(int a) {{
  using Reduce = cub::BlockReduce<int, 64>;
  __shared__ Reduce::TempStorage storage;
  Reduce(storage).Sum(a); {between} Reduce(storage).Sum(a);
}}"""
    assert ("HIP306" in convert(source).codes) == is_reported


@pytest.mark.parametrize(
    ("body", "is_elementwise"),
    [
        ("return make_float2(v.x * s, v.y * s);", True),
        ("return {(s * v.x), s * v.y};", True),
        ("float2 r; r.x = v.x * s; r.y = v.y * s; return r;", True),
        ("return make_float2(v.y * s, v.x * s);", False),
        ("return make_float2(v.x * s, v.y);", False),
    ],
)
def test_an_operator_is_judged_by_its_tree(body, is_elementwise):
    text = convert(f"__device__ float2 operator*(float2 v, float s) {{ {body} }}").text
    assert ("HIPIFY_ANY_SCALAR" not in text) == is_elementwise


def test_a_template_that_swaps_elements_keeps_its_calls():
    source = """template <class V> __device__ V operator+(V a, V b) { return {%s}; }
__global__ void k(float2 *p) { p[0] = p[1] + p[2]; }"""
    assert "GENERIC" not in convert(source % "a.x + b.x, a.y + b.y").text
    assert "GENERIC" in convert(source % "a.y + b.y, a.x + b.x").text


def test_a_lambda_is_device_code_through_a_macro():
    source = """#define DEVICE __device__\n__global__ void child() {}
void f() {
  auto on_host = [](int) { child<<<1, 1>>>(); };
  auto on_device = [] DEVICE (int) { child<<<1, 1>>>(); };
}"""
    assert findings(source, "a.cu") == [(5, "HIP110")]


def test_a_library_of_templates_hides_only_the_errors_that_it_may_cause(tmp_path):
    source = """\
        #include <thrust/device_vector.h>
        using Numbers = thrust::device_vector<int>;
        int *address(Numbers &numbers) { return numbers.data().get(); }
        int twice(int n) { return 2 * n; }
        __global__ void k(int *p) { *p = twice(1); }
    """
    assert project(tmp_path, source)[1] == [(5, "HIP120")]


def test_a_source_that_its_own_header_includes_draws_no_errors(tmp_path):
    source = '#include "stack.h"\ntemplate <class T> __device__ void Stack<T>::clear() {}\n'
    declaration = "template <class T> struct Stack { __device__ void clear(); };"
    header = f'#pragma once\n{declaration}\n#include "main.cu"\n'
    assert project(tmp_path, source, stack=header)[1] == []


@pytest.mark.parametrize("test", ["== 9999", "== 9", "> 8"])
def test_a_test_of_the_capability_needs_no_review(test):
    source = f"bool f(cudaDeviceProp p) {{ return p.major {test} || p.minor == 9; }}"
    assert findings(source, "a.cu") == []


def test_a_zero_that_no_edit_reaches_is_reported():
    source = """#include <cublas_v2.h>
struct Plan { int size; cublasOperation_t operation; };
Plan some{1}, all{1, CUBLAS_OP_T};
template <class T> T zero() { return T{}; }
auto none = zero<cublasOperation_t>();"""
    assert findings(source, "a.cpp") == [(3, "HIP454"), (4, "HIP454")]


def test_a_call_that_reaches_two_overloads_is_reported():
    source = """struct Pool {};\nvoid cudaFree(Pool);
template <class T> void drop(T what) { cudaFree(what); }
void f(int *p) { drop(p); drop(Pool()); }"""
    assert findings(source, "a.cu") == [(3, "HIP104")]


def test_a_warp_function_is_forwarded_for_native_warps():
    source = """#define DOWN(...) __shfl_down_sync(__VA_ARGS__)
template <class... A> __device__ int up(A... a) { return __shfl_up_sync(a...); }"""
    result = translation(source, "a.cu", warp="native")
    assert result.diagnostics == ()
    assert "{ return __shfl_up(rest...); }" in result.text
    assert "(a1, ...) __shfl_down(__VA_ARGS__)" in result.text


def test_an_own_name_that_is_pasted_from_a_cuda_name_is_reported():
    source = """#define WRAP(name) int checked_##name(void *p) { return name(p); }
WRAP(cudaFree)
int f(void *p) { return checked_cudaFree(p); }"""
    assert findings(source, "a.cpp") == [(2, "HIP108")]


@pytest.mark.parametrize("name", ["rows", "current"])
def test_a_host_file_narrows_whatever_its_names(name, tmp_path):
    source = (
        f'#include "gpu.h"\nint first(long {name}) {{ int shape[] = {{{name}}}; return *shape; }}'
    )
    texts, _ = convert_project(tmp_path, {"gpu.h": "#include <cuda_runtime.h>", "a.cpp": source})
    assert "-Wnarrowing" in texts["a.cpp"]


def test_an_error_in_a_header_is_not_taken_for_qualifiers_that_disagree(tmp_path):
    header = "namespace n { __device__ void step(int); }\n__device__ void n::step(int, int) {}\n"
    text, found = project(tmp_path, '#include "step.h"\n__global__ void k() {}\n', step=header)
    assert found == [(2, "HIP120")] and "__device__" not in text


def test_a_template_that_uses_such_a_library_draws_no_error_in_its_callers(tmp_path):
    source = """\
        #include <cub/cub.cuh>
        template <class T> void order(T *keys) {
          auto status = cub::DeviceRadixSort::SortKeys(keys);
          status = cub::DeviceRadixSort::SortKeys(keys);
          status = status;
        }
        template <class T> void build(T *keys) { order(keys); }
        void first(int *keys) { order(keys); }
        template void order(int *);
        template void build(int *);
        __global__ void k() {}
    """
    assert project(tmp_path, source)[1] == []
