"""The module's translation of nvcc's options, which CMake runs as a script."""

import json
import re
import subprocess

import pytest
from helpers.verifying import write_files

from hipify.buildfiles.cmake.generated import module_files
from hipify.buildfiles.flags import translate_command
from hipify.buildfiles.nvcc_table import nvcc_table
from hipify.settings import Settings
from hipify.tables import load_tables

COMMANDS = [
    ["-gencode", "arch=compute_80,code=sm_80", "-arch=native", "-t4", "--threads", "2"],
    ["-Xcudafe", "--display_error_number --diag_suppress=550", "-lineinfo"],
    ["-Xcompiler", "-fPIC,-Wall", "-Xcompiler=-ffast-math -Werror", "-Xcompiler", '"-a -b"'],
    ["-Xcompiler", r"-fsanitize=address\,undefined", "--compiler-options=-std=c++11"],
    ["-prec-div=true", "--use_fast_math"],
    ["--use_fast_math", "--ftz=false", "--fmad", "false"],
    ["-prec-div=false"],
    ['-Xcompiler=-DV="a b"', "-Xcompiler", '-DW="a,b" -pipe'],
    ["-prec-div=0", "-prec-sqrt=false"],
    ["-rdc=true", "-rdc=false"],
    ["-G", "-lineinfo", "-DCUDA_API_PER_THREAD_DEFAULT_STREAM=1"],
    ["-g", "-G", "-dopt=on"],
    ["-DA=1,B", '-DTEXT="a,b"', "-D", "C=2", "-Ia,b", "-isystem=c", "--pre-include", "d.h"],
    ["-Werror", "all-warnings", "-Wall", "-Werror=shadow"],
    ["--std", "c++14", "-std=c++20", "-x", "cu", "--default-stream", "per-thread"],
    ["-Xptxas", "-v,-O3", "--ptxas-options=-dlcm=cg", "-Xlinker", "-z,now"],
    ["-march=native", "-fno-gnu-unique", "-flto=auto", "-Xarch_device", "-ffast-math"],
]
EXPRESSIONS = {
    "$<$<COMPILE_LANGUAGE:CUDA>:-Xcudafe;-a -b;-keep>": "SHELL:-save-temps",
    "$<$<COMPILE_LANGUAGE:CXX>:-Wall>;$<$<COMPILE_LANG_AND_ID:CUDA,Clang>:-a>": "",
    "$<$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>:-Xcompiler=>-Ofast": "SHELL:-Xarch_host -Ofast",
    "$<$<COMPILE_LANGUAGE:C,CUDA>:SHELL:-Xcompiler >-pthread": "SHELL:-pthread",
    "-Xcompiler=$<JOIN:-a;-Ofast,$<COMMA>>": "SHELL:-a -Xarch_host -Ofast",
    "$<$<AND:$<CONFIG:A>,$<COMPILE_LANGUAGE:CUDA>>:-G>": (
        "$<$<AND:$<CONFIG:A>,1>:SHELL:-g -Xarch_device -O0>"
    ),
    "-Xcompiler;$<$<CONFIG:A>:-a,-b>;-c": "$<$<CONFIG:A>:SHELL:-a -b>;SHELL:-c",
    "-fmad=$<BOOL:a>": "$<$<NOT:$<BOOL:a>>:SHELL:-Xarch_device -ffp-contract=off>",
    "-fmad=$<TARGET_PROPERTY:A>": "-fmad=$<TARGET_PROPERTY:A>",
    "-rdc=$<IF:$<CONFIG:A>,true,false>": "$<$<CONFIG:A>:SHELL:-fgpu-rdc>",
    "$<$<CONFIG:A>:--use_fast_math>;-prec-div=true;-ftz=false": (
        "SHELL:-fno-gpu-flush-denormals-to-zero -fhip-fp32-correctly-rounded-divide-sqrt;"
        "$<$<CONFIG:A>:SHELL:-fno-gpu-flush-denormals-to-zero "
        "-fhip-fp32-correctly-rounded-divide-sqrt -fgpu-approx-transcendentals>"
    ),
    "-I$<JOIN:$<TARGET_PROPERTY:a,B>,;-I>;-DA=b>c": (
        "-I$<JOIN:$<TARGET_PROPERTY:a,B>,;-I>;SHELL:-DA=b$<ANGLE-R>c"
    ),
    'SHELL:-include "a b.h";-DA="b"': r'SHELL:-include "a b.h" "-DA=\"b\""',
}


@pytest.fixture(scope="module")
def translate(tmp_path_factory):
    folder = tmp_path_factory.mktemp("module")
    write_files(folder, module_files(load_tables(Settings()), []))

    def translate(call, lists):
        lines = [
            "cmake_policy(VERSION 3.21)",
            *(f"include(cmake/{name}.cmake)" for name in ("nvcc_options", "expressions", "tables")),
            'file(WRITE results "")',
        ]
        for text in lists:
            lines += [call.format(f"[==[{text}]==]"), 'file(APPEND results "${result}\\n")']
        (folder / "script.cmake").write_text("\n".join(lines))
        subprocess.run(["cmake", "-P", "script.cmake"], cwd=folder, check=True, capture_output=True)
        return (folder / "results").read_text().splitlines()

    return translate


def every_option():
    for spelling, option in nvcc_table().options.items():
        values = nvcc_table().settings.get(option.sets) or list(option.values) or ["3"]
        if not option.value:
            yield [spelling]
        elif "Werror" not in spelling:
            yield from ([spelling, value] for value in values)
            yield [f"{spelling}={values[-1]}"]


def meaning(words):
    """The module gives kernels their level beforehand, so it keeps every -O from them."""
    text = f" {' '.join(words)}".replace(" -Xarch_host -O", " -O").replace(" -Xarch_device -O3", "")
    text = text.replace(" -Xarch_host ", " host:").replace(" -Xarch_device ", " device:")
    text = re.sub(r" (-[IDULl]) ", r" \1", text)
    return sorted(word for word in text.split() if word not in nvcc_table().lenient)


def test_it_agrees_with_hipify_nvcc(translate):
    commands = [*COMMANDS, *every_option()]
    results = translate("_cuda_to_hip_translate_command(result {})", map(";".join, commands))
    found = {
        json.dumps(words): meaning(r.split(";")) for words, r in zip(commands, results, strict=True)
    }
    assert found == {json.dumps(words): meaning(translate_command(words)[0]) for words in commands}


def test_generator_expressions(translate):
    results = translate("_cuda_to_hip_translate_options(result {} CUDA)", EXPRESSIONS)
    assert dict(zip(EXPRESSIONS, results, strict=True)) == EXPRESSIONS
