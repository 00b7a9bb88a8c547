"""Kernels in Python strings. Each converted program is run, with a library that only records."""

import ast
import json
import sys
from types import SimpleNamespace as Namespace

import pytest
from helpers.converting import write_files

import hipify
from hipify.cli.main import main

KERNEL = 'extern "C" __global__ void k(int *x) {\n  *x = __shfl_sync(~0u, *x % 3, 0) * 7;\n}\n'
HEAD, TAIL = KERNEL.split("7")


def braced(text):
    return text.replace("{", "{{").replace("}", "}}")


def percent(text):
    return text.replace("%", "%%")


# Each gives KERNEL to the library. `seven()` is a value that no reading of the module can know.
SPELLINGS = {
    "plain": f"cp.RawKernel('''{KERNEL}''', 'k')",
    "one_line": f"cp.RawKernel({KERNEL!r}, 'k')",
    "double_quotes": f"cp.RawKernel({json.dumps(KERNEL)}, 'k')",
    "raw": f'S = r"""{KERNEL}"""\ncp.RawModule(code=S)',
    "raw_line": f"cp.RawKernel(r'{KERNEL.replace(chr(10), ' ')}', 'k')",
    "adjacent": "cp.RawKernel(({}), 'k')".format(
        "  # é\n".join(map(repr, KERNEL.splitlines(keepends=True)))
    ),
    "sum": f"A = '''{HEAD}'''\nB = A + '7'\nB += '''{TAIL}'''\ncp.RawKernel(B, 'k')",
    "join": f"cp.RawKernel(''.join([{HEAD!r}, str(seven()), {TAIL!r}]), 'k')",
    "f_string": f"cp.RawKernel(f'''{braced(HEAD)}{{seven():d}}{braced(TAIL)}''', 'k')",
    "raw_f_string": f"H = {HEAD!r}\ncp.RawKernel(rf'''{{H}}7{braced(TAIL)}''', 'k')",
    "percent": f"cp.RawKernel('''{percent(HEAD)}%d{TAIL}''' % seven(), 'k')",
    "percent_key": f"T = '''{percent(HEAD)}%(n)s{TAIL}'''\ncp.RawKernel(T % dict(n=7), 'k')",
    "format": f"T = '''{braced(HEAD)}{{}}{braced(TAIL)}'''\ncp.RawKernel(T.format(seven()), 'k')",
    "template": "from string import Template\n"
    f"cp.RawKernel(Template('''{HEAD}${{n}}{TAIL}''').substitute(n=seven()), 'k')",
    "replace": f"cp.RawKernel('''{HEAD}@N@{TAIL}'''.replace('@N@', '7'), 'k')",
    "dedent": f"from textwrap import dedent\ncp.RawKernel(dedent('''{KERNEL}'''), 'k')",
    "alias": f"from cupy import RawKernel as R\nK = R\nK('''{KERNEL}''', 'k')",
    "member": f"class C:\n  S = '''{KERNEL}'''\n  def f(self): cp.RawKernel(self.S, 'k')\nC().f()",
    "in_a_function": f"S = '''{KERNEL}'''\ndef f():\n  return cp.RawKernel(S, 'k')\nf()",
    "helper": f"def f(s): cp.RawKernel(s % {{'n': 7}}, 'k')\nf('''{percent(HEAD)}%(n)d{TAIL}''')",
    "load_inline": "from torch.utils import cpp_extension\n"
    f"cpp_extension.load_inline('m', '', ['''{KERNEL}'''])",
}
OPENING = "import cupy as cp\n"


def compiled(text, monkeypatch, is_rocm=True, path="m.py"):
    """The arguments of each call that a program makes."""
    calls = []

    def record(*listed, **named):
        calls.append((listed, named))

    def load(name, sources, extra_cflags=None, extra_cuda_cflags=None):
        calls.append((extra_cflags, extra_cuda_cflags))

    def load_inline(name, cpp, cuda, **named):
        record("\n".join(cuda), **named)

    extension = Namespace(load=load, load_inline=load_inline)
    modules = {
        "cupy": Namespace(RawKernel=record, RawModule=record, ElementwiseKernel=record),
        "cupy.cuda": Namespace(runtime=Namespace(is_hip=is_rocm)),
        "torch": Namespace(version=Namespace(hip=is_rocm or None)),
        "torch.utils": Namespace(cpp_extension=extension),
        "torch.utils.cpp_extension": extension,
    }
    for name, module in modules.items():
        monkeypatch.setitem(sys.modules, name, module)
    exec(text, {"seven": lambda: 7, "__file__": str(path)})
    return calls


def source_of(calls):
    [(listed, named)] = calls
    return listed[0] if listed else named["code"]


def convert(folder, files, **settings):
    source = write_files(folder / "in", {name: as_bytes(text) for name, text in files.items()})
    results = hipify.translate_project(source, folder / "out", settings=hipify.Settings(**settings))
    found = [(r.source.name, d.line, d.severity, d.code) for r in results for d in r.diagnostics]
    return {name: (folder / "out" / name).read_bytes() for name in files}, found


