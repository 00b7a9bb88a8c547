"""Every command knows a tree for both vendors, from any part of it."""

import re
import shutil
import subprocess
from pathlib import Path

import pytest
from helpers.dual_trees import MAIN, MAKEFILE, Project, converted_project

import hipify
from hipify.project.dual_trees import dual_root
from hipify.project.mirror import mirror

SOURCE, COMMON = "src/main.cu", "hipify_compat/cuda_to_hip.h"
NEW_NAME = "__global__ void z(int *v) { *v = __shfl_up_sync(~0u, *v, 1); }\n"


@pytest.fixture
def project(tmp_path):
    return converted_project(tmp_path / "project")


def test_the_top_is_known_also_without_the_generated_folder(project, tmp_path):
    assert dual_root(project.root / SOURCE) == str(project.root)
    assert dual_root(tmp_path) is None
    files = project.files()
    shutil.rmtree(project.root / "hipify_compat")
    assert project.check()[:2] == (1, [(COMMON, 1, "HIP012")])
    assert (project.convert().status, project.files()) == (0, files)


def test_a_tree_that_was_never_converted_fails_the_check(tmp_path):
    project = Project(tmp_path)
    project[SOURCE] = MAIN
    assert (project.check().status, project.run("check", ".", "--dual").status) == (0, 1)


@pytest.mark.parametrize("flag", [(), ("--dual",)])
@pytest.mark.parametrize(("folder", "path"), [(".", "."), ("src", "."), ("src", "main.cu")])
def test_any_part_stands_for_the_whole(project, tmp_path, folder, path, flag):
    assert project.run("check", path, *flag, folder=folder).status == 0
    project[SOURCE] += NEW_NAME
    assert project.run("check", path, *flag, folder=folder).status == 1
    assert project.run("convert", path, "--in-place", *flag, folder=folder).status == 0
    fresh = {"Makefile": MAKEFILE, SOURCE: MAIN + NEW_NAME}
    assert project.files() == converted_project(tmp_path / "fresh", fresh).files()


def test_a_patch_leaves_a_tree_that_is_current_and_can_be_updated(project):
    project[SOURCE] = "#include <cublas_v2.h>\n" + NEW_NAME
    patch = project.run("convert", "src", "--diff").output
    subprocess.run(["git", "apply"], input=patch.encode(), cwd=project.root, check=True)
    assert project.check().status == 0
    project[SOURCE] = MAIN
    assert project.convert().status == 0


def test_a_copy_is_for_both_vendors_and_can_be_updated_either_way(project, tmp_path):
    copy = Project(tmp_path / "copy")
    hipify.translate_project(project.root, copy.root)
    assert copy.files() == project.files()
    project.edit(SOURCE, "= p.warpSize * 2", "= p.warpSize * 4")
    assert project.run("check", ".", "-o", copy.root).status == 1
    assert project.run("convert", ".", "-o", copy.root).status == 0
    assert "* 2" not in copy[SOURCE]

    copy[SOURCE] += NEW_NAME
    assert copy.hook("check", SOURCE).status == 1
    assert copy.convert().status == 0
    assert "__shfl_up_sync" in copy[COMMON]


def test_a_copy_of_a_subfolder_stands_alone(project, tmp_path):
    project.run("convert", "src", "-o", tmp_path / "copy")
    copy = Project(tmp_path / "copy")
    assert copy["main.cu"] == project[SOURCE] and copy[COMMON] == project[COMMON]


def test_the_generated_folder_needs_no_record_and_keeps_a_hand_edit(project):
    (project.root / "hipify_compat/.hipify-output.json").unlink()
    project["hipify_compat/notes.txt"] = "Mine.\n"
    project[SOURCE] = NEW_NAME
    assert project.convert().status == 0
    assert "hipify_compat/cuda_runtime.h" not in project.files()
    project[COMMON] += "#define MINE\n"
    assert project.hook("check", COMMON).status == 1
    assert project.convert().findings == [(COMMON, 1, "HIP010")]
    assert "MINE" in project[COMMON] and project["hipify_compat/notes.txt"] == "Mine.\n"


@pytest.fixture
def outer(project, tmp_path):
    outer = Project(tmp_path / "outer")
    outer["tool.cu"] = "void f(int *p) { cudaFree(p); }\n"
    project.root = project.root.rename(outer.root / "inner")
    return outer


def test_an_outer_tree_takes_an_inner_one_in(outer, tmp_path):
    assert outer.convert("--dual").status == 0
    fresh = {"tool.cu": outer["tool.cu"], "inner/Makefile": MAKEFILE, f"inner/{SOURCE}": MAIN}
    assert outer.files() == converted_project(tmp_path / "fresh", fresh).files()
    assert not (outer.root / "inner/hipify_compat").exists()


