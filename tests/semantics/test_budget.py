"""No kernel stalls a conversion: work grows with its length, or a note says what was skipped."""

import cProfile
import pstats
import runpy
from pathlib import Path

import pytest
from helpers.kernel_code import convert, in_kernel

import hipify
from hipify.rewrite import pipeline
from hipify.rewrite.conversion import Context
from hipify.semantics import budget, threads
from hipify.semantics.parser import Parser
from hipify.semantics.setup import Flags, Layout, Setup
from hipify.semantics.workspace import Workspace

AWKWARD = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/awkward.py"))
CHAINS = list(AWKWARD["CHAINS"])


def calls_to_convert(chains, length):
    text = AWKWARD["awkward_kernel"](chains, length, seed=7)
    workspace = Workspace(Setup(hipify.Settings(), Layout("/")), Parser(is_isolated=True))
    with cProfile.Profile() as profile:
        pipeline.convert(workspace, "/input.cu", text.encode(), Flags(), Context())
    return pstats.Stats(profile).total_calls


@pytest.mark.parametrize("chains", [*([name] for name in CHAINS), CHAINS], ids="+".join)
def test_three_times_the_kernel_takes_about_three_times_the_calls(chains, monkeypatch):
    # With a small budget, a short kernel shows what a long one would cost.
    monkeypatch.setattr(budget, "SPARE_STEPS", 0)
    monkeypatch.setattr(budget, "STEPS_PER_NODE", 1)
    calls_to_convert(chains, 10)
    assert calls_to_convert(chains, 90) < 4.5 * calls_to_convert(chains, 30)


def test_a_tangled_function_is_named_and_the_next_is_still_checked():
    tangled = AWKWARD["awkward_kernel"](["copies"], 1200, seed=7)
    plain = "__global__ void plain(int *out, float s) { out[(size_t)fabsf(s)] = 1; }\n"
    result = convert(tangled + plain)
    assert (result.codes, result.lines) == (["HIP030"], [1])
    assert "`awkward`" in result.messages[0] and "range" in result.messages[0]
    assert result.text.endswith(plain)


def copies_of_the_thread_index(count):
    copies = "".join(f"int t{number + 1} = t{number};\n" for number in range(count))
    lock = f"if (t{count} % 2) while (atomicCAS(&lock, 0, 1));"
    return "__device__ int lock;\n" + in_kernel(f"int t0 = threadIdx.x;\n{copies}{lock}")


def test_a_long_chain_is_followed_and_an_endless_one_is_noted():
    short = convert(copies_of_the_thread_index(1)).codes
    assert short and convert(copies_of_the_thread_index(500)).codes == short
    assert "HIP030" in convert(copies_of_the_thread_index(threads.DEEPEST)).codes


def test_a_constant_condition_with_operators_is_followed():
    body = "if constexpr (N == 1 || N == 2 || N == 3) *out = __shfl_sync(~0u, 1, 0);"
    source = f"template <int N> __global__ void k(int *out) {{ {body} }}\n"
    assert convert(source + "void run() { k<2><<<1, 32>>>(0); }\n").codes == []


def test_a_loop_that_moves_an_iterator_on_is_no_spin_lock():
    methods = "__device__ int get() { return at; } __device__ void next() { at++; }"
    probe = f"struct Probe {{ int at; {methods} }};"
    loop = "Probe p{0}; while (true) { if (atomicCAS(&slots[p.get()], 0, 1) == 0) break; STEP }"
    source = f"{probe}\n__device__ int slots[9];\n{in_kernel(loop)}"
    assert convert(source.replace("STEP", "p.next();")).codes == []
    assert convert(source.replace("STEP", "p.get();")).codes == ["HIP304"]
