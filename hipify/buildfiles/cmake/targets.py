"""Commands that give targets their sources, among them FindCUDA's macros."""

import re
from itertools import islice

from hipify.buildfiles import names, paths
from hipify.buildfiles.cmake.file import VARIABLE, CMakeFile
from hipify.buildfiles.flags import EXACT_KERNELS, FAST_MATH
from hipify.buildfiles.problems import UNSUPPORTED_COMMAND, Problem

_FLAGS_VARIABLE = "${CUDA_NVCC_FLAGS}"
_KEEPS_HOST_FLAGS_OUT = re.compile(r"(?i)\bset\s*\(\s*CUDA_PROPAGATE_HOST_FLAGS\s+(off|false|0)")
_MARKS_SOURCES = re.compile(r"\bLANGUAGE HIP\s*\Z|\A(GLOB )?HIP_SOURCES\b")
_ADDS_LIBRARY = re.compile(r"cuda_add_(cublas|cufft)_to_target")
_NO_COUNTERPART = re.compile(
    r"cuda_(compile(_ptx|_fatbin|_cubin)?|wrap_srcs|build_clean_target"
    r"|(compute|link)_separable_compilation_\w+)"
)


def convert_macro(file: CMakeFile) -> None:
    """FindCUDA's macros. Any other command that starts with cuda_ is the project's own."""
    command = file.command
    if command.name in ("cuda_add_executable", "cuda_add_library"):
        command.spelling = command.spelling[len("cuda_") :]
        _pass_flags(file)
    elif command.name == "cuda_include_directories":
        command.spelling = command.spelling[len("cuda_") :]
    elif command.name == "cuda_select_nvcc_arch_flags":
        command.removed = True
    elif command.name == "cuda_find_library_local_first" and len(command.arguments) > 1:
        library = names.find_library(command.values[1])
        wanted = library.link if library else command.values[1:2]
        command.removed = True
        command.after += [f"find_library({command.first} {name})" for name in wanted[:1]]
    elif (adds := _ADDS_LIBRARY.fullmatch(command.name)) and (
        library := names.find_library(adds[1])
    ):
        # A property, because a target cannot mix the two forms of target_link_libraries().
        command.removed = True
        targets = " ".join(file.targets_for(library))
        command.after += [
            f"set_property(TARGET {command.first} APPEND PROPERTY {name} {targets})"
            for name in ("LINK_LIBRARIES", "INTERFACE_LINK_LIBRARIES")
        ]
    elif _NO_COUNTERPART.fullmatch(command.name):
        message = f"FindCUDA's `{command.spelling}` has no counterpart in CMake's HIP language"
        way_out = "Add the sources to a target, such as an OBJECT library"
        file.report(Problem(UNSUPPORTED_COMMAND, message, way_out))


def _pass_flags(file: CMakeFile) -> None:
    """FindCUDA gives each target the flags that are set when the target is added."""
    command = file.command
    flags = [] if _KEEPS_HOST_FLAGS_OUT.search(file.text) else ["${CMAKE_CXX_FLAGS}"]
    flags += [_FLAGS_VARIABLE]
    if flags[0] != _FLAGS_VARIABLE and re.search(r"-std=\w+\+\+(98|03|0x|11|1y|14)", file.text):
        flags.append("-std=c++17")
    if flags[0] != _FLAGS_VARIABLE and FAST_MATH.search(file.text):
        flags[1:1] = EXACT_KERNELS
    texts = [argument.text for argument in command.arguments]
    if "OPTIONS" in texts:
        options = command.arguments[texts.index("OPTIONS") :]
        flags += [argument.text for argument in options[1:] if argument.text]
        for argument in options:
            argument.text = ""
    command.after += [
        f'string(JOIN " " HIP_TARGET_FLAGS {" ".join(flags)})',
        f"target_compile_options({command.first} PRIVATE"
        ' "$<$<COMPILE_LANGUAGE:HIP>:SHELL:${HIP_TARGET_FLAGS}>")',
    ]


def collect_renamed_sources(file: CMakeFile) -> None:
    """`aux_source_directory` knows the suffix .cu, and passes over .hip."""
    words = [argument.text for argument in file.command.arguments]
    has_renamed = file.context.renames_sources and file.context.renamed
    if has_renamed and len(words) == 2 and not _is_followed_by_our_steps(file):
        folder, variable = words[0].strip('"'), words[1]
        file.command.after += [
            f'file(GLOB HIP_SOURCES "{folder}/*.hip")',
            f"list(APPEND {variable} ${{HIP_SOURCES}})",
        ]


def mark_sources_as_hip(file: CMakeFile) -> None:
    """Where .cu files keep their names, CMake has to be told their language."""
    command = file.command
    if _is_followed_by_our_steps(file):
        return
    sources = [argument.text for argument in command.arguments[1:]]
    named = [source for source in sources if paths.names_cuda_source(source)]
    lists = [source for source in sources if _may_hold_cuda_sources(file, source)]
    # A source's properties are those of the folder in which its target was made.
    scope = f" TARGET_DIRECTORY {command.first}" if command.name == "target_sources" else ""
    steps = []
    if lists:
        steps = [
            f"set(HIP_SOURCES {' '.join(named + lists)})",
            'list(FILTER HIP_SOURCES INCLUDE REGEX "[.]cu$")',
        ]
        named = ["${HIP_SOURCES}"]
    if named:
        steps.append(
            f"set_source_files_properties({' '.join(named)}{scope} PROPERTIES LANGUAGE HIP)"
        )
    command.after[:0] = steps


def _is_followed_by_our_steps(file: CMakeFile) -> bool:
    return any(_MARKS_SOURCES.search(each.body) for each in islice(file.following, 1))


def _may_hold_cuda_sources(file: CMakeFile, source: str) -> bool:
    if not file.context.libraries or not source.strip('"').endswith("}"):
        return False
    if not VARIABLE.fullmatch(source.strip('"')):
        return True  # A variable holds the end of its name.
    for name in file.reached_from(source):
        assignments = file.assignments.get(name)
        if assignments is None and not name.startswith(("CMAKE_", "PROJECT_")):
            return True
        for command in assignments or ():
            if command.name == "aux_source_directory" or re.search(r"\.cu\b|\.c?\*", command.body):
                return True
    return False
