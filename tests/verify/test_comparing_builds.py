"""`verify --project` compares each compile and link with the original's."""

import os

import pytest
from helpers.verifying import MAIN, verify_all, write_files

from hipify.verify.project.differences import source_key
from hipify.verify.project.modes import HOST_CODE, KERNELS, Modes

pytestmark = pytest.mark.usefixtures("toolchain")

# Only the stand-in toolkit sets this, so a build can lose what a faulty conversion would.
IS_ORIGINAL = "HIPIFY_TOOLKIT"


def build(folder, files, *options):
    write_files(folder, files)
    [row] = verify_all(folder, "--project", "--stage=build", "--arch=gfx942", *options)
    compared = (found for found in row["diagnostics"] if found["code"].startswith("HIP64"))
    return row, [
        (os.path.basename(d["file"]), d["line"], d["code"], d["message"]) for d in compared
    ]


def check(found, expected):
    assert [item[:3] for item in found] == [item[:3] for item in expected], found
    for (*_, message), (*_, part) in zip(found, expected, strict=True):
        assert part in message


def test_each_loss_is_named_on_the_line_that_asks_for_it(tmp_path):
    makefile = f"""\
LEVEL = 1
ifdef {IS_ORIGINAL}
CFLAGS += -DFAST
CFLAGS += -Iheaders
CFLAGS += -include first.h
CFLAGS += -std=c99
CFLAGS += -ffp-contract=off
LDLIBS = -lresolv
SOURCES = extra.c
MEMBERS = plugin.o
MORE = tool
LEVEL = 2
endif
all: app plugin.o $(MORE)
app: main.o libpart.a $(SOURCES)
\tcc $^ $(LDLIBS) -o $@
main.o: main.c
\tcc $(CFLAGS) -DLEVEL=$(LEVEL) -c $<
libpart.a: part.o $(MEMBERS)
\tar rcs $@ $^
tool: main.o
\tcc $< -o $@
part.o plugin.o: %.o: %.c
\tcc -c $<
"""
    empty = ["extra.c", "part.c", "plugin.c", "first.h", "headers/a.h"]
    row, found = build(tmp_path, {"Makefile": makefile, "main.c": MAIN, **dict.fromkeys(empty, "")})
    assert (row["stage"], row["outcome"]) == ("convert", "failed")
    expected = [
        (3, "HIP643", "`main.c` without `-DFAST`"),
        (4, "HIP643", "include folder `headers`"),
        (5, "HIP643", "-include first.h"),
        (6, "HIP643", "the original as c99"),
        (7, "HIP644", "without unfused multiply-add"),
        (8, "HIP645", "links `app` without `-lresolv`"),
        (9, "HIP642", "does not compile `extra.c`"),
        (16, "HIP645", "links `app` without the object of `plugin.c`"),
        (18, "HIP643", "with `-DLEVEL=1`, and the original with `-DLEVEL=2`"),
        (20, "HIP645", "links `libpart.a` without the object of `plugin.c`"),
        (22, "HIP645", "lacks `tool`"),
    ]
    check(found, [("Makefile", *item) for item in expected])


def test_what_rightly_differs_is_no_alarm(tmp_path):
    makefile = f"""\
ifdef {IS_ORIGINAL}
FLAGS = -DNVCC -DCUDA_ARCH=80 -DTAG='"v1"' -std=c++11 -Imissing -I$(CUDA_HOME)/include -Ofast -O2
LIBRARIES = -lcudart_static -lcublas -lrt -lpthread
FLAGS += -DKNOWN # hipify: ignore[HIP643]
else
FLAGS = -DCUDA_ARCH=942 -DTAG='"v1-dirty"' -std=gnu++17 -DMORE
endif
all:
\tg++ $(FLAGS) -DHERE='"$(CURDIR)"' -DWHEN=$$(date +%s%N) main.cpp $(LIBRARIES) -o app
"""
    row, found = build(tmp_path, {"Makefile": makefile, "main.cpp": MAIN})
    assert (row["outcome"], found) == ("passed", [])


def test_a_toolkits_macro_counts_where_the_code_tests_it(tmp_path):
    makefile = f"all:\n\tcc $(if $({IS_ORIGINAL}),-DNVCC) -c a.c b.c\n"
    files = {"Makefile": makefile, "a.c": '#include "a.h"', "a.h": "#ifdef NVCC\n#endif", "b.c": ""}
    check(build(tmp_path, files)[1], [("Makefile", 2, "HIP643", "compiles `a.c` without")])


