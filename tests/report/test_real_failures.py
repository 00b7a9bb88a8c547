"""Follows what `hipify verify` really finds to its line in the page."""

import pytest
from helpers.reporting import write_page
from helpers.verifying import hipify, write_files
from playwright.sync_api import expect

# No kernel has a change near it, so only the failure can bring its lines into the page.
PROGRAM = """\
#include <cuda_runtime.h>
{gap}__global__ void kernel(int *out) {{
{body}
}}
{gap}int main() {{
  int *out;
  cudaMalloc(&out, 128 * sizeof(int));
  kernel<<<1, 128>>>(out);
  return cudaDeviceSynchronize();
}}
"""
KERNELS = {
    "write": "  out[threadIdx.x + 1] = 1;",
    "race": "  __shared__ int tile[128];\n"
    "  tile[threadIdx.x] = threadIdx.x;\n"
    "  out[threadIdx.x] = tile[127 - threadIdx.x];",
    "lanes": "  out[threadIdx.x] = __builtin_amdgcn_wavefrontsize();",
}


@pytest.fixture(scope="module")
def report(browser, toolchain, tmp_path_factory):
    folder = tmp_path_factory.mktemp("failures")
    files = {
        f"{name}/main.cu": PROGRAM.format(gap="\n" * 10, body=body)
        for name, body in KERNELS.items()
    }
    project = write_files(folder / "my project", files)
    results = folder / "results.json"
    done = hipify("verify", project, "--races", "--cross-check", "--json", results)
    assert done.returncode == 1, done.stderr
    return write_page(project, "--verify-results", results)


@pytest.mark.parametrize(
    ("program", "lines", "words"),
    [
        ("write", {13: "out[threadIdx.x + 1]"}, ["invalid write"]),
        ("race", {14: "tile[threadIdx.x] =", 15: "tile[127"}, ["nothing orders"]),
        ("lanes", {13: "wavefrontsize"}, ["gfx942", "gfx1100", "64", "32"]),
    ],
)
def test_a_failure_leads_to_its_line(page, program, lines, words):
    expect(page.locator(".card").first).to_contain_text("0 of 3 programs")
    result = page.locator("#verification .result", has_text=f"{program}/main.cu")
    expect(result).to_have_count(1)
    for line, code in lines.items():
        result.get_by_role("link", name=f"{program}/main.cu:{line}").click()
        expect(page.locator(".chosen")).to_contain_text(code)
        failure = page.locator(".chosen + .failure")
        expect(failure).to_be_in_viewport()
        for word in words:
            expect(failure).to_contain_text(word)
        name = page.locator(f"[data-path='{program}/main.cu'] > summary")
        expect(name).to_be_in_viewport()
        expect(name).to_contain_text("Fails")
        expect(page.get_by_role("alert")).to_be_hidden()
        page.go_back()
