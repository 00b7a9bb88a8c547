"""Translates nvcc's options, given as words, into those of hipcc and clang.

The words may come from a command line or from a build file, where they can hold unexpanded
variables. Translating the result again changes nothing.
"""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from hipify.buildfiles import names
from hipify.buildfiles.problems import (
    CHANGED_OPTION,
    LTO_IS_OFF,
    UNSUPPORTED_OPTION,
    Problem,
    unsupported_library,
)

OLD_STANDARD = re.compile(r"98|03|0x|11|1y|14")
STANDARD = "17"
"""ROCm's libraries and hipify's support headers need C++17, which is also nvcc's default."""

FAST_MATH = re.compile(r"-Ofast|-ffast-math")
EXACT_KERNELS = ("-Xarch_device", "-fno-fast-math")

CUDA_STREAM_SWITCH = "CUDA_API_PER_THREAD_DEFAULT_STREAM"
HIP_STREAM_SWITCH = "HIP_API_PER_THREAD_DEFAULT_STREAM"
PER_THREAD_LAUNCHES = "-fgpu-default-stream=per-thread"
"""HIP's macro covers the runtime's calls. Unlike CUDA's, it does not cover `<<< >>>`."""

_ARCHITECTURE_OPTIONS = {"-gencode", "--generate-code", "--gpu-architecture", "--gpu-code"}
_GENERIC_ARCHITECTURE_OPTIONS = {"-arch", "-code"}
_NVIDIA_ARCHITECTURE = re.compile(r"\b(sm|compute|lto)_")
_LIST_OPTIONS = {
    "--library": "-l",
    "--library-path": "-L",
    "--include-path": "-I",
    "--define-macro": "-D",
    "--undefine-macro": "-U",
    "--pre-include": "-include ",
    "--system-include": "-isystem ",
}
# hipError_t is [[nodiscard]] and cudaError_t is not, so clean CUDA code warns as HIP.
IGNORED_RESULTS = ("-Wno-error=unused-value", "-Wno-error=unused-result")
_WARNINGS_ARE_ERRORS = ("-Werror", *IGNORED_RESULTS)
_WARNING_KINDS = {
    "all-warnings": " ".join(_WARNINGS_ARE_ERRORS),
    "reorder": "-Werror=reorder",
    "deprecated-declarations": "-Werror=deprecated-declarations",
    "cross-execution-space-call": "",
    "default-stream-launch": "",
    "missing-launch-bounds": "",
    "ext-lambda-captures-this": "",
}
# Host options that would change what kernels compute, or how well, if they reached them.
_HOST_ONLY = re.compile(r"-O|-ffast-math|-funsafe-math|-ffinite-math|-ffp-|-fsanitize|-fassociat")
_IN_QUOTES = r"""(?P<quote>\\?["'])(?P<inner>(?:\\\\\\"|(?!(?P=quote))(?:\\.|[^\\]))*+)(?P=quote)"""
_QUOTED = re.compile(_IN_QUOTES, re.DOTALL)
_PASSED_ON = re.compile(rf"(?:{_IN_QUOTES}|\$[({{][^)}}]*[)}}]+|\\+[, ]|[^,\s])+", re.DOTALL)
_ESCAPED = {'"': r"\"", r"\"": r"\\\""}
# Options whose value is passed on unread, though it may look like an option of nvcc's.
_OPAQUE_VALUE = {"-o", "-MF", "-MT", "-Xarch_host", "-Xarch_device", "-Xclang", "-mllvm"}


@dataclass(frozen=True)
class Translation:
    """Replaces `count` words, starting at `index`."""

    index: int
    count: int
    words: tuple[str, ...]
    problem: Problem | None = None
    hides_host_options: bool = False
    """Whether a variable that was meant for the host compiler now reaches kernels as well."""

    def sparing_kernels(self, file_text: str) -> tuple[str, ...]:
        """The words, such that kernels stay exact if the file asks for fast math anywhere."""
        is_at_risk = self.hides_host_options and FAST_MATH.search(file_text)
        return (*self.words, *EXACT_KERNELS) if is_at_risk else self.words


@dataclass(frozen=True)
class _Use:
    """An option as written: its name, and its value if it turns out to take one."""

    index: int
    name: str
    value: str | None
    joined: bool

    def alone(self, *words: str, problem: Problem | None = None) -> Translation:
        return Translation(self.index, 1, words, problem)

    def with_value(self, *words: str, problem: Problem | None = None) -> Translation:
        count = 1 if self.joined or self.value is None else 2
        return Translation(self.index, count, words, problem)


