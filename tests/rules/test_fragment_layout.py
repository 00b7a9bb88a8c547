"""Which files may have AMD's layout of WMMA fragments."""

import pytest

import hipify

PROGRAM = """#include <mma.h>
using namespace nvcuda;
using Sums = wmma::fragment<wmma::accumulator, 16, 16, 16, float>;
struct Holder { Sums sums[2]; };
__device__ float relu(float value) { return value > 0 ? value : 0; }
__device__ float by_lane(float value) { return value * (threadIdx.x % 4); }
__device__ void keep_largest(float &largest, float value) { largest = fmaxf(largest, value); }
template <class F> __device__ void negate(F &f) {
  for (int i = 0; i < F::num_elements; ++i) f.x[i] = -f.x[i];
}
__global__ void product(const half *in, float *out, float alpha) {
  wmma::fragment<wmma::matrix_a, 16, 16, 16, half, wmma::row_major> a;
  wmma::fragment<wmma::matrix_b, 16, 16, 16, half, wmma::col_major> b;
  wmma::fragment<wmma::accumulator, 16, 16, 16, half> halves;
  wmma::fragment<wmma::accumulator, 16, 16, 8, float> shallow;
  Sums c;
  Holder held;
  const int lane = threadIdx.x % 32, warp = threadIdx.x / 32;
  float total = 0;
  wmma::fill_fragment(c, 0);
  wmma::load_matrix_sync(a, in, 16);
  wmma::load_matrix_sync(b, in, 16);
  wmma::mma_sync(c, a, b, c);
  STATEMENT
  wmma::store_matrix_sync(out, c, 16, wmma::mem_row_major);
}
"""
EACH = "for (int i = 0; i < c.num_elements; i++)"

INDIFFERENT = [
    "",
    f"{EACH} c.x[i] = alpha * c.x[i] + held.sums[warp].x[i];",
    f"{EACH} halves.x[i] = __float2half(c.x[i]);",
    f"{EACH} {{ const float scaled = c.x[i] * out[warp]; c.x[i] = relu(scaled); }}",
    "for (int t = 0; t < 8; ++t) c.x[t] *= 2;",
    "if (warp == 1) negate(c);",
    "held.sums[0] = c;",
]
RELIANT = [
    "c.x[0] = 1;",
    f"{EACH} c.x[i] += i;",
    f"{EACH} c.x[i] *= out[lane / 4];",
    f"{EACH} c.x[i] = by_lane(c.x[i]);",
    f"{EACH} total += c.x[i];",
    f"{EACH} keep_largest(total, c.x[i]);",
    f"{EACH} *out = c.x[i];",
    f"{EACH} out[warp] = c.x[i];",
    f"{EACH} c.x[i] = __shfl_xor_sync(~0u, c.x[i], 1);",
    f"{EACH} a.x[i] = c.x[i];",
    f"{EACH} shallow.x[i] = c.x[i];",
    f"{EACH} {{ if (c.x[i] < 0) break; c.x[i] = 0; }}",
    f"if (lane < 4) {EACH} c.x[i] = 0;",
    "for (int i = 0; i < 4; ++i) c.x[i] = 0;",
    "for (int i = 0; i < 8; i += 2) c.x[i] = 0;",
    "if (lane % 2) negate(c);",
    "if (lane % 2) c = held.sums[0];",
    "float *elements = c.x;",
    "reinterpret_cast<float2 *>(&c)[1].x = 0;",
    "(float4 &)c = float4{};",
    "memcpy(out + 16 * lane, &held, sizeof held);",
    "union { Sums sums; float raw[8]; } both; both.raw[1] = 0;",
    "\n#ifdef OTHER\n  c.x[OTHER] = 0;\n#endif\n",
]


def has_amd_layout(statement):
    converted = hipify.translate(PROGRAM.replace("STATEMENT", statement), "product.cu")
    return "#define HIPIFY_NATIVE_FRAGMENTS" in converted.text


@pytest.mark.parametrize("statement", INDIFFERENT)
def test_code_that_treats_elements_alike_gets_it(statement):
    assert has_amd_layout(statement)


@pytest.mark.parametrize("statement", RELIANT)
def test_code_that_tells_elements_or_lanes_apart_does_not(statement):
    assert not has_amd_layout(statement)
