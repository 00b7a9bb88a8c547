"""Speed, counted in calls, parses and imports, so that the machine plays no part."""

import cProfile
import pstats
import subprocess
import sys

import pytest

import hipify

# `@` stands for the number of the copy.
PIECES = {
    "shared": "__global__ void k@() { __shared__ Tile tile[4]; tile[0] = {}; }",
    "lists": "__global__ void k@(int n) { Pair pair = {n, n}; }",
    "minimum": "__global__ void k@(int *v) { v[0] = min(v[1], v[2]); }",
    "locals": "int f@() { int cudaError = 0; return cudaError; }",
    "operators": "struct S@; __device__ float2 operator*(float2 a, Real b[@]);",
    "sparse": "void f@(int rows) { cusparseCreateCoo(&a, rows, rows, rows, 0, 0, 0, i, b, t); }",
    "locations": "void f@(Place *p) { cudaMemPrefetchAsync(p, 1, p->where, 0); }",
}


def calls_to_convert(piece, copies):
    text = "\n".join(piece.replace("@", str(number)) for number in range(copies))
    with cProfile.Profile() as profile:
        hipify.translate(text)
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("piece", PIECES.values(), ids=PIECES)
def test_twice_the_code_takes_twice_the_calls(piece):
    calls_to_convert(piece, 1)
    assert calls_to_convert(piece, 2000) < 2.2 * calls_to_convert(piece, 1000)


def test_one_parse_answers_every_question_about_a_file(monkeypatch):
    from hipify.base.worker import Worker

    methods, call = [], Worker.call

    def recorded(worker, method, *arguments, **keywords):
        methods.append(method)
        return call(worker, method, *arguments, **keywords)

    monkeypatch.setattr(Worker, "call", recorded)
    calls_to_convert(PIECES["locations"], 5)
    assert methods == ["parse_with_headers", *["types"] * 5]


@pytest.mark.parametrize("command", ["convert", "check"])
def test_a_hook_imports_nothing_slow(tmp_path, command):
    path = tmp_path / "a.cu"
    path.write_text('__global__ void k(int *v) { asm("mov.u32 %0, %%laneid;" : "=r"(*v)); }')
    program = "import sys, hipify.cli.main as cli; cli.main(sys.argv[1:]); print(*sys.modules)"
    for _ in ("fills the cache of tables", "reads it"):
        arguments = [sys.executable, "-c", program, command, "--no-cache", path]
        modules = subprocess.run(arguments, capture_output=True, text=True).stdout.split()
    assert "hipify.rules.kernel.inline_ptx" in modules
    assert not {"yaml", "json", "pathlib", "subprocess", "tqdm", "clang.cindex"} & set(modules)