def translate_options(
    words: Sequence[str], *, for_nvcc: bool, architectures: Sequence[str] = ()
) -> Iterator[Translation]:
    """Yield what changes. Unless `for_nvcc`, options that other programs have too are spared."""
    wanted = [f"--offload-arch={architecture}" for architecture in architectures]
    index = 0
    while index < len(words):
        word = words[index]
        if not word.startswith("-") or word in _OPAQUE_VALUE:
            index += 2 if word in _OPAQUE_VALUE else 1
            continue
        name, equals, joined = word.partition("=")
        following = words[index + 1] if index + 1 < len(words) else None
        use = _Use(index, name, joined if equals else following, bool(equals))
        if _names_architecture(use, for_nvcc):
            translation: Translation | None = use.with_value(*wanted)
            wanted = []
        else:
            translation = _translate(use, word, for_nvcc)
        if translation is None:
            index += 1
            continue
        if translation.problem or translation.words != tuple(
            words[index : index + translation.count]
        ):
            yield translation
        index += translation.count


def translate_command(
    words: Sequence[str], *, for_nvcc: bool = True, architectures: Sequence[str] = ()
) -> tuple[list[str], list[Problem]]:
    """Translate a whole list of arguments."""
    result = list(words)
    translations = list(translate_options(words, for_nvcc=for_nvcc, architectures=architectures))
    for translation in reversed(translations):
        result[translation.index : translation.index + translation.count] = translation.words
    return result, [translation.problem for translation in translations if translation.problem]


def _names_architecture(use: _Use, for_nvcc: bool) -> bool:
    if use.name in _GENERIC_ARCHITECTURE_OPTIONS:
        return for_nvcc or bool(_NVIDIA_ARCHITECTURE.search(use.value or ""))
    return use.name in _ARCHITECTURE_OPTIONS


def _translate(use: _Use, word: str, for_nvcc: bool) -> Translation | None:
    option = names.nvcc_options().get(use.name)
    if option is not None and (for_nvcc or not option.generic):
        return _from_table(use, option)
    if handler := _PASS_THROUGH.get(use.name):
        return handler(use)
    if use.name == "-flto":
        return use.alone("-fno-lto", problem=LTO_IS_OFF)
    if CUDA_STREAM_SWITCH in f"{word} {use.value}" and (
        translation := _stream_switch(use, word, for_nvcc)
    ):
        return translation
    if use.name in ("-Werror", "--Werror") and (translation := _warning_kinds(use, for_nvcc)):
        return translation
    if for_nvcc and (translation := _generic(use, word)):
        return translation
    if word.startswith("-l") and len(word) > 2:
        return _libraries(use.alone, word[2:])
    return None


def _stream_switch(use: _Use, word: str, for_nvcc: bool) -> Translation | None:
    if use.name in ("-D", "--define-macro"):
        become, macros = use.with_value, use.value or ""
    else:
        become, macros = use.alone, word[2:] if word.startswith("-D") else ""
    words = _repeat("-D", macros) if for_nvcc else [f"-D{macros}"]
    if all(each.partition("=")[0] != f"-D{CUDA_STREAM_SWITCH}" for each in words):
        return None
    renamed = (each.replace(CUDA_STREAM_SWITCH, HIP_STREAM_SWITCH) for each in words)
    return become(*renamed, *[PER_THREAD_LAUNCHES] * for_nvcc)


def _warning_kinds(use: _Use, for_nvcc: bool) -> Translation | None:
    """Only nvcc takes the kinds as a word of their own."""
    kinds = (use.value or "").split(",")
    if (use.joined and not for_nvcc) or not set(kinds) <= _WARNING_KINDS.keys():
        return None
    return use.with_value(*" ".join(_WARNING_KINDS[kind] for kind in kinds).split())


def _from_table(use: _Use, option: names.Option) -> Translation | None:
    become = use.with_value if option.value else use.alone
    if option.error:
        return _refuse(use, option.error)
    if option.values:
        value = {"1": "true", "0": "false"}.get(use.value or "", (use.value or "").strip("\"'"))
        if value in option.values:
            return become(*option.values[value].split())
        return None if use.name == "-x" else _refuse(use, "its value is not known here")
    problem = None
    if option.warning:
        problem = Problem(CHANGED_OPTION, f"`{use.name}`: {option.warning}", "Check the result")
    words = [word.replace("$1", use.value or "") for word in option.to.split()]
    return become(*words, problem=problem)


def _refuse(use: _Use, reason: str) -> Translation:
    problem = Problem(
        UNSUPPORTED_OPTION,
        f"`{use.name}` cannot be converted: {reason}",
        "Remove the option, or write hipcc's own in its place",
    )
    return use.alone(f"{use.name}={use.value}" if use.joined else use.name, problem=problem)


