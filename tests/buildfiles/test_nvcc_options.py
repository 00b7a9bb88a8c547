"""Whole nvcc commands. What nvcc does with each was read from `nvcc --dryrun`."""

import re
import shlex
import shutil
import subprocess

import pytest

from hipify.buildfiles.flags import translate_command, translate_options
from hipify.buildfiles.nvcc_table import nvcc_table

FLUSH, KEEP = "-fgpu-flush-denormals-to-zero", "-fno-gpu-flush-denormals-to-zero"
EXACT = "-fhip-fp32-correctly-rounded-divide-sqrt"
INEXACT = "-fno-hip-fp32-correctly-rounded-divide-sqrt"
APPROXIMATE = "-fgpu-approx-transcendentals"


def translated(command):
    words, problems = translate_command(shlex.split(command))
    assert problems == []
    return [word for word in words if word not in nvcc_table().lenient]


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("--use_fast_math", f"{FLUSH} {INEXACT} {APPROXIMATE}"),
        ("-prec-div=true -prec-sqrt=false", EXACT),
        ("--prec-sqrt false --prec-div false", INEXACT),
        ("-prec-div=false", ""),
        ("-prec-div=true -ftz=false -use_fast_math", f"{KEEP} {EXACT} {APPROXIMATE}"),
        ("--use_fast_math -prec-sqrt true", f"{FLUSH} {APPROXIMATE} {EXACT}"),
        ("-fmad=false -fmad=true -rdc=true -rdc false", ""),
        ("--fmad false", "-Xarch_device -ffp-contract=off"),
        ("-g -lineinfo", "-g"),
        ("-G -dopt on", "-g"),
        ("-O 0 -m 64 -t4 --std c++11", "-O0 -m64 -std=c++17"),
        ("-Xcompiler -O1,-ffast-math -O2", "-Xarch_host -ffast-math -O2"),
        ("-Xcompiler='-Ofast -fPIC' -Xcompiler ''", "-Xarch_host -Ofast -fPIC"),
        ("-forward-unknown-to-host-compiler -ffast-math -Wall", "-Xarch_host -ffast-math -Wall"),
        ("-Werror all-warnings -Xcompiler -Werror,-Werror=shadow,-fno-gnu-unique", "-Wshadow"),
        ("--Werror=reorder,cross-execution-space-call", ""),
        (r"""-Xcompiler '-DA=1\,2,-DB="x y" -DC=\\\"z\\\"'""", """-DA=1,2 '-DB=x y' '-DC="z"'"""),
        ("""-Xcompiler '"-Wl,-z,now"'""", "-Wl,-z,now"),
        (r"""-DA=1,B '-DC="a,b"' '-DD=a\,b'""", """-DA=1 -DB '-DC="a,b"' -DD=a,b"""),
        ("-D=E -D F", "-DE -D F"),
        ("""-I=a,b '-I"c d"' -isystem=e -o=f""", "-Ia -Ib '-Ic d' -isystem e -o f"),
        ("-Xlinker -rpath,a -Xlinker=-lcufft", "-Xlinker -rpath -Xlinker a -lhipfft"),
        ("-Xcudafe '--diag_suppress=550 --diag_suppress=68' -Xptxas -O3,-warn-spills", ""),
        ("-o -G -I -dc -ldl -l cublas,m", "-o -G -I -dc -ldl -lhipblas -lm"),
        ("-o a.c a.cpp b.cpp -x cu", "-o a.c -x hip a.cpp b.cpp"),
    ],
)  # fmt: skip
def test_a_command(command, expected):
    assert translated(command) == [*shlex.split(expected), "-Xarch_device", "-O3"]


def test_device_debugging_outlasts_a_later_level():
    assert translated("-G -O3 -lineinfo") == ["-g", "-O3", "-Xarch_device", "-O0"]


@pytest.mark.parametrize("option", ["-ftz=maybe", "--optix-ir", "-arch-ls"])
def test_an_option_without_a_counterpart_is_named(option):
    [problem] = translate_command([option])[1]
    assert problem.code.id == "HIP602" and option.partition("=")[0] in problem.message


def test_an_option_elsewhere_in_the_build_keeps_arithmetic_exact():
    [fast] = translate_options(["--use_fast_math"], for_nvcc=True, around=["-prec-div=true"])
    assert fast.words == (FLUSH, EXACT, APPROXIMATE)


@pytest.mark.skipif(not shutil.which("nvcc"), reason="needs nvcc")
def test_every_option_of_nvcc_is_known():
    text = subprocess.run(["nvcc", "--help"], capture_output=True, text=True, check=True).stdout
    spelled_alike = {
        "--help",
        "--version",
        "-h",
        "-v",
        "-c",
        "-E",
        "-M",
        "-MM",
        "-MD",
        "-MMD",
        "-MP",
    }
    spelled_alike |= {"-pg", "-w", "-r", "-m64", "-shared", "-save-temps", "-Wreorder"}
    spelled_alike |= {"-Wno-deprecated-declarations"}
    rows = re.findall(r"(?m)^(--[\w-]+)( [<{\[e])?.*\((-[\w-]+)\) *$", text)
    assert len(rows) > 100
    options = nvcc_table().options
    for long, value, short in rows:
        for name in {long, short} - spelled_alike:
            assert options[name].value or not value, name


def test_clang_gives_host_options_to_host_code_only(toolchain):
    words = translated("-Xcompiler -ffast-math,-DBOTH,-fno-ipa-sra -O1 -fmad=false")
    command = [toolchain.compiler, "-###", "--offload-arch=gfx942", *toolchain.hip_flags, *words]
    command = toolchain.command([*command, "-c", "-x", "hip", "/dev/null"])
    shown = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    device, host = (set(shlex.split(line)) for line in shown.splitlines() if '"-cc1"' in line)
    assert {"-O3", "-ffp-contract=off", "BOTH"} <= device and "-ffast-math" not in device
    assert {"-O1", "-ffast-math", "BOTH"} <= host
