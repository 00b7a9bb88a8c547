"""Who owns a name. In each case `cuda@X` is CUDA's and must become `hipX`; the rest must stay."""

import pytest
from helpers.converting import convert_project, converted, findings


def check(marked, filename="input.cuh"):
    assert converted(marked.replace("@", ""), filename) == marked.replace("cuda@", "hip")


@pytest.mark.parametrize(
    "marked",
    [
        'auto s = "cudaMalloc"; // cudaFree\n/* cudaFree */ cuda@Error_t e = cuda@Free(0);',
        'auto s = R"x(" cudaFree(p) )x"; auto t = u8"cudaFree"; int n = 1\'000 + cuda@Success;',
        "#error cudaMalloc isn't here\ncuda@Stream_t s;",
        "void f() { cuda@Error_t cudaError = cuda@Free(0); g(cudaError); } enum cuda@MemcpyKind e;",
        "void f(int cudaArray) { g(cudaArray); } void h() { cuda@Array *a; }",
        "void f(Unknown *cudaArray) { g(cudaArray); } cuda@Array *a;",
        "void f() { Unknown *cudaArray = g(); h(cudaArray); } void k(cuda@Array *a);",
        "void f() { int a, cudaFree = 1; g(cudaFree); } void h() { cuda@Free(0); }",
        "void f() { for (int cudaFree = 0; cudaFree < 3; ++cudaFree) {} cuda@Free(0); }",
        "void f() { auto g = [](int cudaFree) { return cudaFree; }; cuda@Free(0); }",
        "void f() { { int cudaFree; } cuda@Free(0); }",
        "void f() { cuda@Array *cudaArray; g(&cudaArray); cuda@Free(cudaArray); }",
        "void f() { cuda@Array *cudaArray = 0; struct cuda@Array *b = cudaArray; }",
        "void f(void (*cudaFree)(void *)) { cudaFree(0); } void g() { cuda@Free(0); }",
        "template <class cudaExtent> void f(cudaExtent e) {} cuda@Extent e;",
        "struct S { int cudaSuccess; int f() { return cudaSuccess; } }; int i = cuda@Success;",
        "struct S { cuda@Extent cudaExtent; }; auto e = s.cudaExtent, f = p->cudaExtent;",
        "struct S { void cudaFree(void *); void g(); };\n"
        "void S::cudaFree(void *p) { ::cuda@Free(p); }\nvoid S::g() { cudaFree(0); }",
        "struct S { int cudaError; S(); };\nS::S() : cudaError(0) {}",
        "struct B { void cudaFree(); }; struct D : B { void f() { cudaFree(); } };",
        "struct Api { int (*cudaFree)(void *); }; void f() { api.cudaFree = cuda@Free; }",
        "namespace n { void cudaFree(); void f() { cudaFree(); "
        "} } void g() { n::cudaFree(); cuda@Free(0); }",
        "namespace a::b { int cudaSuccess; } namespace a { namespace b { int i = cudaSuccess; } }",
        "namespace n { int cudaFree(); } using namespace n; int i = cudaFree();",
        "namespace n { int cudaFree(); } void f() { using n::cudaFree; cudaFree(); }",
        "enum class Status { cudaSuccess, other }; "
        "auto s = Status::cudaSuccess; int t = cuda@Success;",
        "enum Status { first, cudaSuccess }; int s = cudaSuccess;",
        "auto kind = cuda@MemcpyKind::cuda@MemcpyHostToDevice;",
        "auto f() -> cuda@Error_t { return ::cuda@Free(0); }",
        "struct cudaExtent { int n; }; cudaExtent e;",
        "typedef struct { int n; } cudaExtent; cudaExtent e;",
        "static int cudaThreadSynchronize() { return cuda@DeviceSynchronize(); "
        "} int i = cudaThreadSynchronize();",
        "int cudaFree(void *a, void *b) { cuda@Free(a); "
        "return cuda@Free(b); } int i = cudaFree(0, 0);",
        "int cuda@Free(Buffer &b) { return cuda@Free(b.data); } int i = cuda@Free(b);",
        'extern "C" cuda@Error_t cuda@Free(void *); int i = cuda@Free(0);',
        "struct cuda@Extent *p; struct cuda@Array;",
        "#define WRAP(cudaFree) cudaFree(0)\nint i = cuda@Free(0);",
        "#define cudaFree(p) release(p)\nint i = cudaFree(0);",
        "int i = cuda@Free(0);\n#define cudaFree(p) release(p)\nint j = cudaFree(0);",
        "#define cuda@Free(p) log(cuda@Free(p))\nint i = cuda@Free(0);",
        "#ifndef USE_GPU\ntypedef void *cuda@Stream_t;\n#endif\ncuda@Stream_t s;",
        "#define TRY(x) do { cuda@Error_t cudaError = x; "
        "if (cudaError) f(); } while (0)\ncuda@Error_t e;",
        "#if 0\nvoid f() { int cudaFree = 1; g(cudaFree); }\n#endif\nint i = cuda@Free(0);",
        "#ifdef A\nvoid f(int a) {\n#else\nvoid f() {\n"
        "#endif\nint cudaFree; }\nint i = cuda@Free(0);",
        "void f() { CHECK cuda@Free(p); cuda@Free(q); }",
        "void f() { if (a) cuda@Free(p); else cuda@Free(q); "
        "x = a * cuda@Success; g(a & cuda@Success, 1); }",
        "API cuda@Error_t f(const cuda@Stream_t); "
        "std::vector<cuda@Stream_t> v{cuda@StreamPerThread, 0};",
        "void f() { if (cuda@Free(p)) goto cudaError; cudaError: return; }",
        "namespace cuda { template <class T> struct atomic {}; } cuda::atomic<int> mine;",
        "void f() { cuda@Free(a), cuda@Free(b); }",
    ],
)
def test_owner(marked):
    check(marked)


