import json

import pytest
from helpers.converting import RUNTIME, convert_project, converted

KERNEL = "__global__ void k() {}\n"
SHUFFLE = "v = __shfl_sync(~0u, v, 0);"


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (KERNEL, f"{RUNTIME}\n{KERNEL}"),
        ("// Licence\n\n// About k\n" + KERNEL, f"// Licence\n\n{RUNTIME}\n// About k\n{KERNEL}"),
        (
            "#define _GNU_SOURCE\n#include <stdio.h>\n",
            f"#define _GNU_SOURCE\n{RUNTIME}#include <stdio.h>\n",
        ),
        ("#include <stdio.h>\n#include <cuda_runtime.h>\n", f"#include <stdio.h>\n{RUNTIME}"),
        ("#include <cuda.h>\n#include <cuda_runtime.h>\n", RUNTIME),
        ('#include "unknown.h"\n#include <cuda_runtime.h>\n', f'{RUNTIME}#include "unknown.h"\n'),
        (KERNEL + "#include <cuda_runtime.h>\n", f"{RUNTIME}\n{KERNEL}"),
        ("#ifdef A\n#include <cuda.h>\n#endif\n", f"{RUNTIME}#ifdef A\n{RUNTIME}#endif\n"),
        ("", RUNTIME),
        ("// no line end", f"// no line end\n{RUNTIME}"),
    ],
)
def test_the_runtime_header_comes_once_and_in_time(source, expected):
    assert converted(source, "a.cu") == expected


def test_plain_files_stay():
    for name in ("a.c", "a.cpp", "a.h"):
        assert converted("#include <stdio.h>\nint i;\n", name) == "#include <stdio.h>\nint i;\n"


def test_a_c_file_names_the_platform():
    text = converted("#include <cuda_runtime.h>\n", "a.c")
    assert text == f"#ifndef __HIP_PLATFORM_AMD__\n#define __HIP_PLATFORM_AMD__\n#endif\n{RUNTIME}"


def test_computed_and_tested_includes():
    source = "#if __has_include(<cuda.h>)\n#define H <cusparse.h>\n#include H\n#endif\n"
    expected = source.replace("cuda.h", "hip/hip_runtime.h").replace(
        "cusparse.h", "hipsparse/hipsparse.h"
    )
    assert converted(source) == expected


def test_a_projects_cuda_h_is_found_as_a_compiler_would(tmp_path):
    files = {
        "own/cuda.h": "cudaStream_t s;\n",
        "a.cpp": "#include <cuda.h>\n",
        "own/b.cpp": '#include "cuda.h"\n',
    }
    texts, _ = convert_project(tmp_path / "plain", files)
    assert texts == {
        "own/cuda.h": "hipStream_t s;\n",
        "a.cpp": RUNTIME,
        "own/b.cpp": '#include "cuda.h"\n',
    }
    texts, _ = convert_project(tmp_path, files, include_dirs=[tmp_path / "in/own"])
    assert texts["a.cpp"] == "#include <cuda.h>\n"


def test_the_compilation_database_gives_each_file_its_search_path(tmp_path):
    entry = {
        "directory": str(tmp_path / "in"),
        "file": "a.cpp",
        "command": "c++ -I 'my inc' -c a.cpp",
    }
    files = {"my inc/cuda.h": "", "a.cpp": "#include <cuda.h>\n", "b.cpp": "#include <cuda.h>\n"}
    texts, _ = convert_project(tmp_path, files | {"compile_commands.json": json.dumps([entry])})
    assert (texts["a.cpp"], texts["b.cpp"]) == ("#include <cuda.h>\n", RUNTIME)


def test_included_files_are_converted_and_followed_whatever_their_names(tmp_path):
    files = {
        "a.cpp": '#include "k.cu"\n#include "list.def"\n',
        "k.cu": "",
        "list.def": "cudaStream_t s;",
        "note.def": "cudaFree",
    }
    texts, _ = convert_project(tmp_path, files)
    assert texts["a.cpp"] == '#include "k.hip"\n#include "list.def"\n'
    assert (texts["list.def"], texts["note.def"]) == ("hipStream_t s;", "cudaFree")


def test_an_include_may_be_named_in_another_header(tmp_path):
    files = {
        "a.cpp": '#include "choose.h"\n#include CHOSEN\nint i = cudaFree(0);\n',
        "choose.h": '#define CHOSEN "own.h"\n#define GPU <cuda.h>\n#define TEXT "cuda.h"\n',
        "own.h": "int cudaFree(int);\n",
    }
    texts, _ = convert_project(tmp_path, files)
    assert texts == files | {
        "choose.h": files["choose.h"].replace("<cuda.h>", "<hip/hip_runtime.h>")
    }