def _generic(use: _Use, word: str) -> Translation | None:
    """Options that compilers share, in the forms that only nvcc accepts."""
    value = use.value or ""
    if use.name in ("-std", "--std") and value.startswith("c++"):
        if OLD_STANDARD.fullmatch(value[3:]):
            return use.with_value(f"-std=c++{STANDARD}")
        return use.with_value(f"-std={value}")
    if re.fullmatch(r"-t\d+", word):
        return use.alone()
    if use.name in ("-O", "-m") and value.isdigit():
        return use.with_value(use.name + value)
    if use.name in ("-l", "--library") and value:
        return _libraries(use.with_value, value)
    if use.name in _LIST_OPTIONS and value:
        return use.with_value(*_repeat(_LIST_OPTIONS[use.name], value))
    if use.name in ("-I", "-L", "-isystem", "-include") and use.joined:
        return use.with_value(*_repeat(use.name + " " * (len(use.name) > 2), value))
    if word[:2] in ("-I", "-L", "-D", "-U") and "," in word:
        return use.alone(*_repeat(word[:2], word[2:]))
    return None


def _repeat(prefix: str, values: str) -> list[str]:
    """nvcc takes a comma list where other compilers take the option several times."""
    protected = re.search(r"""["'\\(<]""", re.sub(r"\$\(\w+\)", "", values))
    items = [values] if protected else [item for item in values.split(",") if item]
    if prefix.endswith(" "):
        return [word for item in items for word in (prefix.rstrip(), item)]
    return [prefix + item for item in items]


def _libraries(become: Callable[..., Translation], value: str) -> Translation:
    words, problem = [], None
    for name in value.split(",") if re.fullmatch(r"[\w,+-]+", value) else [value]:
        library = names.find_library(name) if name != "toolkit" else None
        words += [f"-l{link}" for link in (library.link if library else [name])]
        if names.is_unsupported_library(name):
            problem = unsupported_library(name)
    return become(*words, problem=problem)


def _passed_on(use: _Use) -> list[str]:
    """The options inside the value of -Xcompiler and its like."""
    return [re.sub(r"\\+,", ",", option) for option in _unpacked(use.value or "")]


def _unpacked(value: str) -> Iterator[str]:
    """nvcc hands the text to a shell, so quotes inside an option stay, and hold it together."""
    for part in _PASSED_ON.finditer(value):
        if not (quoted := _QUOTED.fullmatch(part[0])):
            yield part[0]
            continue
        # One level of quotes goes, and with it one level of escapes.
        quote = quoted["quote"]
        yield from _unpacked(quoted["inner"].replace(_ESCAPED.get(quote, quote), quote))


def _host_options(use: _Use) -> Translation:
    words = []
    for option in _passed_on(use):
        if _HOST_ONLY.match(option):
            words += ["-Xarch_host", option]
        elif option == "-Werror":
            words += _WARNINGS_ARE_ERRORS
        else:
            words += translate_command([option], for_nvcc=option.startswith("-std="))[0]
    return replace(use.with_value(*words), hides_host_options="$" in (use.value or ""))


def _linker_options(use: _Use) -> Translation | None:
    options = _passed_on(use)
    if use.name == "-Xlinker" and not use.joined and len(options) < 2:
        return None if use.value is None else use.with_value(use.name, use.value)
    if use.value and use.value[0] in "\"'" and " " not in use.value:
        return use.with_value(f"-Wl,{use.value}")  # The quotes may be protecting $ORIGIN.
    return use.with_value("-Wl," + ",".join(options)) if options else use.with_value()


def _assembler_options(use: _Use) -> Translation:
    options = _passed_on(use)
    words = ["-Rpass-analysis=kernel-resource-usage"] if {"-v", "--verbose"} & {*options} else []
    dropped = [option for option in options if not re.fullmatch(r"-v|--verbose|-O\d", option)]
    problem = None
    if dropped:
        message = f"ROCm has no PTX assembler, so `{' '.join(dropped)}` is dropped"
        problem = Problem(CHANGED_OPTION, message, "Tune the kernels on the AMD GPU")
    return use.with_value(*words, problem=problem)


_PASS_THROUGH: dict[str, Callable[[_Use], Translation | None]] = {
    "-Xcompiler": _host_options,
    "--compiler-options": _host_options,
    "-Xlinker": _linker_options,
    "--linker-options": _linker_options,
    "-Xptxas": _assembler_options,
    "--ptxas-options": _assembler_options,
}