def test_a_projects_namespace_is_not_the_librarys():
    source = "namespace a { namespace cub { int n; } int i = cub::n; } int j = a::cub::n;\n"
    assert converted(source + "cub::Sum s;") == source + "hipcub::Sum s;"
    assert converted("int cub = 2; int x = cub * cub;") == "int cub = 2; int x = cub * cub;"


def test_a_namespace_is_followed_through_an_alias():
    text = converted("namespace t = thrust;\nauto p = t::cuda::par;\nnamespace c = cub;")
    assert text == "namespace t = thrust;\nauto p = t::hip::par;\nnamespace c = hipcub;"


def test_a_header_owns_a_name_for_its_includers_and_the_reverse(tmp_path):
    texts, _ = convert_project(
        tmp_path,
        {
            "lib/own.h": "void cudaFree(int id);\n",
            "lib/later.h": "inline void drop() { cudaFree(1); }\n",
            "a.cpp": '#include "lib/own.h"\n#include "lib/later.h"\nvoid f() { cudaFree(2); }\n',
            "b.cu": "void g(void *p) { cudaFree(p); }\n",
        },
    )
    assert "cudaFree(2)" in texts["a.cpp"]
    assert "cudaFree(1)" in texts["lib/later.h"]
    assert "hipFree(p)" in texts["b.hip"]


