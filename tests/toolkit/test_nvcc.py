"""hipify-nvcc and the CMake module, which build CUDA sources as they are."""

import pytest
from helpers.projects import copy_project, example, rebuilt_after_touching, run_on_device, shell

from hipify.cli.nvcc import main
from hipify.toolkit.dependencies import read_rule, write_rule


@pytest.fixture
def project(tmp_path):
    return copy_project("amplifier", tmp_path / "my amplifier")


def test_make(toolchain, project):
    make = example("hipify-nvcc.md", "sh").strip() + " WITH_CUDNN=1"
    shell(toolchain, make, project)
    output = run_on_device(toolchain, ["./amplifier"], project)
    assert "clipped\nkernel from src/amplify.cu" in output
    assert not list(project.rglob("*.hip"))

    header = project / "src/gain.cuh"
    header.write_text(header.read_text().replace("1.0f", "2.0f - 1.0f"))
    assert rebuilt_after_touching(header, project, lambda: shell(toolchain, make, project)) == [
        "gain"
    ]

    shell(
        toolchain,
        "hipify-nvcc -dlink src/amplify.o src/gain.o -o device.o\n"
        "hipify-nvcc -lib device.o src/amplify.o src/gain.o src/buffer.o -o liball.a\n"
        "g++ src/main.o src/clip.o -L. -lall -lMIOpen -lamdhip64 -o by-host",
        project,
    )
    run_on_device(toolchain, ["./by-host"], project)


def test_compile_and_link_at_once(toolchain, project):
    (project / "options").write_text("-Iinclude -DGAIN=3 -rdc=true")
    sources = "src/main.cpp src/buffer.c src/*.cu"
    shell(toolchain, f"hipify-nvcc -optf options -std=c++14 -arch=sm_80 {sources}", project)
    run_on_device(toolchain, ["./a.out"], project)


@pytest.mark.parametrize(
    "generator", ["Unix Makefiles", pytest.param("Ninja", marks=pytest.mark.full)]
)
@pytest.mark.full
def test_cmake_module(toolchain, project, generator):
    (project / "hipify.toml").write_text("version = 1\n")
    (project / "CMakeLists.txt").write_text(example("cmake-module.md", "cmake"))
    shell(
        toolchain,
        f"export CMAKE_GENERATOR='{generator}'\n{example('cmake-module.md', 'sh')}",
        project,
    )
    assert str(project / "src/amplify.cu") in run_on_device(toolchain, ["build/amplifier"], project)

    def build():
        shell(toolchain, "cmake --build build", project)

    assert rebuilt_after_touching(project / "src/gain.cuh", project, build) == ["gain"]
    everything = ["amplify", "buffer", "gain", "main"]
    assert rebuilt_after_touching(project / "hipify.toml", project, build) == everything


def test_compiler_errors_name_the_original(toolchain, tmp_path):
    (tmp_path / "a.h").write_text("#include <cuda_runtime_api.h>\ncudaError_t e = missing;\n")
    (tmp_path / "a.cpp").write_text('#include "a.h"\n')
    assert f"{tmp_path}/a.h:2:" in shell(toolchain, "hipify-nvcc -c a.cpp", tmp_path, status=1)


def test_only_lines_that_are_built_can_stop_the_build(toolchain, tmp_path):
    (tmp_path / "a.c").write_text(
        "#include <cuda_runtime_api.h>\n#ifdef RESET\n"
        "void reset(void) { cudaVDPAUGetDevice(); }\n#endif\n"
    )
    assert shell(toolchain, "hipify-nvcc -c a.c", tmp_path) == ""
    output = shell(toolchain, "hipify-nvcc -DRESET -c a.c -o b.o", tmp_path, status=1)
    assert "a.c:3:20: error:" in output and "[HIP" in output
    assert not (tmp_path / "b.o").exists()


def test_dependencies_alone(toolchain, project):
    rule = shell(toolchain, "hipify-nvcc -MM -MT out.o src/gain.cu", project)
    assert read_rule(rule) == ("out.o", ["src/gain.cu", "src/gain.cuh"])


def test_awkward_names_in_a_rule():
    files = ["a b.cu", "$c#.h"]
    assert read_rule(write_rule("a.o", files, phony=False)) == ("a.o", files)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ([], "no input files"),
        (["-c", "missing.cu"], "missing.cu: no such file"),
        (["a.cu", "-o"], "-o needs a value"),
        (["-c", "a.cu", "b.cu", "-o", "a.o"], "-o names one file"),
        (["a.o", "-lnvjpeg"], "HIP604"),
        (["@missing"], "cannot read the options file"),
    ],
)
def test_bad_usage(toolchain, capsys, arguments, message):
    assert main(arguments) == 2
    assert message in capsys.readouterr().err


@pytest.mark.parametrize(("options", "last"), [("-g", "-gline-tables-only"), ("-g -G", "-g")])
def test_only_device_debug_describes_the_variables_of_kernels(toolchain, capsys, options, last):
    assert main(["--dryrun", *options.split(), "-c", "a.cu"]) == 0
    assert [word for word in capsys.readouterr().err.split() if word.startswith("-g")][-1] == last
