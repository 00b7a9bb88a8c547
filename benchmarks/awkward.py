"""Writes a kernel of long chains of assignments, casts, calls and macros, to stall an analysis.

python benchmarks/awkward.py [--seed N] [--length N] [CHAIN...] > kernel.cu
"""

import argparse
import random
from collections.abc import Sequence
from typing import NamedTuple


class Chain(NamedTuple):
    """In each text, `{n}` is the link's number, `{p}` the one before, and `{r}` any earlier one."""

    # Link 0, and then the forms of a further link. Text before `|||` goes above the kernel.
    first: str
    links: Sequence[str]


CHAINS = {
    "pointer_steps": Chain(
        "extern __shared__ char pool[]; ||| char *at = pool;",
        ["at = at + n; *(int *)at = {n};", "at = &at[{n}]; *(float4 *)at = {{}};"],
    ),
    "feedback": Chain(
        "float a = s, b = s, c = s;",
        ["a = b * s + c; out[(size_t)a] = 1;", "b = a - c * s;", "c = fmaxf(a * b, c) + s;"],
    ),
    "copies": Chain(
        "float v0 = s;",
        ["float v{n} = v{p}; out[(size_t)v{n}] = 1;", "float v{n} = n ? v{p} : v{r};"],
    ),
    "thread_index": Chain(
        "int t0 = threadIdx.x;",
        [
            "int t{n} = t{p} + t{r}; if (t{n} < 32) __syncthreads();",
            "int t{n} = __shfl_sync(~0u, t{p}, t{r});",
            'int t{n}; asm("mov.u32 %0, %%laneid;" : "=r"(t{n})); out[t{p}] = t{n};',
        ],
    ),
    "masks": Chain(
        "unsigned mask = __activemask(); int bits = n;",
        [
            "mask = __ballot_sync(mask, n > {n});",
            "bits = (bits + {n}) & 63; mask = (1u << bits) - 1;",
            "if (threadIdx.x % 3) bits = __shfl_down_sync(mask, bits, 1);",
            "out[{n}] = mask >> (32 - bits);",
        ],
    ),
    "calls": Chain(
        "__device__ float f0(float x) {{ return x + threadIdx.x; }} |||",
        [
            "__device__ float f{n}(float x) {{ return f{p}(x) + f{r}(x * 2); }} |||"
            " out[(size_t)f{n}(s)] = 1;",
            "__device__ float f{n}(float x) {{ if (x > 1) __syncthreads(); return f{p}(x); }} |||",
        ],
    ),
    "templates": Chain(
        "template <class T> __device__ T g0(T x) {{ return T{{1}}; }} |||",
        [
            "template <class T> __device__ T g{n}(T x) {{ T y{{1}}; return x.x ? y : g0(x); }} |||"
            " out[{n}] = g{n}(make_float2(s, s)).x;"
        ],
    ),
    "macros": Chain(
        "#define M0(x) min((x), n)\n|||",
        [
            "#define M{n}(x) M0((x) + {r})\n||| out[M{n}(M{r}(n))] = 1;",
            "#define M{n}(x) __shfl_sync(~0u, x, {r})\n||| out[{n}] = M{n}(n);",
        ],
    ),
    "exits": Chain(
        "int turn = threadIdx.x;",
        [
            "if (turn > n + {n}) return;",
            "while (atomicCAS(out, 0, {n})) turn++; atomicExch(out, 0);",
            "if (turn == {n}) out[{n}] = __any_sync(~0u, turn);",
            "__syncthreads();",
            "while (turn < n) {{ turn = turn * turn + n; turn = turn + (turn >> {n}); }}",
        ],
    ),
    "members": Chain(
        "struct State {{ float x; float2 v; }}; ||| State state = {{s}};",
        [
            "state.x = state.v.x * state.x; out[(unsigned long)state.x] = 1;",
            "state.v = {{state.x}};",
            "{{ __shared__ State tile[2]; tile[0] = state; int2 pair = {{n, threadIdx.x}}; }}",
        ],
    ),
    "one_expression": Chain(
        "",
        ["@ + (int)(size_t)(s * {n})", "@ + (1 << n)", "@ + __shfl_sync(~0u, n, {n})"],
    ),
}


def awkward_kernel(chains: Sequence[str], length: int, seed: int) -> str:
    """The chains are interleaved, and have `length` links in all. `@` is the kernel's result."""
    generator = random.Random(seed)
    counts = dict.fromkeys(chains, 0)
    texts = [CHAINS[name].first.format() for name in chains]
    for name in generator.choices(chains, k=length):
        before = counts[name]
        counts[name] += 1
        link = generator.choice(CHAINS[name].links)
        texts.append(link.format(n=before + 1, p=before, r=generator.randint(0, before)))
    above, statements, terms = [], [], []
    for text in texts:
        outside, _, inside = text.rpartition("|||")
        above.append(outside.strip())
        if inside.startswith("@"):
            terms.append(inside[1:])
        else:
            statements.append(inside.strip())
    lines = [*above, "__global__ void awkward(int *out, int n, float s) {", *statements]
    lines += ["*out = n", *terms, ";", "}"]
    return "".join(f"{line}\n" for line in lines if line)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("chains", nargs="*", metavar="CHAIN", help=", ".join(CHAINS))
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--length", type=int, default=200)
    arguments = parser.parse_args()
    print(
        awkward_kernel(arguments.chains or list(CHAINS), arguments.length, arguments.seed), end=""
    )


if __name__ == "__main__":
    main()
