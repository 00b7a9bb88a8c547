"""Converted Meson projects: their text, and the commands that Meson then runs."""

import os
import shutil
import sysconfig

import pytest
from helpers.buildfiles import convert
from helpers.converted_builds import commands_of, convert_builds, false_rocm, has
from helpers.converting import FIXTURES, write_files
from helpers.verifying import verify_all

MESON = shutil.which("meson", path=sysconfig.get_path("scripts") + os.pathsep + os.defpath)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("c = find_program('nvcc', required: false) # nvcc", "c = hip_clang # nvcc"),
        (
            "cc.find_library('cublas', dirs: '/usr/local/cuda/lib64')",
            "cc.find_library('hipblas', dirs: rocm_path + '/lib')",
        ),
        (
            "cc.has_header('cufft.h', args: a) and cc.has_header('cuda_runtime.h')",
            "cc.has_header('hipfft/hipfft.h', args: [a, hip_host_arguments]) and "
            "cc.has_header('hip/hip_runtime.h', args: hip_host_arguments)",
        ),
        ("nvcc_args = ['-Xcompiler', '-fPIC', '-arch=sm_' + n]", "nvcc_args = ['-fPIC']"),
        (
            "nvcc_args = ['-Xcompiler', a, '-Xcompiler=' + b]",
            "nvcc_args = ['-Xhost', a, '-Xhost=' + b]",
        ),
        ("nvcc_args += '-lineinfo'", "nvcc_args += ['-gline-tables-only']"),
        (
            "c = find_program('nvcc')\na = ['-dc']\nb = ['-dc']\ncustom_target(command: [c] + a)",
            "c = hip_clang\na = ['-fgpu-rdc', '-c']\nb = ['-dc']\ncustom_target(command: [c] + a)",
        ),
        ("if get_option('nvcc')\n  message('no nvcc in /opt/cuda')\nendif",) * 2,
    ],
)
def test_a_build_that_calls_nvcc_itself(text, expected):
    assert convert("meson.build", text) == (expected, [])


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ("b = f([1)", "HIP601"),
        ("if true", "HIP601"),
        ("executable('a', run_command('ls', '*.cu').stdout().split())", "HIP625"),
        ("executable('a', 'a.cu', cuda_args: '-rdc=true')", "HIP625"),
        ("executable('a', 'a.cpp', kwargs: {'cuda_args': []})", "HIP625"),
        ("meson.get_compiler('cuda').compiles('')", "HIP625"),
        ("meson.get_compiler('cuda').version()", "HIP606"),
        ("s = get_option('cuda_std')", "HIP625"),
        ("dependency('cuda', modules: 'nvjpeg')", "HIP604"),
    ],
)
def test_what_cannot_be_converted_is_named(line, code):
    assert convert("meson.build", f"cuda = 1\n{line}\n", meson_compiles_cuda=True)[1] == [(2, code)]


PROJECT = {
    "meson.build": """project('p', 'cuda', 'cpp',
  default_options: ['cuda_std=c++20', 'buildtype=release', 'b_ndebug=if-release', 'werror=true'])
cuda = meson.get_compiler('cuda')
add_project_arguments('-DFOR_CPP', language: 'cpp')
subdir('lib')
add_project_arguments('-DFOR_BOTH', language: ['cpp', 'cuda'])
add_project_arguments('-Xcompiler', '-ffast-math', '-ftz=true', language: 'cuda')
version = custom_target(output: 'version.h', command: ['echo'], capture: true)
exact = ['-fmad=false']
test('t', executable('app', mixed, version, dependencies: outer,
                     cuda_args: exact + ['-DOWN'], cpp_args: '-DOWN_CPP'))
foreach name, source : {'one': 'one.cu'}
  if true
    static_library(name, source, 'host.cpp', override_options: ['optimization=1'])
  endif
endforeach
foreach name : ['two']
  executable(name, name + '.cu') # the last line has no end
endforeach""",
    "lib/meson.build": """inner = declare_dependency(compile_args: '-DINNER',
  include_directories: include_directories('.'))
outer = declare_dependency(dependencies: [inner, dependency('cuda'), dependency('threads')])
mixed = files('host.cpp', 'kernel.cu')
""",
    **dict.fromkeys(["one.cu", "two.cu", "host.cpp", "lib/kernel.cu"], ""),
    "lib/host.cpp": "",
}


@pytest.mark.skipif(not (MESON and shutil.which("ninja")), reason="needs Meson")
@pytest.mark.parametrize("is_dual", [False, True])
def test_kernels_get_what_meson_gave_nvcc(tmp_path, is_dual):
    rocm, folder = false_rocm(tmp_path / "rocm"), tmp_path / "a project"
    assert convert_builds(folder, PROJECT, dual=is_dual, meson_compiles_cuda=True) == []
    objects = "app.p/kernel.cu.o libone.a.p/one.cu.o two.p/two.cu.o"
    script = f"{MESON} setup b {'-DUSE_HIP=true' if is_dual else ''}; ninja -j1 -C b {objects}"
    commands = commands_of(script, folder, rocm, CXX="/usr/bin/g++")
    kernel, one, two = sorted(commands, key=lambda command: os.path.basename(command[-1]))
    for command in commands:
        assert {"-std=c++20", "-DFOR_BOTH", "-DNDEBUG", "-fgpu-flush-denormals-to-zero"} <= {
            *command
        }
        assert has(command, "-Xarch_host", "-ffast-math")
        assert not {"-DFOR_CPP", "-DOWN_CPP", "-Werror"} & {*command}
    assert {"-DINNER", "-DOWN", "-pthread", f"-I{folder}/lib"} <= {*kernel}
    assert has(kernel, "-Xarch_device", "-ffp-contract=off") and has(kernel, "-Xarch_host", "-O3")
    assert has(one, "-Xarch_host", "-O1") and "-fPIC" in one
    assert not {"-DINNER", "-DOWN"} & {*one, *two}
    assert (folder / "b/version.h").exists()


@pytest.mark.skipif(not (MESON and shutil.which("nvcc")), reason="needs Meson and nvcc")
@pytest.mark.full
def test_without_the_switch_meson_does_what_it_did(tmp_path):
    def commands():
        shutil.rmtree(folder / "b", ignore_errors=True)
        commands_of(f"{MESON} setup b", folder, rocm, PATH=os.environ["PATH"])
        return (folder / "b/compile_commands.json").read_text()

    rocm, folder = false_rocm(tmp_path / "rocm"), tmp_path / "p"
    write_files(folder, PROJECT)
    before = commands()
    convert_builds(folder, PROJECT, dual=True, meson_compiles_cuda=True)
    assert commands() == before


@pytest.mark.full
def test_mesons_cuda_language(toolchain):
    rows = verify_all(FIXTURES / "projects/meson", "--project", "--arch", "gfx1100")
    assert [(row["name"], row["outcome"]) for row in rows] == [
        ("meson", "passed"),
        ("squares", "passed"),
    ]