def test_a_macro_must_not_spread_or_switch_the_gpu_off(tmp_path):
    makefile = f"""\
ifdef {IS_ORIGINAL}
FLAGS = -DUSE_CUDA=1
else
FLAGS = -DUSE_CUDA=0 -DONLY_B -DUNUSED -DONLY_AMD
endif
all:
\tcc $(FLAGS) -c a.c
\tcc -DONLY_B -DUNUSED -c b.c
"""
    files = {"Makefile": makefile, "a.c": "#if ONLY_B || ONLY_AMD\n#endif\n", "b.c": ""}
    expected = [(7, "HIP643", "with `-DONLY_B`"), (7, "HIP643", "with `-DUSE_CUDA=0`")]
    check(build(tmp_path, files)[1], [("Makefile", *item) for item in expected])


def test_a_build_that_fails_is_not_blamed_for_what_it_never_reached(tmp_path):
    makefile = f"all:\n\tcc $(if $({IS_ORIGINAL}),-DX) -c a.c\n\tcc a.o b.c -o app\n"
    row, found = build(tmp_path, {"Makefile": makefile, "a.c": "int a = X;", "b.c": MAIN})
    assert row["stage"] == "compile"
    check(found, [("Makefile", 2, "HIP643", "-DX")])


def test_cmake_says_which_line_added_it(tmp_path):
    lists = f"""\
cmake_minimum_required(VERSION 3.21)
project(p C)
add_subdirectory(part)
add_executable(app main.c)
set(name FAST)
if(DEFINED ENV{{{IS_ORIGINAL}}})
  target_link_libraries(app part)
  target_compile_definitions(app PRIVATE ${{name}})
endif()
"""
    part = "add_library(part INTERFACE)\ntarget_include_directories(part INTERFACE .)\n"
    files = {"CMakeLists.txt": lists, "part/CMakeLists.txt": part, "main.c": MAIN}
    expected = [(7, "HIP643", "folder `part`"), (8, "HIP643", "-DFAST")]
    check(build(tmp_path, files)[1], [("CMakeLists.txt", *item) for item in expected])


def test_no_comparison_is_no_pass_unless_the_user_waives_it(tmp_path):
    files = {"Makefile": f"ifdef {IS_ORIGINAL}\n$(error needs OptiX)\nendif\nall:\n"}
    row, found = build(tmp_path, files)
    assert row["outcome"] == "failed"
    check(found, [("Makefile", 1, "HIP646", "needs OptiX")])
    assert build(tmp_path, files, "--ignore=HIP646")[0]["outcome"] == "passed"


def test_host_fast_math_must_not_reach_kernels(toolchain, tmp_path):
    for_amd = f"{toolchain.compiler} -x hip --offload-arch=gfx942 -nogpulib -nogpuinc"
    makefile = (
        f"ifdef {IS_ORIGINAL}\nA = nv\nCOMPILE = $(A)cc -x cu -Xcompiler\n"
        f"else\nCOMPILE = {for_amd}\nendif\nall:\n\t$(COMPILE) -ffast-math -c a.cpp\n"
    )
    files = {"Makefile": makefile, "a.cpp": "int a;"}
    _, found = build(tmp_path, files, "--exclude=Makefile", "--exclude=a.cpp")
    check(found, [("Makefile", 8, "HIP644", "kernels of `a.cpp` with fast math")])


@pytest.mark.parametrize(
    ("original", "converted", "changes"),
    [
        ("-Xarch_host -ffast-math", "-ffast-math -Xarch_device -fno-fast-math", []),
        ("-Xarch_host -ffast-math -O2", "-Xarch_host -Ofast", []),
        ("-Xarch_host -Ofast", "-O3", [(HOST_CODE, False, "fast math")]),
        ("-fopenmp", "-fopenmp=libgomp", [(HOST_CODE, False, "OpenMP")]),
        ("", "-fno-hip-fp32-correctly-rounded-divide-sqrt", [(KERNELS, True, "approximate div")]),
        ("-fgpu-flush-denormals-to-zero", "", [(KERNELS, False, "flushing")]),
        ("-Xarch_device -ffp-contract=off", "", [(KERNELS, False, "unfused")]),
        ("-ffp-contract=unheard-of -fwrapv", "", [(HOST_CODE, False, "wrapping")]),
    ],
)
def test_options_are_compared_by_what_they_mean(toolchain, original, converted, changes):
    found = Modes(toolchain).changes(original.split(), converted.split(), [KERNELS, HOST_CODE])
    for change, (side, is_gained, name) in zip(found, changes, strict=True):
        assert (change.side, change.is_gained) == (side, is_gained)
        assert change.modes[0].startswith(name)


def test_a_source_and_its_object_are_known_under_pytorchs_names():
    assert source_key("csrc/cuda/scale_cuda.cu") == source_key("csrc/hip/scale_hip.hip")
    assert source_key("build/scatter.o") == source_key("build/scatter_hip.o")
    assert source_key("csrc/scatter.cpp") != source_key("csrc/gather.cpp")
