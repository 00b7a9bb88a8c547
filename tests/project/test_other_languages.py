"""Only C, C++ and CUDA are edited as such, however a file reaches hipify."""

import json

import pytest
from helpers.converting import convert_project, run_hipify, write_files

import hipify
from hipify.cli.main import main
from hipify.compat import torch

KERNEL = "__global__ void k(cudaStream_t s, int *x) { *x = __ballot_sync(~0u, 1); }"
PYTHON = f'import pycuda\nsource = """\n{KERNEL}\n""" % {{"scale": cudaSuccess}}\n'
NOTEBOOK = json.dumps({"cells": [{"source": [KERNEL]}]})
PROGRAMS = {
    "module.py": PYTHON,
    "module.py.in": f"@VERSION@ {PYTHON}",
    "module.cu.pyx": f'cdef extern """\n#include <cuda.h>\n{KERNEL}"""\n',
    "module": "\ufeff" + PYTHON.replace("\n", "\r\n"),
    "book.ipynb": NOTEBOOK,
    "book.unknown": NOTEBOOK,
    "run": f"#!/bin/sh\ncat > a.cu <<END\n{KERNEL}\nEND\n",
    "lib.rs": f'const SOURCE: &str = "{KERNEL}";\n',
    "solver.cuf": "! not __global__\nsubroutine f\n  i = cudaFree(p)\nend subroutine\n",
}
READ_AS_PYTHON = {"module.py": "HIP800", "module.cu.pyx": "HIP805", "book.ipynb": "HIP805"}


@pytest.mark.parametrize("name", PROGRAMS)
@pytest.mark.parametrize("command", ["convert --in-place --convert-kernel-strings", "-inplace"])
def test_a_named_program_is_left_and_its_kernel_is_an_error(name, command, tmp_path, capsys):
    path = write_files(tmp_path, {name: PROGRAMS[name].encode()}) / name
    assert main([*command.split(), str(path)]) == 1
    assert path.read_bytes() == PROGRAMS[name].encode()
    assert f"[{READ_AS_PYTHON.get(name, 'HIP016')}]" in capsys.readouterr().err


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_library_leaves_it(name):
    result = hipify.translate(PROGRAMS[name], name)
    assert result.text == PROGRAMS[name]
    assert [diagnostic.code for diagnostic in result.diagnostics] == ["HIP016"]


def test_python_on_stdin_is_left():
    done = run_hipify("-", input=PYTHON)
    assert (done.returncode, done.stdout) == (1, PYTHON)
    assert "stdin.cu:3:1: error" in done.stderr


def test_pytorchs_interface_leaves_it(tmp_path):
    root = str(write_files(tmp_path, {"a.py": PYTHON}))
    with pytest.warns(torch.ConversionWarning, match="HIP016"):
        torch.hipify(root, output_directory=root, extra_files=["a.py"], is_pytorch_extension=True)
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"a.py": PYTHON}


def test_a_wildcard_may_name_a_projects_other_files(tmp_path, capsys):
    files = {"README.md": KERNEL, "plot.py": "import numpy\n", "a.cu": "cudaStream_t s;\n"}
    paths = write_files(tmp_path / "in", files).iterdir()
    assert main(["convert", *map(str, paths), "-o", str(tmp_path / "out")]) == 0
    assert (tmp_path / "out/README.md").read_text() == KERNEL
    assert capsys.readouterr().err.count("[HIP016]") == 1


@pytest.mark.parametrize("name", ["body", "body.def", "body.txt", "body.cu.j2", "body.cuda"])
@pytest.mark.parametrize("text", ["cudaFree(p);\n", 'auto s = R"(\nimport os\n)"; cudaError_t e;'])
def test_a_named_file_of_unknown_kind_is_converted(name, text, tmp_path):
    path = write_files(tmp_path, {name: text}) / name
    assert main(["convert", "--in-place", str(path)]) == 0
    assert path.read_text().endswith(text.replace("cuda", "hip"))


def test_a_sources_suffix_may_mislead(tmp_path):
    make = "NVCC := nvcc\nV = $(CUDA_VERSION)\n"
    files = {
        "make.inc": make,
        "Makefile.hip": make,
        "config.inc": make,
        "Dockerfile.hip": "ARG CUDA_VERSION\n",
        "api.inc": "interface\n  integer function cudaFree(p)\n  end function\nend interface\n",
        "table.inc": "ROW(cudaSuccess)\n",
        "makefile.c": "#include <cuda_runtime.h>\ncudaError_t e;\n",
    }
    texts, found = convert_project(tmp_path, files)
    assert texts["make.inc"] == texts["Makefile.hip"]
    assert texts["make.inc"].endswith(make.replace("nvcc", "$(HIP_CLANG)"))
    assert "hipSuccess" in texts["table.inc"] and "hipError_t" in texts["makefile.c"]
    left = ["Dockerfile.hip", "api.inc", "config.inc"]
    assert [texts[name] for name in left] == [files[name] for name in left]
    assert [name for name, _, code in found if code == "HIP016"] == left