def test_an_excluded_inner_tree_is_copied_whole(outer, project, tmp_path):
    outer.run("convert", ".", "--dual", "--exclude", "inner", "-o", tmp_path / "copy")
    assert Project(tmp_path / "copy/inner").files() == project.files()


def test_a_plain_conversion_keeps_an_inner_tree_for_both_vendors(outer, project, tmp_path):
    project[SOURCE] += NEW_NAME
    for stale in (outer.check(), outer.hook("check", "tool.cu", f"inner/{SOURCE}")):
        assert (f"inner/{COMMON}", 1, "HIP012") in stale.findings
    assert "[HIP020]" in outer.run("convert", ".", "-o", tmp_path / "copy").output
    assert outer.convert().status == 0
    assert "hipFree" in outer["tool.cu"] and "cudaDeviceProp" in project[SOURCE]
    assert project.check().status == 0
    assert Project(tmp_path / "copy/inner").files() == project.files()


def test_one_file_for_amd_alone_comes_from_nvidias_arms(project):
    project.edit(SOURCE, "= p.warpSize * 2", "= p.warpSize * 4")
    expected = hipify.translate(MAIN.replace("* 2", "* 4")).text
    assert hipify.translate(project[SOURCE]).text == expected
    assert project.run("convert", SOURCE).output == expected


def test_a_compiler_is_given_the_lines_of_the_file_as_it_is(project, tmp_path):
    project[SOURCE] += "int last = __LINE__;\n"
    [file] = mirror([project.root / SOURCE], tmp_path / "mirror", hipify.Settings())
    lines = (line for line in file.contents().split(b"\n"))
    text = b"\n".join(b"" if line.startswith(b"#include") else line for line in lines)
    read = subprocess.run(["cpp", "-P"], input=text, capture_output=True, check=True).stdout
    assert f"int last = {project.line_of(SOURCE, 'last')};" in read.decode()


def test_an_arm_that_was_edited_by_hand_gets_its_header_in_plain_hip(project, tmp_path):
    project.edit(SOURCE, "warpSize) * 2", "warpSize) * 8")
    text = hipify.translate(project[SOURCE]).text
    assert "* 8" in text and "int hipifyWarpSize(" in text
    [file] = mirror([project.root / SOURCE], tmp_path / "mirror", hipify.Settings())
    [header] = re.findall(r'"(.*/warp_query.h)"', file.contents().decode())
    assert (Path(file.output).parent / header).is_file()


def test_the_report_takes_the_tree_as_it_is(project):
    for path in (".", "src"):
        assert project.run("report", path).status == 0


@pytest.mark.parametrize("includer", ["other.hpp", "k.cu"])
def test_a_library_that_may_never_be_compiled_doubles_no_line(tmp_path, includer):
    files = {"k.cu": NEW_NAME}
    files[includer] = "#ifdef NEVER\n#include <Eigen/Dense>\n#endif\n" + files.get(includer, "")
    project = converted_project(tmp_path, files)
    assert {name: project[name] for name in files} == files
    assert "hide_cuda_names.h" in project["hipify_compat/Eigen/Dense"]


def test_a_link_into_the_tree_stands_for_it(project, tmp_path):
    (tmp_path / "link").symlink_to(project.root / "src")
    files = project.files()
    assert project.run("convert", tmp_path / "link", "--in-place").status == 0
    assert project.files() == files


def test_marks_alone_keep_a_file_from_becoming_plain_hip(tmp_path):
    project = converted_project(tmp_path, {SOURCE: MAIN})
    shutil.rmtree(tmp_path / "hipify_compat")
    files, run = project.files(), project.convert()
    assert (run.status, project.files()) == (2, files) and "with --dual" in run.output


def test_a_named_file_that_the_tree_leaves_alone_is_checked_and_stays_cuda(project):
    project["extra.kernel"] = "void f() { cudaFree(0); cudaVDPAUGetDevice(); }\n"
    assert project.run("check", "extra.kernel", SOURCE).findings == [("extra.kernel", 1, "HIP101")]
    assert project.run("convert", "extra.kernel", "--in-place").status == 2


def test_our_arms_do_not_make_a_bundled_library_one_that_supports_hip(tmp_path):
    own = "#ifdef __HIPCC__\n#endif\nvoid f(int *p) { cudaFree(p); }\n"
    project = converted_project(tmp_path, {"third_party/a/a.cu": MAIN, "third_party/b/b.cu": own})
    assert "hipify:" in project["third_party/a/a.cu"] and project.check().status == 0
    assert project.run("convert", "third_party/b", "--in-place").status == 0
    assert "hipFree" in project["third_party/b/b.cu"]


def test_a_build_folder_does_not_make_the_tree_stale(project):
    project["build/CMakeCache.txt"] = ""
    project["build/CMakeFiles/probe.cudafe1.cpp"] = "int __shfl_sync, __ballot_sync, warpSize;\n"
    assert project.check()[:2] == (0, [])
