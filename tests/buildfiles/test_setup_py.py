import ast
import os
import sys
from types import SimpleNamespace

import pytest
from helpers.buildfiles import convert
from helpers.projects import GPU, copy_project, shell
from helpers.pytorch import pytorch_for_rocm

TOP = "from torch.utils.cpp_extension import CUDAExtension\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            "a = {'nvcc': ['-G', '-O3'], 'cxx': ['-G']}",
            "a = {'nvcc': ['-g', '-Xarch_device', '-O0', '-O3'], 'cxx': ['-G']}",
        ),
        (
            'nvcc_args = [\n  "-gencode", f"arch=compute_{n}",\n  "-O3",  # é\n]',
            'nvcc_args = [\n  "-O3",  # é\n]',
        ),
        ('flags = ["-O3", "--expt-extended-lambda"]', 'flags = ["-O3"]'),
        ('flags.append("-lineinfo")', 'flags.extend(["-gline-tables-only"])'),
        (
            'cc_flag.append("-gencode")\ncc_flag.append("arch=compute_80")',
            "cc_flag.extend([])\ncc_flag.extend([])",
        ),
        ('CUDAExtension(libraries=["cublas", "m"])', 'CUDAExtension(libraries=["hipblas", "m"])'),
        ('if not torch.version.hip:\n    flags = ["-lineinfo"]',) * 2,
    ],
)
def test_options(text, expected):
    as_bytes = [(TOP + each).encode().decode("latin-1") for each in (text, expected)]
    assert convert("setup.py", as_bytes[0]) == (as_bytes[1], [])


IMPORT = "from torch.utils.cpp_extension import CUDA_HOME, CUDAExtension\n"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        (
            f"{IMPORT}if CUDA_HOME is not None: f(join(CUDA_HOME, 'include'))",
            IMPORT.replace("HOME", "HOME, ROCM_HOME")
            + "if (CUDA_HOME or ROCM_HOME) is not None: "
            + "f(join((CUDA_HOME or ROCM_HOME), 'include'))",
        ),
        (
            f"{TOP}gpu = cpp_extension.CUDA_HOME",
            f"{TOP}gpu = (cpp_extension.CUDA_HOME or cpp_extension.ROCM_HOME)",
        ),
        (
            f"{TOP}if forced or torch.version.cuda: f()",
            f"{TOP}if forced or (torch.version.cuda or torch.version.hip): f()",
        ),
        (f"{TOP}CUDA_HOME = getenv('CUDA_HOME')\nif CUDA_HOME: f()",) * 2,
        (f"{IMPORT}if CUDA_HOME or torch.version.hip: f()",) * 2,
        (f"{TOP}is_rocm = torch.version.cuda is None",) * 2,
    ],
)
def test_rocm_counts_where_the_script_looks_for_cuda(text, expected):
    assert convert("setup.py", text) == (expected, [])


@pytest.mark.parametrize(
    "text",
    [
        f"{IMPORT}if CUDA_HOME:\n    run([CUDA_HOME + '/bin/nvcc', '-V'])",
        f"{TOP}if torch.version.cuda:\n    major = torch.version.cuda.split('.')[0]",
    ],
)
def test_a_script_that_needs_cudas_version_is_reported(text):
    assert convert("setup.py", text) == (text, [(2, "HIP606"), (3, "HIP606")])


def test_what_cannot_be_converted_is_reported():
    assert convert("setup.py", f'{TOP}f(libraries=["nppc"])')[1] == [(2, "HIP604")]
    assert convert("setup.py", f"{TOP}\nf(]")[1] == [(3, "HIP601")]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "latin-1", "gbk"])
@pytest.mark.parametrize(
    "option", ['-DV="1.0"', "-DV='a'", r"-IC:\new\x", "-DV=à", '-DV="a, b"', '-DV="it\'s"']
)
def test_an_option_stays_the_same_text(option, encoding):
    cookie = f"# coding: {encoding.removesuffix('-sig')}\n"
    text = f'{cookie}{TOP}nvcc = ["é", "-Xcompiler", {option!r}, "-lineinfo"]\n'
    converted, found = convert("setup.py", text.encode(encoding).decode("latin-1"))
    flags = ast.literal_eval(ast.parse(converted.encode("latin-1")).body[-1].value)
    assert (flags, found) == (["é", option, "-gline-tables-only"], [])


