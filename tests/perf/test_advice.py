"""Each piece of advice is given where it applies, and following it lowers the count."""

import json
from pathlib import Path

import pytest
from helpers.reporting import write_page
from helpers.verifying import hipify, write_files

SOURCE = Path(__file__).with_name("costs.cu")


@pytest.fixture(scope="module")
def results(toolchain, tmp_path_factory):
    path = tmp_path_factory.mktemp("perf") / "costs.json"
    folder = write_files(path.with_name("project"), {"costs.cu": SOURCE.read_text()})
    done = hipify("perf", folder / "costs.cu", "--arch=gfx942", "--json", path)
    assert done.returncode == 0 and "A count is not a time" in done.stdout, done.stderr
    return path


@pytest.fixture(scope="module")
def kernels(results):
    [profile] = json.loads(results.read_text())["profiles"]
    assert profile["not_run"] is None
    return {k["name"].removeprefix("void ").partition("(")[0]: k for k in profile["kernels"]}


def text_of(place):
    return SOURCE.read_text().splitlines()[place["line"] - 1]


@pytest.mark.parametrize(
    ("kind", "before", "after", "count", "text"),
    [
        ("block-size", "narrow_blocks", "wide_blocks", "instructions", "narrow_blocks"),
        ("uncoalesced", "by_column", "by_row", "segments", "threadIdx.x * SIDE"),
        ("bank-conflicts", "transpose<0>", "transpose<1>", "bank_conflicts", "[threadIdx.x][row]"),
        ("scratch", "reverse<1>", "reverse<64>", "scratch_accesses", ""),
        ("launch-bounds", "unbounded", "bounded", "scratch_accesses", ""),
        ("emulation", "by_texture", "by_pointer", "instructions", "tex2D"),
        ("emulation", "in_fp8", "in_float", "instructions", "float(sum) +"),
    ],
)
def test_following_the_advice_halves_the_count(kernels, kind, before, after, count, text):
    [advice] = kernels[before]["advice"]
    assert (advice["kind"], Path(advice["file"]).name) == (kind, SOURCE.name)
    assert text in text_of(advice)
    assert 0 < kernels[before]["counts"][count] >= 2 * kernels[after]["counts"][count]
    assert kernels[after]["advice"] == [] or after == "in_float"


def test_the_counts_are_exact(kernels):
    narrow, column = kernels["narrow_blocks"], kernels["by_column"]["counts"]
    assert 2 * narrow["counts"]["idle_lanes"] == narrow["counts"]["lanes"]
    assert (narrow["launches"], narrow["block_sizes"]) == (1, [32])
    assert (column["segments"], column["needed_segments"]) == (64 * 64, 64 * 4)
    assert kernels["transpose<0>"]["resources"]["shared_bytes"] == 64 * 64 * 4
    ranked = [kernel["counts"]["instructions"] for kernel in kernels.values()]
    assert ranked == sorted(ranked, reverse=True)


def test_the_page_has_each_line_with_its_source(results):
    page = write_page(results.with_name("project"), "--perf-results", results).read_text()
    assert '"file":"costs.cu","line":12,"text":"x[threadIdx.x * SIDE + blockIdx.x] = 2;"' in page


@pytest.mark.parametrize(
    ("main", "reason"), [("", "no main()"), ("int main() { k<<<1, 1>>>(0); return 3; }", "its run")]
)
def test_without_a_good_run_the_compilers_figures_remain(toolchain, tmp_path, main, reason):
    write_files(tmp_path, {"k.cu": f"__global__ void k(int *p) {{ if (p) *p = 1; }}\n{main}"})
    done = hipify("perf", tmp_path, "--arch=gfx1100", "--format=json")
    [profile] = json.loads(done.stdout)["profiles"]
    [kernel] = profile["kernels"]
    assert done.returncode == 0 and reason in profile["not_run"] and kernel["counts"] is None
    assert (kernel["line"], kernel["resources"]["wavefront_size"]) == (1, 32)


def test_a_source_that_does_not_compile_is_named(toolchain, tmp_path):
    write_files(tmp_path, {"k.cu": "\n__global__ void k() { missing; }\n"})
    done = hipify("perf", tmp_path, "--arch=gfx1100")
    assert done.returncode == 1 and "k.cu:2" in done.stdout
