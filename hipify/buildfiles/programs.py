"""Which program a command runs. Only a compiler's words are options; another's are its own text."""

import re
from collections.abc import Sequence

ENVIRONMENT = re.compile(r"[@+-]*[A-Za-z_]\w*=")

_LAUNCHER = re.compile(
    r"(.*/)?(s?ccache|distcc|time|env|exec|sudo|nice|nohup|command|eval|xargs|libtool|bear)"
    r"|if|then|elif|else|do|while|until|!|\{|export|local|-.*|"
    r"|\$[({](EXEC|Q|V|AT|QUIET\w*|SILENT|CCACHE|\w*LAUNCHER|TIME|LIBTOOL|ENV)[)}]"
)
_BUILD_TOOL = re.compile(
    r"(.*[/-])?(cc|c\+\+|gcc|g\+\+|clang(\+\+)?|ld(\.\w+)?|gfortran|ic(c|pc|x|px)|cl|hipcc"
    r"|mpi(cc|cxx|c\+\+|CC|f90|fort)|g?make|cmake|configure)(-[\d.]+)?(\.exe)?"
    r"|\$[({]?(\w*(CC|CXX|CPP|FC|F90|LD|LINK|LINKER|COMPILER|MAKE)|(LINK|COMPILE)\.\w+)[)}]?"
)
_HOST_COMPILER = re.compile(
    r"(.*[/-])?(g\+\+|c\+\+|(?<!hip-)clang\+\+|gcc|cc|icpc|icpx|mpi(cxx|c\+\+|CC))(-[\d.]+)?"
)
_SCRIPT = re.compile(r".*\.(sh|bash|py|pl)")
_NVIDIA_TOOL = re.compile(
    r"(?:.*/)?(ptxas|nvlink|fatbinary|cuobjdump|nvdisasm|nvprune|nvprof|nsys|ncu|nvidia-smi"
    r"|compute-sanitizer|cuda-memcheck|cuda-gdb|nvc\+\+|nvfortran|__nvcc_device_query)"
)
_PREFIXES = re.compile(r"(?:[@+(-]|\$\((?:Q|V|AT)\))*")
_LOOKS_UP = re.compile(r"which|type|hash|whereis")
_HANDLES_FILES = re.compile(
    r"cp|ln|install|ls|cd|test|\[+|dirname|realpath|readlink|find|patchelf|for|\$[({](CP|LN)[)}]"
)


def program_index(words: Sequence[str]) -> int:
    """The word that names the program, after any launcher, keyword or variable to set."""
    for index, word in enumerate(words):
        if not ENVIRONMENT.match(word) and not _LAUNCHER.fullmatch(
            unquoted_name(word) if index < 1 else word
        ):
            return index
    return len(words)


def unquoted_name(word: str) -> str:
    """Without Make's prefixes, a subshell's bracket, or quotes."""
    return _PREFIXES.sub("", word, count=1).strip('"')


def launched(word: str, launcher: str) -> str:
    """The launcher goes after Make's prefixes."""
    return _PREFIXES.sub(lambda prefixes: f"{prefixes[0]}{launcher} ", word, count=1)


def is_build_tool(word: str) -> bool:
    """A host compiler, a linker, or another build that takes their options."""
    return _BUILD_TOOL.fullmatch(unquoted_name(word)) is not None


def is_host_compiler(word: str) -> bool:
    return _HOST_COMPILER.fullmatch(unquoted_name(word)) is not None


def is_script(word: str) -> bool:
    return _SCRIPT.fullmatch(unquoted_name(word)) is not None


def nvidia_tool(word: str) -> str:
    """The name of the toolkit's program, other than nvcc, that the word runs, or ""."""
    tool = _NVIDIA_TOOL.fullmatch(unquoted_name(word))
    return tool[1] if tool else ""


def looks_up_programs(word: str) -> bool:
    return _LOOKS_UP.fullmatch(unquoted_name(word)) is not None


def handles_files(word: str) -> bool:
    return _HANDLES_FILES.fullmatch(unquoted_name(word)) is not None