def as_bytes(text):
    return text if isinstance(text, bytes) else text.encode()


def as_a_file():
    text = hipify.translate(KERNEL).text
    assert "hipify::shfl_sync" in text
    return text.replace("#include <hip/hip_runtime.h>\n", "", 1).split()


PROGRAMS = {f"{name}.py": f"{OPENING}{text}\n" for name, text in SPELLINGS.items()}
PROGRAMS["windows.py"] = "\ufeff" + PROGRAMS["f_string.py"].replace("\n", "\r\n")
PROGRAMS["latin.py"] = f"# coding: latin-1\n{PROGRAMS['adjacent.py']}".encode("latin-1")


@pytest.fixture(scope="module", params=[False, True], ids=["plain", "dual"])
def spellings(request, tmp_path_factory):
    texts, found = convert(tmp_path_factory.mktemp("first"), PROGRAMS, dual=request.param)
    again, _ = convert(tmp_path_factory.mktemp("second"), texts, dual=request.param)
    return Namespace(texts=texts, again=again, found=found, is_dual=request.param)


@pytest.mark.parametrize("name", PROGRAMS)
def test_the_library_gets_what_a_file_would_become(name, spellings, monkeypatch):
    text = spellings.texts[name]
    assert source_of(compiled(text, monkeypatch)).split() == as_a_file()
    assert spellings.again[name] == text
    if spellings.is_dual:
        for_nvidia = compiled(text, monkeypatch, is_rocm=False)
        assert for_nvidia == compiled(as_bytes(PROGRAMS[name]), monkeypatch)
    if name == "windows.py":
        assert text.count(b"\n") == text.count(b"\r\n")


def test_only_an_unknown_source_draws_a_warning(spellings):
    assert [one for one in spellings.found if one[2] != "note"] == [
        ("helper.py", 2, "warning", "HIP801")
    ]


def test_nothing_else_changes(tmp_path):
    program = (
        "import cupy  # cudaFree\n"
        "cupy.RawKernel('''\\\n__global__ void k(%s *x) {\n"
        "  cudaError_t e; // \\x41\n}''' % t, 'k')\n"
        "cupy.RawKernel('__global__ void same(int *x) { *x = 1; }', 'same')\n"
    )
    texts, _ = convert(tmp_path, {"a.py": program})
    assert texts["a.py"].decode() == program.replace("cudaError_t", "hipError_t")


def test_statements_of_an_elementwise_kernel_get_their_support_code(tmp_path, monkeypatch):
    program = f"{OPENING}cp.ElementwiseKernel('T x', 'T y', 'y = __shfl_sync(~0u, x, 0)', 'k',)\n"
    texts, found = convert(tmp_path, {"a.py": program})
    [(listed, named)] = compiled(texts["a.py"], monkeypatch)
    assert listed[2] == "y = hipify::shfl_sync(~0u, x, 0)"
    assert "namespace hipify" in named["preamble"] and not found


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        ("('-arch=sm_80', '-DN=1')", ("-DN=1",)),
        ("('-arch=sm_80',)", ()),
        ("('--std=c++11',)", ("-std=c++17",)),
        ("OPTIONS", ("-DN=1",)),
    ],
)
def test_options_stay_a_tuple(given, expected, tmp_path, monkeypatch):
    program = f"{OPENING}OPTIONS = '-DN=1', '-arch=sm_80'\ncp.RawKernel('', 'k', {given})\n"
    texts, _ = convert(tmp_path, {"a.py": program})
    assert compiled(texts["a.py"], monkeypatch)[0][0][2] == expected


LOAD = """from torch.utils.cpp_extension import load
flags = ["-Xptxas -O3", "-U__CUDA_NO_HALF_OPERATORS__"]
flags.append("--expt-relaxed-constexpr")
others = ["--expt-relaxed-constexpr"]
load("k", ["k.cu"], extra_cuda_cflags=[*flags, f"-DN={seven()}"])
"""


@pytest.mark.parametrize("is_dual", [False, True])
def test_load_gets_clangs_options_and_the_headers(is_dual, tmp_path, monkeypatch):
    texts, _ = convert(tmp_path, {"run.py": LOAD, "k.cu": KERNEL}, dual=is_dual)
    [(host, device)] = compiled(texts["run.py"], monkeypatch, path=tmp_path / "out/run.py")
    headers = [f"-I{tmp_path}/out/hipify_compat", "-include", "cuda_to_hip.h"] if is_dual else []
    assert (host or [], device) == (headers, [*headers, "-U__HIP_NO_HALF_OPERATORS__", "-DN=7"])
    assert b'others = ["--expt-relaxed-constexpr"]' in texts["run.py"]
    if is_dual:
        assert compiled(texts["run.py"], monkeypatch, False) == compiled(LOAD, monkeypatch)
        assert main(["check", str(tmp_path / "out")]) == 0