@pytest.mark.parametrize(
    "items",
    [
        '"-O3",  # why\n "--expt-extended-lambda"',
        '"--expt-extended-lambda"  # why\n, "-O3"',
        '("--expt-extended-lambda"), "-O3"  # why\n',
        '"-O3", ("-gencode"), (  # why\n"arch=compute_80")',
    ],
)
def test_a_removed_option_leaves_the_list_whole(items):
    converted, found = convert("setup.py", f"{TOP}nvcc = [{items}]")
    assert (ast.literal_eval(ast.parse(converted).body[-1].value), found) == (["-O3"], [])


LISTS = 'flags = ["-lineinfo"]\n'
SCRIPTS = {
    "future": f'"""Uses cpp_extension."""\nfrom __future__ import annotations\n{TOP}{LISTS}',
    "list first": f"\xef\xbb\xbf{LISTS}{TOP}".rstrip(),
    "one line": f"import os; {TOP.rstrip()}; {LISTS}",
    "decorated": f"@staticmethod\ndef f(): pass\n{LISTS}{TOP}".replace("\n", "\r\n"),
    "tried": f"{LISTS}try: {TOP}except ImportError: pass\n",
    "lazy": f"import os\n{LISTS}def build():\n\t{TOP}if 'torch' in sys.modules: build()\n",
}


def run_script(text, hip, monkeypatch):
    """With a PyTorch for that ROCm, one for CUDA if `hip` is "", or none."""
    torch = SimpleNamespace(version=SimpleNamespace(hip=hip), CUDAExtension=None)
    for name in ("torch", "torch.utils", "torch.utils.cpp_extension"):
        monkeypatch.delitem(sys.modules, name, raising=False)
        if hip is not None:
            monkeypatch.setitem(sys.modules, name, torch)
    monkeypatch.setattr(sys, "meta_path", [])
    monkeypatch.setattr(os, "environ", {})
    names = {"__file__": "setup.py", "sys": sys}
    exec(text.encode("latin-1"), names)
    return names["flags"], "CPATH" in os.environ


@pytest.mark.parametrize("name", SCRIPTS)
def test_a_script_for_both_vendors_runs_as_before(name):
    converted, found = convert("setup.py", SCRIPTS[name], dual=True, root="/p")
    assert found == []
    expected = {"7.2": (["-gline-tables-only"], True), "": (["-lineinfo"], False)}
    if name in ("tried", "lazy"):
        expected[None] = expected[""]
    for hip, outcome in expected.items():
        with pytest.MonkeyPatch.context() as monkeypatch:
            assert run_script(converted, hip, monkeypatch) == outcome


def test_a_script_that_was_set_up_by_an_earlier_release_stays():
    text = f"""{TOP}import os
import torch

if torch.version.hip:
    for flags in ("CPPFLAGS", "HIPCC_COMPILE_FLAGS_APPEND"):
        os.environ[flags] = "-include cuda_to_hip.h " + os.getenv(flags, "")
"""
    assert convert("setup.py", text, dual=True, root="/p") == (text, [])


def test_an_edit_that_would_not_compile_is_not_made():
    text = f"from __future__ import annotations; {LISTS}{TOP}"
    assert convert("setup.py", text, dual=True, root="/p") == (text, [(1, "HIP601")])


@pytest.mark.parametrize("form", ["", "--dual"])
def test_an_extension_compiles_against_pytorchs_headers(toolchain, tmp_path, form):
    copy_project("torch", tmp_path / "cuda")
    variables = f"PYTHONPATH={pytorch_for_rocm()} PYTORCH_ROCM_ARCH={GPU}"
    build = f"hipify convert cuda -o hip {form} && cd hip && {variables} python setup.py build_ext"
    shell(toolchain, build, tmp_path)
    assert (tmp_path / "hip/csrc/sum.hip.o").exists()
    converted = (tmp_path / "hip/csrc/sum.cu").read_text()
    assert "step = 32 /* C10_WARP_SIZE */ / 2" in converted
    assert "hipify::WARP_SHFL_XOR(value, step)" in converted
