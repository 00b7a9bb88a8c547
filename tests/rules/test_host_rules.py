"""The rules for host calls and structs, on forms that the fixtures do not run."""

import pytest

import hipify


def convert(source, filename="input.cu", **settings):
    result = hipify.translate(source, filename, settings=hipify.Settings(**settings))
    again = hipify.translate(result.text, filename, settings=hipify.Settings(**settings))
    assert again.text == result.text
    return result


def in_function(statements, **options):
    return convert(f"void f() {{ {statements} }}", **options)


def codes(result):
    return sorted(diagnostic.code for diagnostic in result.diagnostics)


@pytest.mark.parametrize(
    ("cuda", "hip"),
    [
        ("cudaFuncGetAttributes(&a, k<T, 2>);", "FuncGetAttributes(&a, (const void *)k<T, 2>);"),
        ("cudaLaunchKernel((void *)k, g, b, a);", "hipifyLaunchKernel((void *)k, g, b, a);"),
        ("cudaLaunchKernel(c ? k : l, g, b, a);", "((const void *)(c ? k : l), g, b, a);"),
        ("cudaHostGetDevicePointer((void **)&d, h, 0);", "Pointer((void **)&d, h, 0);"),
        ("int d = 0; cudaMemPrefetchAsync(p, n, d, s);", "hipMemPrefetchAsync(p, n, d, s);"),
        ("cudaMemAdvise(p, n, a, cudaCpuDeviceId);", "hipMemAdvise(p, n, a, hipCpuDeviceId);"),
        ("cudaMemPrefetchAsync(p, n, at(), f, s);", "Async(p, n, hipifyDeviceOf(at()), s);"),
        ("cudaStreamUpdateCaptureDependencies(s, d, n, f);", "Dependencies(s, d, n, f);"),
        ("cudaStreamUpdateCaptureDependencies(s, NULL, 0, f);", "Dependencies(s, NULL, 0, f);"),
        ("cudaStreamUpdateCaptureDependencies(s, d, NULL, n);", "Dependencies(s, d, n, 0);"),
        ("cudaMemsetParams p = {0}, q{};", "hipMemsetParams p = {0}, q{};"),
        ("cudaMemsetParams p, q{p};", "hipMemsetParams p, q{p};"),
        ("cudaMemsetParams p{d, 8, 1,};", "p{.dst = d, .pitch = 8, .value = 1,};"),
        ("cudaMemsetParams p[2]; p[1] = {d, 8};", "p[1] = {.dst = d, .pitch = 8};"),
        ("cudaMemsetParams *p; *p = {d, 8};", "*p = {.dst = d, .pitch = 8};"),
        ("std::array<cudaMemsetParams, 1> a{{{d, 8}}};", "a{{{.dst = d, .pitch = 8}}};"),
        ("use(std::vector<cudaMemsetParams>{{d, n}});", ">{{.dst = d, .pitch = n}});"),
        (
            "struct Job { int id; cudaMemsetParams fill; } job = {1, {d, 8}};",
            "{.dst = d, .pitch = 8}",
        ),
        ("std::map<int, cudaMemsetParams> all = {{1, {d, 8}}};", "{1, {.dst = d, .pitch = 8}}"),
        ("void add(cudaKernelNodeParams); add({k, g});", "add({.func = k, .gridDim = g})"),
        ("cudaMemsetParams p, *all[] = {&p, &p};", "*all[] = {&p, &p};"),
        ("cudaMemsetParams p; int a[] = {1, 2, 3, 4, 5, 6};", "a[] = {1, 2, 3, 4, 5, 6};"),
        ("cudaGraphInstantiateParams p = {0, cudaStreamLegacy};", "Stream = hipifyStreamLegacy};"),
        ("CUDA_GRAPH_INSTANTIATE_PARAMS p{.hUploadStream = s};", "p{.uploadStream = s};"),
        ("CUmemAllocationProp p; p.requestedHandleTypes = t;", "p.requestedHandleType = t;"),
        ("cudaPointerAttributes a; use(a.memoryType, b.memoryType);", "(a.type, b.memoryType);"),
    ],
)
def test_statement(cuda, hip):
    result = in_function(cuda)
    assert hip in result.text
    assert codes(result) == []


