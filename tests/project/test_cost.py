"""Speed, counted in calls, parses and imports, so that the machine plays no part."""

import cProfile
import pstats
import subprocess
import sys

import pytest

import hipify
from hipify.rewrite.conversion import Context
from hipify.rewrite.pipeline import convert
from hipify.semantics.parser import Parser
from hipify.semantics.setup import Flags, Layout, Setup
from hipify.semantics.workspace import Workspace

# `@` stands for the number of the copy.
PIECES = {
    "shared": "__global__ void k@() { __shared__ Tile tile[4]; tile[0] = {}; }",
    "lists": "__global__ void k@(int n) { Pair pair = {n, n}; }",
    "minimum": "__global__ void k@(int *v) { v[0] = min(v[1], v[2]); }",
    "locals": "int f@() { int cudaError = 0; return cudaError; }",
    "operators": "struct S@; __device__ float2 operator*(float2 a, Real b[@]);",
    "sparse": "void f@(int rows) { cusparseCreateCoo(&a, rows, rows, rows, 0, 0, 0, i, b, t); }",
    "locks": "__global__ void k@(int *m) { if (threadIdx.x % 2) while (atomicCAS(m, 0, 1)); }",
    "shifts": "__device__ int f@(int n) { return (1 << n) - 1 + size_t(n * 0.5f); }",
    "pointers": "CUdeviceptr f@(CUdeviceptr p) { float2 v{1}; return p + @; }",
    "locations": "void f@(Place *p) { cudaMemPrefetchAsync(p, 1, p->where, 0); }",
}


def calls_to_convert(piece, copies):
    """In this process, where the profile sees the work."""
    declarations = "struct Tile { int n; }; struct Pair { int a, b; }; using Real = float;\n"
    text = declarations + "\n".join(piece.replace("@", str(number)) for number in range(copies))
    workspace = Workspace(Setup(hipify.Settings(), Layout("/")), Parser(is_isolated=True))
    with cProfile.Profile() as profile:
        convert(workspace, "/input.cu", text.encode(), Flags(), Context())
    return pstats.Stats(profile)


@pytest.mark.parametrize("piece", PIECES.values(), ids=PIECES)
def test_twice_the_code_takes_twice_the_calls(piece):
    calls_to_convert(piece, 1)
    assert calls_to_convert(piece, 600).total_calls < 2.2 * calls_to_convert(piece, 300).total_calls


def test_one_parse_answers_every_question_about_a_file():
    functions = calls_to_convert(
        " ".join(PIECES[name] for name in ("locks", "shifts", "pointers")), 5
    )
    assert functions.get_stats_profile().func_profiles["parse"].ncalls == "1"


@pytest.mark.parametrize("command", ["convert", "check"])
def test_a_hook_imports_nothing_slow(tmp_path, command):
    path = tmp_path / "a.cu"
    path.write_text('__global__ void k(int *v) { asm("mov.u32 %0, %%laneid;" : "=r"(*v)); }')
    program = "import sys, hipify.cli.main as cli; cli.main(sys.argv[1:]); print(*sys.modules)"
    for _ in ("fills the cache of tables", "reads it"):
        arguments = [sys.executable, "-c", program, command, "--no-cache", path]
        modules = subprocess.run(arguments, capture_output=True, text=True).stdout.split()
    assert "hipify.project.batch" in modules
    assert not {
        "yaml",
        "dataclasses",
        "charset_normalizer",
        "pathlib",
        "subprocess",
        "tqdm",
        "clang.cindex",
    } & set(modules)
