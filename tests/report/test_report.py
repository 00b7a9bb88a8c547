import json

import pytest
from helpers.reporting import ODD_NAME, PROJECT, report_on, write_results
from helpers.verifying import hipify, write_files


@pytest.fixture
def project(tmp_path):
    return write_files(tmp_path / "project", PROJECT)


@pytest.fixture
def results(tmp_path):
    return write_results(tmp_path)


def uses(report):
    return {each["name"]: [*each["uses"].values()][:3] for each in report["libraries"]}


def test_json_counts_files_lines_libraries_and_causes(project):
    done = hipify("report", project, "--format", "json")
    report = json.loads(done.stdout)
    assert (done.returncode, report["version"]) == (1, 1)
    assert report["summary"] == {
        "files_read": 4,
        "files": {"automatic": 1, "review": 0, "manual": 2, "percent_automatic": 33.3},
        "lines": {"automatic": 7, "review": 0, "manual": 2, "percent_automatic": 77.7},
    }
    assert uses(report) == {"runtime": [1, 0, 2], "cusparse": [2, 0, 0]}
    (cause,) = report["causes"]
    assert cause["names"] == ["cudaGraphConditionalHandleCreate"]
    assert cause["way_out"]
    assert cause["places"] == [{"file": ODD_NAME, "line": 3}, {"file": "hard.cu", "line": 2}]


def test_the_terminal_shows_the_share_the_way_out_and_the_verification(project, results):
    text = hipify("report", project, "--verify-results", results).stdout
    for words in ("33.3%", "cuSPARSE", "Way out:", "hard.cu:2", "solver [gfx900] failed"):
        assert words in text
    assert "3 is not 4" in text and "no NPP" in text and "cannot show speed" in text


def test_a_tree_with_nothing_to_port_is_no_error(project):
    done = hipify("report", project / "plain.c")
    assert (done.returncode, done.stderr) == (0, "")
    assert "With CUDA in them: 0" in done.stdout


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["-o", "hard.cu", "--format", "html"], "is not a report"),
        (["-o", "report.pdf"], "give --format"),
        (["--verify-results", "plain.c"], "not the output of `hipify verify --json`"),
        (["--verify-results", "newer.json"], "version 1, not 2"),
    ],
)
def test_bad_usage_is_named_and_harms_nothing(project, options, message):
    (project / "newer.json").write_text('{"version": 2}')
    done = hipify("report", ".", *options, cwd=project)
    assert done.returncode == 2
    assert message in done.stderr
    assert (project / "hard.cu").read_text() == PROJECT["hard.cu"]


def test_each_use_of_an_unported_library_counts_and_a_line_counts_once(tmp_path):
    files = {
        "decode.h": "#include <nvjpeg.h>\n",
        "decode.cpp": '#include "decode.h"\nnvjpegHandle_t handle;\nint nvjpegOwnCount;\n'
        "bool open() { return nvjpegCreateSimple(&handle) == NVJPEG_STATUS_SUCCESS; }\n",
    }
    report = report_on(tmp_path, files)
    assert [(each["path"], each["lines"]["manual"]) for each in report["files"]] == [
        ("decode.cpp", 2),
        ("decode.h", 1),
    ]
    (cause,) = report["causes"]
    assert [each["line"] for each in cause["places"]] == [2, 4, 1]


@pytest.mark.parametrize("otherwise", ["", "#else\n#define USE_CUPTI 0\n"])
def test_code_that_the_conversion_switches_off_is_no_blocker(tmp_path, otherwise):
    test = "#if __has_include(<cupti.h>)\n#include <cupti.h>\n"
    test += f"#define USE_CUPTI 1\n{otherwise}#endif\n"
    use = "#include <cupti.h>\nvoid f() { cuptiFinalize(); }\n"
    files = {"gpu.h": test, "a.cu": f'#include "gpu.h"\n#if USE_CUPTI\n{use}#endif\n'}
    report = report_on(tmp_path, files)
    assert (report["causes"], uses(report)) == ([], {})


def test_what_is_ignored_or_excluded_is_named_and_not_done(tmp_path):
    report = report_on(tmp_path, PROJECT, "--ignore", "HIP101", "--exclude", "easy.cpp")
    assert report["summary"]["files"]["percent_automatic"] == 0
    assert (report["silenced"], report["excluded"]) == ({"HIP101": 2}, ["easy.cpp"])
    assert hipify("report", tmp_path, "--ignore", "HIP101").returncode == 0


def test_libraries_that_keep_their_names_are_counted(tmp_path):
    text = (
        "#include <cooperative_groups.h>\n#include <nccl.h>\n#include <thrust/sort.h>\n"
        "namespace cg = cooperative_groups;\n"
        "__global__ void k() { cg::sync(cg::this_thread_block()); }\n"
        "void f(ncclComm_t all, int *v, int thrust_n) {\n"
        "  thrust::sort(v, v + 1);\n  ncclCommAbort(all);\n}\n"
    )
    counts = uses(report_on(tmp_path, {"a.cu": text}))
    assert (counts["nccl"][0], counts["thrust"][0], counts["cooperative_groups"][0]) == (2, 1, 3)


def test_a_kernel_header_that_needs_no_change_is_cuda(tmp_path):
    report = report_on(
        tmp_path, {"twice.h": "__device__ inline int twice(int x) { return 2 * x; }"}
    )
    assert [(each["path"], each["status"]) for each in report["files"]] == [
        ("twice.h", "automatic")
    ]


def test_renamed_and_added_files_are_named(tmp_path):
    report = report_on(
        tmp_path, {"a.cu": "__global__ void k(int *v) { *v = __shfl_sync(1, 2, 0); }"}
    )
    assert report["files"][0]["output"] == "a.hip" and "hipify_support/warp.h" in report["added"]


def test_a_skipped_library_is_named_and_not_done(tmp_path):
    files = {
        "net.h": "#include <cudnn.h>\n",
        "net.cpp": '#include "net.h"\n#include <cuda_runtime.h>\n// cudnnCreate\n'
        "void f(cudnnHandle_t h) { cudaDeviceSynchronize(); }\nint cudnnOwnCount;\n"
        "void g(cudnnHandle_t h) { cudnnDestroy(h); }\n",
        "other.cpp": "cudaStream_t stream;\n",
    }
    report = report_on(tmp_path, files, "--skip-library", "cudnn")
    assert report["skipped"] == ["cudnn"]
    assert uses(report) == {"cudnn": [0, 3, 0], "runtime": [2, 0, 0]}
    assert {file["path"]: (file["status"], file["skipped_lines"]) for file in report["files"]} == {
        "net.cpp": ("review", [4, 6]),
        "net.h": ("review", [1]),
        "other.cpp": ("automatic", []),
    }
    done = hipify("report", tmp_path, "--skip-library", "cudnn")
    assert done.returncode == 0
    assert "left as CUDA and counted as to review: cudnn" in done.stdout
    assert "100%" not in done.stdout


def test_a_skip_in_the_settings_hides_no_call_that_cannot_be_ported(tmp_path):
    files = {
        "hipify.toml": 'version = 1\nskip-libraries = ["toolkit"]\n',
        "blur.cpp": "#include <npp.h>\nvoid f() { nppiFree(0); }\n",
    }
    (file,) = report_on(tmp_path, files)["files"]
    assert (file["status"], file["skipped_lines"]) == ("review", [1, 2])
