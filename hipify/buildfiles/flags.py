"""Translates nvcc's options into those of ROCm's clang.

`translate_command` takes the arguments of a whole command. `translate_options` takes what a build
file shows of one, which can hold quotes and variables. Translating its result changes nothing.
"""

import os
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import Enum, auto

from hipify.buildfiles import names
from hipify.buildfiles.nvcc_command import CUDA_STREAM_SWITCH as CUDA_STREAM_SWITCH
from hipify.buildfiles.nvcc_command import Use, outcomes, read_options, settings_of
from hipify.buildfiles.nvcc_table import Option, matches, nvcc_table
from hipify.buildfiles.option_lists import InArguments, InText, Lists
from hipify.buildfiles.problems import (
    CHANGED_OPTION,
    LTO_IS_OFF,
    RUN_THE_ORIGINAL,
    UNSUPPORTED_OPTION,
    BuildProblem,
    unsupported_library,
)

OLD_STANDARD = re.compile(r"98|03|0x|11|1y|14")
STANDARD = "17"
"""ROCm's libraries and hipify's support headers need C++17, which is also nvcc's default."""

HIP_STREAM_SWITCH = "HIP_API_PER_THREAD_DEFAULT_STREAM"
PER_THREAD_LAUNCHES = "-fgpu-default-stream=per-thread"
"""HIP's macro covers the runtime's calls. Unlike CUDA's, it does not cover `<<< >>>`."""

HOST_LIST = "-Xhost"
"""The generated hip-clang++ splits the list after it when the build runs, as nvcc does."""

_OPTION_NAME = re.compile(r"(?<![\w-])--?[A-Za-z][\w-]*")
_NAME_AS_VALUE = re.compile(r"(?P<macro>-D\w+=)(?P<name>(?i:_*(?:cu|nv|thrust))\w+)")
_HALF_SWITCH = re.compile(r"(?P<option>-[DU])(?P<name>__CUDA_NO_HALF\w+)(?P<value>.*)")
_SOURCE_SUFFIXES = {".cu", ".hip", ".c", ".cc", ".cpp", ".cxx", ".C"}


class _Reader(Enum):
    WHOLE_COMMAND = auto()
    # Of text in a build file.
    CLANG = auto()
    SCRIPT = auto()


@dataclass(frozen=True)
class Translation:
    """Replaces `count` words, starting at `index`."""

    index: int
    count: int
    words: tuple[str, ...]
    problem: BuildProblem | None = None


def translate_command(
    words: Sequence[str], *, for_nvcc: bool = True, architectures: Sequence[str] = ()
) -> tuple[list[str], list[BuildProblem]]:
    """Translate the arguments of one command, and add what nvcc does unasked.

    Unless `for_nvcc`, it is a host compiler's, and only CUDA's libraries and macros change.
    """
    translator = _Translator(words, for_nvcc, architectures, _Reader.WHOLE_COMMAND)
    translations = list(translator.translations())
    result = list(words)
    for translation in reversed(translations):
        result[translation.index : translation.index + translation.count] = translation.words
    if for_nvcc:
        result = [*_kernel_level_last(_language_first(result)), *nvcc_table().lenient]
    return result, [translation.problem for translation in translations if translation.problem]


def translate_options(
    words: Sequence[str],
    *,
    for_nvcc: bool,
    architectures: Sequence[str] = (),
    around: Sequence[str] = (),
    for_script: bool = False,
) -> Iterator[Translation]:
    """Yield what changes. Unless `for_nvcc`, options that other programs have too are spared.

    `around` are other words of the build, which may end up in the same command. `for_script`
    says that the generated hip-clang++ will read the result.
    """
    reader = _Reader.SCRIPT if for_script else _Reader.CLANG
    return _Translator(words, for_nvcc, architectures, reader).translations(around)


def untranslated_option(text: str) -> str:
    """The first option in the text that only nvcc has, or ""."""
    options = nvcc_table().options
    found = (name for name in _OPTION_NAME.findall(text) if name in options and name != "-Xlinker")
    return next((name for name in found if not options[name].generic), "")


