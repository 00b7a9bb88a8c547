"""What a build takes from outside its folder is found, and nothing else."""

import os

import pytest
from helpers.verifying import write_files

from hipify.configure.neighbours import parts_of

AROUND = dict.fromkeys(
    ["Common/helper.h", "all/utils/a.h", "all/bin/keep", "all/src/b.c", "all/rules.mk"], ""
)


@pytest.mark.parametrize(
    ("files", "neighbours"),
    [
        ({"Makefile": "a: ; cc -I../../Common -I.. -o ../bin/a"}, ["Common", "all/bin"]),
        ({"CMakeLists.txt": "include_directories(${CMAKE_SOURCE_DIR}/../utils)"}, ["all/utils"]),
        ({"Makefile": "ROOT = ../..\nFLAGS = -I$(ROOT)/Common"}, ["Common"]),
        ({"Makefile": "FLAGS = -I..", "a.c": "#include <utils/a.h>"}, ["all/utils"]),
        ({"sub/a.c": '#include "../../utils/a.h"'}, ["all/utils"]),
        (
            {"Makefile": "include ../rules.mk", "../rules.mk": "I = ../utils"},
            ["all/rules.mk", "all/utils"],
        ),
        ({"Makefile": "# ../utils\nI = .. $(HERE)/src ../missing", "src/c.c": ""}, []),
        ({"Makefile": "I = $(PREFIX)/utils"}, []),
    ],
)
def test_neighbours(tmp_path, files, neighbours):
    project = write_files(write_files(tmp_path, AROUND) / "all/project", files)
    own, *others = parts_of(str(project))
    assert own.path == str(project)
    assert sorted(os.path.relpath(part.path, tmp_path) for part in others) == neighbours


def test_a_build_folder_is_no_part_of_the_project(tmp_path):
    write_files(tmp_path, dict.fromkeys(["CMakeLists.txt", "b/CMakeCache.txt", "b/x/y.o"], ""))
    [part] = parts_of(str(tmp_path))
    assert [entry.path for entry in part.entries] == [str(tmp_path / "CMakeLists.txt")]
