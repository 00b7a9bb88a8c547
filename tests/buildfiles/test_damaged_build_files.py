"""Seeded fuzzing: whatever a build file holds, conversion ends and its findings are in the file."""

import random

import pytest

from hipify.buildfiles import BuildContext, convert_build_file
from hipify.buildfiles.cmake.syntax import CMakeSyntaxError, parse
from hipify.settings import Settings

SHARED = [
    *"()\"'\\#;,=:<>{}[]$|\t\n\n    \xe9\0",
    *("\r\n", "\\\n", "a", "a.cu", "nvcc", "-G", "-dc", "-x", "-arch", "-gencode", "-Xcompiler"),
    *("-Xlinker", "-Xptxas", "-std", "-l", "-lcublas", "-I", "--ftz", "/usr/local/cuda", "/lib64"),
]
CMAKE_COMMANDS = [
    *("project", "set", "list", "string", "find_package", "if", "elseif", "endif", "foreach"),
    *("set_property", "set_target_properties", "target_link_libraries", "add_compile_options"),
    *("cuda_add_library", "cuda_add_cublas_to_target", "add_custom_command", "include"),
    *("find_library", "add_executable", "enable_language", "cmake_minimum_required"),
]
CMAKE_WORDS = [
    *("CUDA", "CUDNN", "FindCUDA", "CMAKE_CUDA_FLAGS", "CMAKE_CUDA_ARCHITECTURES", "CUDA::cufft"),
    *("PROPERTY", "PROPERTIES", "CUDA_SEPARABLE_COMPILATION", "CUDA_ARCHITECTURES", "APPEND"),
    *("OPTIONS", "COMMAND", "CACHE", "${CUDA_LIBRARIES}", "${A}", "A", "cudart", "culibos", "ON"),
    *("$<$<COMPILE_LANGUAGE:CUDA>:", "$<IF:", ">", '""', '"-G -dc"', "-G", "-arch", "-Xcompiler"),
    *("--extended-lambda", "a.cu", "# note\n", "#[[ note ]]", "\n", "[[a]]", "(a)"),
]
PIECES = {
    "CMakeLists.txt": SHARED + CMAKE_WORDS + [f"\n{name}(" for name in CMAKE_COMMANDS],
    "Makefile": [*SHARED, "$(if ", "$(foreach ", "$(NVCC)", "$(CUDA_HOME)", "define", "\na:\n\t"],
    "build.sh": [*SHARED, "\nA=", "$A", "\nnvcc "],
    "compile_commands.json": [*SHARED, '[{"command": "nvcc ', '"}]', '"arguments"', '"file"'],
}


def convert(name, text, generator):
    context = BuildContext(generator.random() < 0.5, frozenset(["nvtx"]), Settings())
    converted, diagnostics = convert_build_file(name, text, context)
    assert all(1 <= diagnostic.line <= text.count("\n") + 1 for diagnostic in diagnostics), text
    return converted


@pytest.mark.parametrize("name", PIECES)
def test_random_text(name):
    generator = random.Random(name)
    for _ in range(1500):
        convert(
            name, "".join(generator.choices(PIECES[name], k=generator.randrange(30))), generator
        )


def test_cmake_stays_well_formed_and_keeps_its_comments():
    generator = random.Random(1)
    for _ in range(1500):
        text = "".join(
            f"{generator.choice(CMAKE_COMMANDS)}("
            f"{' '.join(generator.choices(CMAKE_WORDS, k=generator.randrange(6)))})\n"
            for _ in range(3)
        )
        converted = convert("CMakeLists.txt", text, generator)
        assert converted.count("note") == text.count("note"), text
        try:
            parse(converted)
        except CMakeSyntaxError:
            pytest.fail(f"{text}\nbecame\n{converted}")
