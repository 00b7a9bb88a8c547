"""An AMD arm follows its NVIDIA arm, and a hand edit stays."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from helpers.dual_trees import MAIN, MAKEFILE, Project, converted_project
from helpers.projects import run_on_device, shell

SOURCE = "src/main.cu"
FOR_NVIDIA, FOR_AMD = "  int count = p.warpSize * 2;\n", "hipifyWarpSize(p.warpSize) * 2"


@pytest.fixture
def project(tmp_path):
    return converted_project(tmp_path / "project")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("= p.warpSize * 2", "= p.warpSize * 4"),
        (FOR_NVIDIA, f"{FOR_NVIDIA}  count += p.warpSize;\n  ++count;\n"),
        (FOR_NVIDIA, "  int count = 64;\n"),
        (FOR_NVIDIA, ""),
        (">= 600", ">= 1000"),
        (">= 600", "< 700"),
    ],
)
def test_after_an_edit_the_tree_is_stale_and_then_as_if_new(project, tmp_path, old, new):
    line = project.line_of(SOURCE, "#if __CUDA" if "600" in old else FOR_AMD) - ("600" not in old)
    project.edit(SOURCE, old, new)
    for stale in (project.check(), project.hook("check", SOURCE)):
        assert stale.status == 1 and (SOURCE, line, "HIP012") in stale.findings, stale.output
    first, second = (project.hook("convert", ".", "--in-place") for _ in range(2))
    assert (first.status, second.status) == (1, 0) and f"Updated {SOURCE}:{line}\n" in first.output
    fresh = {"Makefile": MAKEFILE, SOURCE: MAIN.replace(old, new)}
    assert project.files() == converted_project(tmp_path / "fresh", fresh).files()


def test_a_hand_edit_keeps_its_header_and_is_named_once_nvidias_arm_changes(project):
    project.edit(SOURCE, FOR_AMD, "hipifyWarpSize(p.warpSize) * 8")
    files = project.files()
    assert (project.check().status, project.convert("--force").status) == (0, 0)
    assert project.files() == files

    project.edit(SOURCE, "= p.warpSize * 2", "= p.warpSize * 3")
    named = [(SOURCE, project.line_of(SOURCE, "* 8") - 1, "HIP017")]
    runs = (project.check(), project.hook("check", SOURCE), project.convert())
    for run in (*runs, project.hook("convert", ".", "--in-place")):
        assert run[:2] == (1, named)

    lines = project[SOURCE].splitlines(keepends=True)
    lines[named[0][1] - 1] = "#ifdef __HIP_PLATFORM_AMD__ // hipify:keep\n"
    project[SOURCE] = "".join(lines)
    assert (project.convert().status, project.check().status) == (0, 0)
    assert "* 8" in project[SOURCE] and "warp_query.h" in project[SOURCE]


@pytest.mark.parametrize("answer", ["", " || defined(__HIP__)", " || defined(__gfx942__)"])
def test_a_hand_edit_to_a_condition_stays(project, answer):
    project.edit(SOURCE, " || defined(__HIP_DEVICE_COMPILE__)", answer)
    line = project.line_of(SOURCE, ">= 600")
    project.convert()
    assert f">= 600{answer} /* hipify:" in project[SOURCE]
    project.edit(SOURCE, ">= 600", ">= 700")
    assert project.convert().findings == [(SOURCE, line, "HIP017")]


def test_the_same_edit_to_both_arms_needs_no_answer(project):
    project.edit(SOURCE, "* 2", "* 4")
    assert project.convert().status == 0
    project.edit(SOURCE, "= p.warpSize * 4", "= p.warpSize * 6")
    assert project.convert().status == 0
    assert "hipifyWarpSize(p.warpSize) * 6" in project[SOURCE]


@pytest.mark.parametrize("style", ["LLVM", "GNU", "Google, IndentPPDirectives: AfterHash"])
def test_marks_survive_clang_format(tmp_path, style):
    long = (
        "int more(cudaDeviceProp *p) { int *q; cudaMalloc(&q, 4); "
        'puts("a text of several words, which is too long for a line"); return p->warpSize; }\n'
    )
    project = converted_project(tmp_path, {SOURCE: f"#include <cstdio>\n{MAIN}{long}"})
    program = Path(sys.executable).with_name("clang-format")
    command = [program, "-i", f"--style={{ColumnLimit: 50, BasedOnStyle: {style}}}", SOURCE]
    subprocess.run(command, cwd=tmp_path, check=True)
    assert project.check()[:2] == (0, [])
    project.edit(SOURCE, "= p.warpSize * 2", "= p.warpSize * 4")
    assert project.convert().status == 0
    assert "hipifyWarpSize(p.warpSize) * 4" in project[SOURCE]


def test_marks_survive_other_line_ends_and_a_byte_order_mark(project):
    for name, text in project.files().items():
        project[name] = text.replace("\n", "\r\n")
    project[SOURCE] = "\ufeff" + project[SOURCE]
    assert project.check()[:2] == (0, [])
    project.edit(SOURCE, "= p.warpSize * 2", "= p.warpSize * 4")
    project.convert()
    assert "* 2" not in project[SOURCE] and not re.search(r"(?<!\r)\n", project[SOURCE])


def test_an_arm_may_move_to_another_file(project):
    kernel, function = project[SOURCE].split("int threads")
    project[SOURCE], project["src/host.cpp"] = (
        kernel,
        f"#include <cuda_runtime.h>\nint threads{function}",
    )
    assert project.convert().status == 0
    assert "warp_query.h" in project["src/host.cpp"] and "warp_query.h" not in project[SOURCE]
    assert project["src/host.cpp"].count(FOR_AMD) == 1


def test_a_finding_names_its_line_in_the_file_as_it_is(project):
    project[SOURCE] += "void f() { cudaVDPAUGetDevice(); }\n"
    assert (SOURCE, project.line_of(SOURCE, "VDPAU"), "HIP101") in project.check().findings


@pytest.fixture
def old(tmp_path):
    """A tree as the first release with `--dual` wrote it, with no marks."""
    return Project(shutil.copytree(Path(__file__).with_name("format_1"), tmp_path / "old"))


def test_the_arms_of_an_old_tree_are_adopted(old):
    assert old.check().status == 1
    converted = old.convert("--dual")
    assert converted.status == 0 and all(code == "HIP019" for _, _, code in converted.findings)
    # Today's conversion needs no arm in lanes.h, so that one is kept for a person to judge.
    assert {name for name, _, _ in converted.findings} <= {"Makefile", "CMakeLists.txt", "lanes.h"}
    files = old.files()
    assert (old.check().status, old.convert().status, old.files()) == (0, 0, files)

    old.edit("main.cu", "= properties.warpSize * 2", "= properties.warpSize * 4")
    old.edit("main.cu", ">= 700", ">= 1000")
    old.edit("Makefile", "sm_80 -DBLOCKS=10", "sm_80 -DBLOCKS=20")
    converted = old.convert()
    assert "* 2" not in old["main.cu"] and old["main.cu"].count("__HIP_DEVICE_COMPILE__") == 1
    assert "BLOCKS=10" not in old["Makefile"] or converted.status == 1


def test_an_old_arm_that_differs_is_kept_and_named(old):
    old.edit("main.cu", "= properties.warpSize * 2", "= properties.warpSize * 4")
    old.edit("lanes.h", "  hipifyDeviceGetWarpSize", "  if (!found) hipifyDeviceGetWarpSize")
    expected = {
        ("main.cu", old.line_of("main.cu", "hipifyWarpSize") - 1, "HIP017"),
        ("lanes.h", old.line_of("lanes.h", "if (!found)") - 1, "HIP019"),
    }
    for run in (old.convert(), old.check(), old.convert()):
        assert run.status == 1 and expected <= set(run.findings), run.output
        assert "HIP012" not in run.output
    assert "warpSize) * 2" in old["main.cu"] and "if (!found)" in old["lanes.h"]
    assert "warp_query.h" in old["lanes.h"]

    old.edit("main.cu", "hipify:review", "hipify:redo")
    assert old.convert().status == 0 and "warpSize) * 4" in old["main.cu"]


@pytest.mark.parametrize(
    ("build", "program"),
    [
        ("make USE_HIP=1 HCC_AMDGPU_TARGET=gfx1100", "./count"),
        (
            "cmake -B build -DUSE_HIP=ON -DCMAKE_HIP_ARCHITECTURES=gfx1100 && cmake --build build",
            "build/count",
        ),
    ],
    ids=["make", "cmake"],
)
def test_an_old_tree_builds_and_runs_once_converted_again(old, toolchain, build, program):
    old.convert()
    shell(toolchain, build, old.root)
    run_on_device(toolchain, [program], old.root)


def test_a_newer_format_is_refused(project):
    project.edit("hipify_compat/cuda_to_hip.h", "format 2", "format 3")
    files, run = project.files(), project.convert()
    assert (run.status, project.files()) == (2, files) and "newer hipify" in run.output