def test_an_edit_of_nvidias_arm_reaches_amds(tmp_path, monkeypatch):
    path = write_files(tmp_path, {"a.py": PROGRAMS["plain.py"].encode()}) / "a.py"
    assert main(["convert", str(tmp_path), "--dual", "--in-place"]) == 0
    path.write_text(" * 8".join(path.read_text().rsplit(" * 7", 1)))
    assert main(["check", str(path)]) == 1
    assert main(["convert", str(tmp_path), "--in-place"]) == 0
    assert "0) * 8;" in source_of(compiled(path.read_text(), monkeypatch))


NAMED = {
    "pycuda_user.py": f"from pycuda.compiler import SourceModule\nSourceModule('''{KERNEL}''')\n",
    "optional.py": "try:\n  from numba import cuda\nexcept ImportError:\n  pass\n",
    "silenced.py": "# hipify: ignore[HIP800]\nimport pycuda\n",
    "read.py": f"{OPENING}cp.RawModule(code=open(path).read())\n",
    "ptx.py": f"{OPENING}cp.RawKernel('''\n__global__ void k() {{\n"
    "asm(\"wgmma.fence.sync.aligned;\"); }''')\n",
    "ct.py": "import ctypes, os\nctypes.CDLL('libcudart.so')\nos.system('nvcc a.cu')\n",
    "wrap.pyx": 'cdef extern from "cuda_runtime.h":\n    int cudaDeviceSynchronize()\n',
    "python2.py": f"print 'a'\ns = '''{KERNEL}'''\n",
    "docstring.py": f"'''{KERNEL}'''\n",
    "data.py": f"\nS = '''{KERNEL}'''\n",
    "broken.ipynb": '{"cells": ["RawKernel',
}


def test_what_cannot_be_converted_is_named(tmp_path):
    texts, found = convert(tmp_path, NAMED)
    assert [name for name in NAMED if texts[name] != NAMED[name].encode()] in ([], ["ptx.py"])
    assert [one[:3] for one in found if one[0] == "ptx.py"] == [("ptx.py", 4, "error")]
    assert [one for one in found if one[0] != "ptx.py"] == [
        ("broken.ipynb", 1, "error", "HIP805"),
        ("ct.py", 2, "error", "HIP422"),
        ("ct.py", 3, "warning", "HIP806"),
        ("data.py", 2, "warning", "HIP804"),
        ("optional.py", 2, "warning", "HIP800"),
        ("pycuda_user.py", 1, "error", "HIP800"),
        ("python2.py", 2, "error", "HIP805"),
        ("read.py", 2, "warning", "HIP801"),
        ("wrap.pyx", 1, "error", "HIP805"),
    ]


def test_a_module_of_strings_follows_the_projects_library(tmp_path):
    texts, _ = convert(tmp_path, {name: NAMED[name] for name in ("data.py", "read.py")})
    assert ast.parse(texts["data.py"]).body[0].value.value.split() == as_a_file()


def notebook(*cells):
    listed = [{"cell_type": "code", "source": cell.splitlines(keepends=True)} for cell in cells]
    markdown = {"cell_type": "markdown", "source": [KERNEL, "é 😀"]}
    return json.dumps({"cells": [markdown, *listed]}, indent=1)


def cells_of(text):
    return ["".join(cell["source"]) for cell in json.loads(text)["cells"][1:]]


@pytest.mark.parametrize("is_dual", [False, True])
def test_the_cells_of_a_notebook_share_their_names(is_dual, tmp_path, monkeypatch):
    cells = (f"!pip list\n{OPENING}", f"# 😀\nS = '''{KERNEL}'''", "%%time\ncp.RawKernel(S, 'k')")
    texts, found = convert(tmp_path / "first", {"a.ipynb": notebook(*cells)}, dual=is_dual)
    program = "\n".join(cells_of(texts["a.ipynb"])).replace("!pip list", "").replace("%%time", "")
    assert source_of(compiled(program, monkeypatch)).split() == as_a_file() and not found
    if not is_dual:  # The switch between vendors may share a JSON string with the line before it.
        assert texts["a.ipynb"].decode() == notebook(*cells_of(texts["a.ipynb"]))
    assert convert(tmp_path / "second", texts, dual=is_dual)[0] == texts


def test_a_notebook_that_runs_nvcc(tmp_path):
    cells = ("%%writefile a.cu\ncudaError_t e;", "!nvcc -arch=sm_80 a.cu -lcublas && ./a.out")
    texts, found = convert(tmp_path, {"a.ipynb": notebook(*cells), "b.ipynb": notebook("%%cuda\n")})
    source, command = cells_of(texts["a.ipynb"])
    assert " ".join(source.split()).endswith("a.cu #include <hip/hip_runtime.h> hipError_t e;")
    assert command == "!hipcc a.cu -lhipblas && ./a.out"
    assert [one[::3] for one in found] == [("b.ipynb", "HIP800")]


def test_the_report_counts_programs_with_kernels_and_no_others(tmp_path, capsys):
    write_files(tmp_path, {"a.py": PROGRAMS["plain.py"].encode(), "b.py": "import numba\n"})
    main(["report", str(tmp_path), "--format", "json"])
    assert [file["path"] for file in json.loads(capsys.readouterr().out)["files"]] == ["a.py"]