def test_a_template_returns_a_list():
    result = convert("template <class T, int N> cudaMemsetParams f(T *d) { return {d, N}; }")
    assert "return {.dst = d, .pitch = N};" in result.text


def test_designators_keep_their_order_in_c():
    result = in_function("struct cudaMemsetParams p = {.value = 1, .dst = d};", filename="a.c")
    assert "{.value = 1, .dst = d}" in result.text


@pytest.mark.parametrize(
    "source",
    [
        "cudaMemsetParams p = {d, 0,\n#if WIDE\n1,\n#else\n2,\n#endif\n4, 1, 1};",
        "#define FILL d, 0, 1, 4, 1, 1\ncudaMemsetParams p = {FILL};",
        "cudaMemsetParams flat[] = {d, 0, 1, 4, 1, 1};",
    ],
)
def test_a_list_that_cannot_be_matched_is_reported(source):
    assert codes(convert(source)) == ["HIP400"]


KERNEL = r"""auto s = "__global__ void k(int *p) {\n"
         "  if (!p) { printf(\"no\\n\"); } __nv_bfloat16 b;\n}";"""


def test_a_kernel_string_stays_unless_asked():
    result = convert(KERNEL, "host.cpp")
    assert (result.text, codes(result)) == (KERNEL, ["HIP410"])


def test_a_converted_kernel_string_keeps_its_escapes():
    text = convert(KERNEL, "host.cpp", convert_kernel_strings=True).text
    assert r'''"  if (!p) { printf(\"no\\n\"); } __hip_bfloat16 b;\n"''' in text


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("__global__ void k(int *p) { *p = 1; }", ["HIP412"]),
        ("mark it __global__ or __device__", []),
        ('__global__ void k() { asm(\\"wgmma.fence.sync.aligned;\\"); }', ["HIP411", "HIP412"]),
    ],
)
def test_what_a_string_draws(text, expected):
    assert codes(convert(f'auto s = "{text}";', "host.cpp")) == expected


@pytest.mark.parametrize(("arch", "expected"), [((), []), (("gfx90a", "gfx942"), ["HIP430"])])
def test_only_arrays_of_opengl_need_texture_units(arch, expected):
    source = "void f(cudaArray_t *a) { cudaGraphicsSubResourceGetMappedArray(a, image, 0, 0); }"
    assert codes(convert(source, arch=arch)) == expected


def test_a_kernel_file_named_in_a_string_is_reported(tmp_path):
    project = tmp_path / "project"
    project.mkdir()
    (project / "scale.cu").write_text("__global__ void scale() {}\n")
    (project / "main.cpp").write_text('#include <nvrtc.h>\nauto a = "scale.cu", b = "label.cu";\n')
    results = hipify.translate_project(project, tmp_path / "out")
    assert [found.code for result in results for found in result.diagnostics] == ["HIP423"]


def test_the_per_thread_switch_is_renamed_where_it_is_defined():
    source = "#define CUDA_API_PER_THREAD_DEFAULT_STREAM\n#include <cuda_runtime.h>\n"
    assert convert(source, "host.cpp").text.startswith(
        "#define HIP_API_PER_THREAD_DEFAULT_STREAM\n"
    )


def test_a_run_time_kernel_that_needs_the_standard_library_is_reported(tmp_path):
    kernel = '__device__ void f(int x) { asm("bfe.s32 %0, %0, 1, 2;" : "+r"(x)); }'
    (tmp_path / "bits.cu").write_text(kernel)
    host = '#include <nvrtc.h>\nauto name = "bits.cu";\n'
    assert "HIP413" in codes(convert(host, tmp_path / "main.cpp"))
    assert "HIP413" not in codes(convert(host, tmp_path / "main.cpp", rocm="7.0"))


def test_a_toolkit_header_named_for_nvrtc_is_reported():
    strings = 'auto a = "cuda_fp16.h", b = "mine.h";\n'
    assert codes(convert(f'#include "nvrtc.h"\n{strings}', "host.cpp")) == ["HIP424"]
    assert codes(convert(strings, "host.cpp")) == []