def _language_first(words: list[str]) -> list[str]:
    """nvcc's -x holds for every source, and clang's only for those that follow."""
    sources = (
        index
        for index, word in enumerate(words)
        if os.path.splitext(word)[1] in _SOURCE_SUFFIXES
        and not word.startswith("-")
        and words[index - 1 : index] not in (["-o"], ["-include"], ["-MT"])
    )
    first = next(sources, len(words))
    if "-x" not in words[first:]:
        return words
    at = words.index("-x", first)
    return [*words[:first], *words[at : at + 2], *words[first:at], *words[at + 2 :]]


def _kernel_level_last(words: list[str]) -> list[str]:
    """nvcc's -O is for host code, and clang obeys whichever comes last."""
    for index, word in enumerate(words):
        if word.startswith("-O") and words[index - 1 : index] == ["-Xarch_device"]:
            return [*words[: index - 1], *words[index + 1 :], "-Xarch_device", word]
    return [*words, "-Xarch_device", nvcc_table().kernel_optimization]


class _Translator:
    def __init__(
        self,
        words: Sequence[str],
        for_nvcc: bool,
        architectures: Sequence[str],
        reader: _Reader,
    ) -> None:
        self._uses = list(read_options(words, for_nvcc))
        self._for_nvcc = for_nvcc
        self._architectures = [f"--offload-arch={name}" for name in architectures]
        self._for_script = reader is _Reader.SCRIPT
        self._is_whole = reader is _Reader.WHOLE_COMMAND
        self._lists: Lists = InArguments() if self._is_whole else InText()
        self._problem: BuildProblem | None = None

    def translations(self, around: Sequence[str] = ()) -> Iterator[Translation]:
        has_settings = any(map(settings_of, self._uses))
        decided = outcomes(self._uses, read_options(around, for_nvcc=True)) if has_settings else {}
        for use in self._uses:
            self._problem = None
            words = (*self._translate(use), *decided.get(use, ()))
            if self._problem or words != use.words:
                yield Translation(use.index, len(use.words), words, self._problem)

    def _translate(self, use: Use) -> Sequence[str]:
        option = use.option
        if option is None:
            # nvcc forwards it to the host compiler. Text may be shared with that compiler.
            is_forwarded = self._for_nvcc and self._is_whole
            return self._host_option(use.name) if is_forwarded else self._any_compilers(use.name)
        if option.script and self._for_script:
            return option.script.split()
        if option.error:
            return self._refuse(use, option.error)
        if option.architecture:
            wanted, self._architectures = self._architectures, []
            return wanted
        if option.passes:
            passing = {"compiler": self._host, "linker": self._linker, "ptxas": self._ptxas}
            return passing[option.passes](use)
        if option.each:
            return self._list(use, option)
        if option.sets:
            return () if settings_of(use) else self._refuse(use, "its value is not known here")
        if option.values:
            if use.choice in option.values:
                return option.values[use.choice].split()
            is_clangs = use.name == "-x"
            return use.words if is_clangs else self._refuse(use, "its value is not known here")
        if option.warning:
            message = f"`{use.name}`: {option.warning}"
            self._problem = BuildProblem(CHANGED_OPTION, message, "Check the result")
        if option.value and option.to and not use.value:
            return use.words  # The value follows from elsewhere.
        return [_with_new_standard(word.replace("$1", use.value)) for word in option.to.split()]

    def _refuse(self, use: Use, reason: str) -> Sequence[str]:
        self._problem = BuildProblem(
            UNSUPPORTED_OPTION,
            f"`{use.name}` cannot be converted: {reason}",
            f"Write clang's own option in its place, or {RUN_THE_ORIGINAL}",
        )
        return use.words

    def _list(self, use: Use, option: Option) -> Sequence[str]:
        """nvcc takes a comma list where other compilers take the option several times."""
        is_macro = option.each[:2] in ("-D", "-U")
        items = self._lists.macros(use.value) if is_macro else self._lists.paths(use.value)
        spelled = [word.replace("$1", item) for item in items for word in option.each.split()]
        words = [new for word in spelled for new in self._any_compilers(word)]
        is_shared_form = words == ["".join(use.words)]
        return use.words if is_shared_form or not use.value else words

    def _any_compilers(self, word: str) -> list[str]:
        """What changes whichever compiler reads it."""
        if word.partition("=")[0] == "-flto":
            self._problem = LTO_IS_OFF
            return ["-fno-lto"]
        if word.partition("=")[0] == f"-D{CUDA_STREAM_SWITCH}":
            renamed = word.replace(CUDA_STREAM_SWITCH, HIP_STREAM_SWITCH)
            return [renamed, PER_THREAD_LAUNCHES] if self._for_nvcc else [renamed]
        if switch := _HALF_SWITCH.fullmatch(word):
            return [switch["option"] + _hip_name(switch["name"]) + switch["value"]]
        if definition := _NAME_AS_VALUE.fullmatch(word):
            return [definition["macro"] + _hip_name(definition["name"])]
        if not re.fullmatch(r"-l[\w,+-]+", word):
            return [word]
        words = []
        for name in word[2:].split(","):
            library = names.find_library(name) if name != "toolkit" else None
            words += [f"-l{link}" for link in (library.link if library else [name])]
            if names.is_unsupported_library(name):
                self._problem = unsupported_library(name)
        return words

    def _host(self, use: Use) -> Sequence[str]:
        if self._for_script and (not use.value or re.search(r"[$`]", use.value)):
            return [use.words[0].replace(use.name, HOST_LIST, 1), *use.words[1:]]
        options = self._lists.options(use.value)
        if any(other.option and other.option.to == "-O$1" for other in self._uses):
            # nvcc puts its own -O after these.
            options = [option for option in options if not option.startswith("-O")]
        return [word for option in options for word in self._host_option(option)]

    def _host_option(self, option: str) -> list[str]:
        table = nvcc_table()
        if matches(option, table.dropped):
            return []
        if matches(option, table.host_only):
            return ["-Xarch_host", option]
        return self._any_compilers(_with_new_standard(option.replace("-Werror=", "-W", 1)))

    def _linker(self, use: Use) -> Sequence[str]:
        options = self._lists.options(use.value)
        if self._is_whole:
            return [word for option in options for word in self._linker_option(option)]
        if use.name == "-Xlinker" and len(use.words) == 2 and len(options) < 2:
            return self._linker_option(use.value)
        if use.value.startswith(("'", '"')) and " " not in use.value:
            return [f"-Wl,{use.value}"]  # The quotes may be protecting $ORIGIN.
        return ["-Wl," + ",".join(options)] if options else use.words

    def _linker_option(self, option: str) -> list[str]:
        return self._any_compilers(option) if option.startswith("-l") else ["-Xlinker", option]

    def _ptxas(self, use: Use) -> Sequence[str]:
        options = self._lists.options(use.value)
        silent = [*nvcc_table().silent_ptxas_options, "-v", "--verbose"]
        if dropped := [option for option in options if not matches(option, silent)]:
            message = f"ROCm has no PTX assembler, so `{' '.join(dropped)}` is dropped"
            self._problem = BuildProblem(CHANGED_OPTION, message, "Tune the kernels on the AMD GPU")
        is_verbose = "-v" in options or "--verbose" in options
        return nvcc_table().options["--resource-usage"].to.split() if is_verbose else ()


def _hip_name(name: str) -> str:
    from hipify.settings import Settings
    from hipify.tables import load_tables  # Few commands need it, and each compile comes here.

    row = load_tables(Settings()).row(name)
    return row.to if row and row.to and row.is_rename else name


def _with_new_standard(word: str) -> str:
    dialect, _, year = word.partition("++")
    is_old = dialect in ("-std=c", "-std=gnu") and OLD_STANDARD.fullmatch(year)
    return f"{dialect}++{STANDARD}" if is_old else word
