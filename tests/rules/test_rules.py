import pytest
from helpers.converting import converted, findings


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("k << <1, 2 >> > (a);", "k <<<1, 2 >>> (a);"),
        ("k< < <1, 2> > >(a);", "k<<<1, 2>>>(a);"),
        ("k<<<1, n >> 1>> >(a);", "k<<<1, n >> 1>>>(a);"),
        ("k<T> << <2, f<int>() >> >(a);", "k<T> <<<2, f<int>() >>>(a);"),
        ("k<<<1, size<int>>>>(a);",) * 2,
        ("friend S &operator<< <T>(S &, A<B<C> > >);",) * 2,
        ("void f() { register int i; }", "void f() { int i; }"),
        ('void f() { register int i asm("r5"); }',) * 2,
    ],
)
def test_text(source, expected):
    assert converted(source) == expected


def test_only_a_launch_from_device_code_is_an_error():
    source = (
        "__global__ void a() {}\nvoid b() { a<<<1, 1>>>(); "
        "}\n__device__ void c() { if (x) { a<<<1, 1>>>(); } }"
    )
    assert findings(source) == [(3, "HIP110")]


def test_a_call_through_an_alias_is_rewritten_only_where_it_must_be():
    source = "#define make cudaGraphInstantiate\nmake(&e, g, 0); make(&e, g, 0, 0, 0);"
    assert converted(source) == (
        "#define make hipGraphInstantiate\n"
        "hipGraphInstantiateWithFlags(&e, g, 0); make(&e, g, 0, 0, 0);"
    )


def test_merged_labels():
    source = (
        "void f() { switch (e) {\ncase cudaSuccess: return 1;\ncase CUDA_SUCCESS: return %d; } }"
    )
    assert "/* case CUDA_SUCCESS: same as hipSuccess */ return 1;" in converted(source % 1)
    assert findings(source % 1) == []
    assert findings(source % 2) == [(3, "HIP111")]


def test_overloads_that_a_template_calls_are_merged_and_reported():
    source = (
        "int id(CUresult r) { return 1; }\nint id(cudaError_t e) { return 2; "
        "}\ntemplate <class T> int f(T t) { return id(t); }"
    )
    assert "#ifndef HIPIFY_HAS_ID_1" in converted(source, "a.cpp")
    assert findings(source, "a.cpp") == [(2, "HIP112")]


def test_overloads_in_different_branches_do_not_collide():
    source = (
        "#ifdef A\nint id(CUresult r) { return 1; }\n#else\n"
        "int id(cudaError_t e) { return 2; }\n#endif\n"
    )
    assert converted(source) == source.replace("CUresult", "hipError_t").replace(
        "cudaError_t", "hipError_t"
    )


def test_overloads_on_handles_that_are_one_type_are_an_error():
    source = (
        "void drop(cusparseSpMatDescr_t a) { cusparseDestroySpMat(a); }\n"
        "void drop(cusparseDnVecDescr_t x) { cusparseDestroyDnVec(x); }"
    )
    assert findings(source) == [(2, "HIP113")]


def test_a_name_with_no_equivalent_gives_the_place_the_cause_and_the_way_out():
    from hipify import translate

    (diagnostic,) = translate(
        "\n  auto c = cooperative_groups::this_cluster();", "k.cu"
    ).diagnostics
    assert str(diagnostic).startswith("k.cu:2:12: error: `cooperative_groups::this_cluster` cannot")
    assert str(diagnostic).endswith(f". {diagnostic.way_out} [HIP101]")


def test_a_namespace_that_a_macro_stands_for():
    source = "#define SYSTEM thrust::cuda\n#define WORD cub\n"
    assert converted(source) == source.replace("::cuda", "::hip")