def test_an_overload_that_hides_a_support_function_is_reported():
    source = "__device__ Pair __popc(Pair p) { return {__popc(p.a), 0}; }"
    assert findings(source) == [(1, "HIP104")]
    source = "__device__ P __shfl_sync(int m, P p, int l) { return {__shfl_sync(m, p.a, l)}; }"
    assert findings(source) == []


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (
            "#define G(n) cuda##n\nG(Free)(p); G(FreeHost)(p);",
            "#define G(n) hip##n\nG(Free)(p); G(HostFree)(p);",
        ),
        (
            "#define CAT(a, b) a##b\nCAT(cuda, Free)(p); CAT(my, Free)(p);",
            "#define CAT(a, b) a##b\nCAT(hip, Free)(p); CAT(my, Free)(p);",
        ),
        (
            "#define CAT(a, b) a##b\n#define G(n) CAT(cuda, n)\nG(Free)(p);",
            "#define CAT(a, b) a##b\n#define G(n) CAT(hip, n)\nG(Free)(p);",
        ),
        (
            "#define G(n) cuda##n\n#define CALL(n) G(n)(p)\nCALL(FreeHost);",
            "#define G(n) hip##n\n#define CALL(n) G(n)(p)\nCALL(HostFree);",
        ),
        (
            "#define MV(T) cusparse##T##csrmv\nMV(S)(h);",
            "#define MV(T) hipsparse##T##csrmv\nMV(S)(h);",
        ),
        ("#define MINE(n) cuda##n\nint MINE(Count); int i = cudaCount;",) * 2,
        (
            "#define G(n) cuda##n\nint cudaCount; G(Free)(p); G(Count) = 1;",
            "#define G(n) hip##n\nint cudaCount; G(Free)(p); cudaCount = 1;",
        ),
        ("#define CAT(a, b) a##b\nint CAT(cudaFree, _calls);",) * 2,
        (
            "#define G(n) cuda##n\nG(GraphInstantiate)(&e, g, 0);",
            "#define G(n) hip##n\nhipGraphInstantiateWithFlags(&e, g, 0);",
        ),
    ],
)
def test_pasted_names(source, expected):
    assert converted(source) == expected


def test_a_prefix_may_be_a_macro():
    source = (
        "#define X(a, b) a##b\n#define CAT(a, b) X(a, b)\n#define P cuda\n#define G(n) CAT(P, n)\n"
    )
    assert converted(source + "G(Free)(p);") == source.replace("cuda", "hip") + "G(Free)(p);"


def test_a_paste_that_cannot_be_made_to_fit_is_an_error():
    source = "#define CALL(n) log(#n, cuda##n(p))\nCALL(Free);\n#define LATER CALL(FreeHost)"
    assert findings(source) == [(3, "HIP108")]


def test_a_pasting_macro_from_a_header_is_checked_where_it_is_used(tmp_path):
    files = {"gpu.h": "#define GPU(n) cuda##n\n", "a.cpp": '#include "gpu.h"\nGPU(FreeHost)(p);\n'}
    texts, _ = convert_project(tmp_path, files)
    assert texts == {
        "gpu.h": "#define GPU(n) hip##n\n",
        "a.cpp": '#include "gpu.h"\nGPU(HostFree)(p);\n',
    }


@pytest.mark.parametrize(
    ("comment", "expected"),
    [
        ("{} // hipify: ignore[HIP110]", []),
        ("// hipify: ignore\n{}", []),
        ("/* hipify: ignore-file[HIP101, HIP110] */\n\n\n{}", []),
        ("{} // hipify: ignore[HIP101]", [(1, "HIP110")]),
        ("int i; // hipify: ignore\n{}", [(2, "HIP110")]),
        ('auto s = "hipify: ignore"; {}', [(1, "HIP110")]),
    ],
)
def test_silencing(comment, expected):
    assert findings(comment.format("__global__ void a() { b<<<1, 1>>>(); }")) == expected


def test_a_namespace_that_the_includer_opens_takes_none_of_a_headers_own_names(tmp_path):
    header = (
        "struct Box {\n  float min[3], Sum[3];\n  float low() { return min[0] + Sum[0]; }\n};\n"
    )
    use = "__device__ float f(float a) { return min(a, 1.f); }\n"
    source = f'#include <cub/cub.cuh>\n#include "box.h"\nusing namespace cub;\n{use}'
    texts, _ = convert_project(tmp_path, {"box.h": header, "main.cu": source})
    assert texts["box.h"] == header
    assert use in texts["main.hip"]