def test_a_cuda_header_outside_the_tree_is_reported(tmp_path):
    (tmp_path / "outside.h").write_text("cudaStream_t s;\n")
    _, found = convert_project(tmp_path, {"a.cpp": '#include "../outside.h"\n'})
    assert found == [("a.cpp", 1, "HIP107")]
    assert (tmp_path / "outside.h").read_text() == "cudaStream_t s;\n"


def test_support_headers_are_copied_and_named_by_relative_path(tmp_path):
    texts, _ = convert_project(
        tmp_path, {"src/a.cu": f"__device__ void f(int v) {{ {SHUFFLE} }}\n"}
    )
    assert texts["src/a.hip"].startswith(f'{RUNTIME}#include "../hipify_support/warp.h"\n\n')
    assert (tmp_path / "out/hipify_support/warp.h").is_file()


def test_a_support_header_is_as_optional_as_the_code_that_needs_it(tmp_path):
    source = (
        f"#include <stdio.h>\nvoid f(int v) {{\n#ifdef A\n"
        f"#if B > 1\n#else\n{SHUFFLE}\n#endif\n#endif\n}}\n"
    )
    texts, _ = convert_project(tmp_path, {"a.cuh": source})
    guarded = '#if defined(A) && !(B > 1)\n#include "hipify_support/warp.h"\n#endif\n'
    assert texts["a.cuh"].startswith(f"#include <stdio.h>\n{guarded}")


def test_kernel_support_comes_before_the_programs_macros(tmp_path):
    source = (
        f'#include <cstdio>\n#define width 8\n#include "own.h"\nvoid f(int v) {{ {SHUFFLE} }}\n'
    )
    texts, _ = convert_project(tmp_path, {"a.cu": source, "own.h": ""})
    assert '#include <cstdio>\n#include "hipify_support/warp.h"\n#define width' in texts["a.hip"]


def test_the_includer_of_a_fragment_provides_its_support(tmp_path):
    files = {"a.cu": '__device__ void f(int v) {\n#include "body.inc"\n}\n', "body.inc": SHUFFLE}
    texts, _ = convert_project(tmp_path, files)
    assert texts["a.hip"].index("hipify_support/warp.h") < texts["a.hip"].index("__device__")


def test_text_that_stands_alone_builds(toolchain, tmp_path):
    source = f"__global__ void k(int v) {{ {SHUFFLE} v += __dp4a(v, v, v); }}\nint main() {{}}\n"
    (tmp_path / "a.hip").write_text(converted(source, "a.cu"))
    built = toolchain.run(["hipcc", "--offload-arch=gfx90a", "a.hip"], cwd=tmp_path)
    assert built.returncode == 0, built.stderr


def test_a_backslash_in_a_header_name_becomes_a_slash(tmp_path):
    files = {"a.cu": '#include "sub\\u.cuh"\n#include <sys\\types.h>\n', "sub/u.cuh": ""}
    texts, _ = convert_project(tmp_path, files)
    assert texts["a.hip"].endswith('#include "sub/u.cuh"\n#include <sys/types.h>\n')


def test_among_many_headers_a_file_sees_those_that_it_uses(tmp_path):
    files = {f"h{number}.h": f"#pragma once\nint f{number}(int);\n" for number in range(100)}
    files |= {"h5.h": "typedef float4 Wide;\n", "h70.h": '#include "pair.h"\n'}
    files["pair.h"] = "namespace lib { struct Pair { Wide first; }; }\n"
    files["all.h"] = "".join(f'#include "h{number}.h"\n' for number in range(100))
    files["a.cu"] = '#include "all.h"\n__global__ void k(lib::Pair *p) { p->first = {1}; }\n'
    texts, found = convert_project(tmp_path, files)
    assert found == [] and "{1, 0, 0, 0}" in texts["a.hip"]
    texts, _ = convert_project(tmp_path, {"h5.h": "typedef float2 Wide;\n"})
    assert "{1, 0};" in texts["a.hip"]


@pytest.mark.parametrize(
    "folder", ["/usr/local/cuda", "/usr/local/cuda-10.1/targets/x86_64-linux", "/opt/cuda"]
)
def test_a_toolkit_header_may_be_named_by_its_full_path(folder):
    source = f'#include "{folder}/include/cublas_v2.h"\n#include <{folder}/include/thrust/sort.h>\n'
    assert converted(source) == converted("#include <cublas_v2.h>\n#include <thrust/sort.h>\n")
