"""The headers of an installed package are read by clang alone, and precompiled."""

import pytest
from helpers.converting import write_files

import hipify
from hipify.semantics import packages
from hipify.semantics.setup import Flags, Layout, Setup

LIBRARY = """
    #pragma once
    #include <cuda_runtime.h>
    #include <thrust/complex.h>
    #if CUDART_VERSION < 11000
    #error too old
    #endif
    #ifdef WIDE
    using Pixel = float4;
    #else
    using Pixel = float2;
    #endif
"""
KERNEL = "__global__ void k(Pixel *out) { *out = {1}; }\n"


@pytest.fixture
def convert(tmp_path):
    include = write_files(tmp_path / "site-packages/lib/include", {"lib/pixel.h": LIBRARY})

    def run(files):
        write_files(tmp_path / "in", files)
        settings = hipify.Settings(include_dirs=[include])
        results = hipify.translate_project(tmp_path / "in", tmp_path / "out", settings=settings)
        texts = {result.output.name: result.output.read_text() for result in results}
        return texts, [found.message for result in results for found in result.diagnostics]

    return run


def test_files_that_open_alike_share_one_precompiled_header(convert, tmp_path, monkeypatch):
    monkeypatch.setenv("HIPIFY_CACHE_DIR", str(tmp_path / "cache"))
    files = {
        "a.cu": f"#include <lib/pixel.h>\n{KERNEL}",
        "b.cu": f'// Through a header.\n#include "common.h"\n{KERNEL}',
        "common.h": "#ifndef COMMON_H\n#define COMMON_H\n#include <lib/pixel.h>\nint n;\n#endif\n",
        "wide.cu": f"#define WIDE\n#include <lib/pixel.h>\n{KERNEL}",
    }
    texts, messages = convert(files)
    assert messages == []
    assert "{1, 0}" in texts["a.hip"] and "{1, 0}" in texts["b.hip"]
    assert "{1, 0, 0, 0}" in texts["wide.hip"]
    assert len(list(tmp_path.glob("cache/prelude/*.pch"))) == 2

    changed = "#pragma once\n#include <lib/gone.h>\nusing Pixel = float3;\n"
    write_files(tmp_path / "site-packages/lib/include", {"lib/pixel.h": changed})
    texts, messages = convert({})
    assert "{1, 0, 0}" in texts["a.hip"]
    assert len(messages) == 1 and "`lib/gone.h` was not found" in messages[0]


@pytest.mark.parametrize(
    ("library", "is_converted"),
    [
        ("#if defined(__CUDACC__) || defined(__HIPCC__)\n#define BOTH __device__\n#endif\n", False),
        ("#pragma once\n#include <cuda_runtime.h>\ninline void f() { cudaFree(0); }\n", True),
    ],
)
def test_a_package_of_the_machine_is_converted_only_if_written_for_cuda(
    library, is_converted, tmp_path, monkeypatch
):
    write_files(tmp_path, {"usr/lib3/lib/lib.h": library, "a.cu": "#include <lib/lib.h>\n"})
    monkeypatch.setattr(packages, "machine_folders", lambda: [str(tmp_path / "usr")])
    setup = Setup(hipify.Settings(), Layout("/"))
    lookup = setup.look_up("lib/lib.h", False, str(tmp_path), Flags((f"{tmp_path}/usr/lib3",)))
    assert (lookup.path is not None) == is_converted
