"""Converts command lines and lists of flags, as found in Makefiles and shell scripts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property

from hipify.buildfiles import paths, programs
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.flags import IGNORED_RESULTS, translate_options
from hipify.buildfiles.problems import UNSUPPORTED_TOOL, Problem
from hipify.buildfiles.words import Word, replace_words, split_commands

REFERENCE = re.compile(r"\$[({]?([A-Za-z_]\w*)")
PLATFORM_FLAG = "-D__HIP_PLATFORM_AMD__"

_MAKE_FUNCTION = re.compile(
    r"\$\((?P<name>if|foreach|eval|call|strip|filter-out|or|and|sort)\s(?P<inner>.*)\)", re.DOTALL
)
_SUBSTITUTION = re.compile(
    r"""(?:\w+=)?"?(?:\$\(shell\s|\$\$\(|`|\$\((?=(?:which|command|nvcc)\s))(?P<inner>[^`]*)[)`]"?"""
)
_QUOTED = re.compile(r"""(?:\w+=)?(["'])(?P<inner>[^"']* [^"']*)\1""")
_SHELL = re.compile(r"(.*/)?(ba|da|z)?sh -\w*c")
_POINTS_AT_NVCC = re.compile(r"[/=(,\"'\s]nvcc|^\(?nvcc[,)]")
# In a function's last argument, a comma is an ordinary character.
_COMMAS = {"if": 2, "foreach": 2, "filter-out": 1, "eval": 0, "strip": 0, "sort": 0}
_PASSED_THROUGH = re.compile(r"\$\(addprefix\s+-Xcompiler[ =]?,\s*((?:[^()]|\([^()]*\))*)\)")
_PATH_TO_NVCC = re.compile(
    r"""(?:(?:[\w./-]|\$\(\w+\)|\$\{?\w+\}?|"(?=[$/])|(?<=[)}])")*/)?""" + paths.NVCC.pattern
)
_MESSAGE = re.compile(r"[@+-]*(?:echo|printf)|\$\((?:info|warning|error)\s.*", re.DOTALL)
_NVIDIA_TOOL = re.compile(
    r"(?:.*/)?(ptxas|nvlink|fatbinary|cuobjdump|nvdisasm|nvprune|nvprof|nsys|ncu|nvidia-smi"
    r"|compute-sanitizer|cuda-memcheck|cuda-gdb|nvc\+\+|nvfortran|__nvcc_device_query)"
)
_HEADERS_VARIABLE = r"\$[({]CUDA_?INC\w*[)}]"
_DEEPEST_NESTING = 20


class Role(Enum):
    """What some words are."""

    COMMAND = auto()
    NVCC_OPTIONS = auto()
    # Such as a variable's value or a condition, which may hold a compiler, options or files.
    VALUE = auto()
    # The arguments of a program that is no build tool.
    ARGUMENTS = auto()


@dataclass
class CommandConverter:
    """Converts the commands of one file, given what its variables are used for."""

    context: BuildContext
    rocm_folder: str
    """An expression, in the file's language, for the folder where ROCm is installed."""
    compilers: set[str]
    """The variables that hold nvcc."""
    toolkit_variables: set[str]
    file_text: str
    sources: paths.Sources
    build_tools: set[str] = field(default_factory=set)
    """The variables that hold another compiler."""
    problems: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        variables = "|".join(map(re.escape, sorted(self.toolkit_variables)))
        reference = rf"\$[({{]?(?:{variables})\b[)}}]?" if variables else "(?!)"
        self._toolkit = re.compile(f"{reference}|{re.escape(self.rocm_folder)}")
        self._toolkit_headers = re.compile(
            rf"""(-I)?"?(?:(?:{self._toolkit.pattern})"?/include/?|{_HEADERS_VARIABLE})"?"""
        )

    def is_compiler(self, word: str) -> bool:
        word = programs.bare(word)
        if name := variable_named(word):
            return name in self.compilers
        return "nvcc" in word and _PATH_TO_NVCC.fullmatch(word) is not None

    def role_of_arguments(self, words: list[str]) -> Role:
        """What the words after a command's program are."""
        program = "".join(words[programs.program_index(words) :][:1])
        # A variable may stand for any launcher.
        after_variable = (
            variable_named(programs.bare(program)) and words[words.index(program) + 1 :]
        )
        if self.is_compiler(program) or (after_variable and self.is_compiler(after_variable[0])):
            return Role.NVCC_OPTIONS
        is_tool = variable_named(programs.bare(program)) in self.build_tools
        # A script that tries out a compiler is given its name, and links the runtime with it.
        is_probe = ("nvcc" in words and program.endswith(".sh")) or (
            program.lstrip('${"').rstrip('}"').isdigit() and "-lcudart" in words
        )
        is_tool = is_tool or is_probe
        if is_tool or programs.is_build_tool(program) or programs.looks_up_programs(program):
            return Role.VALUE
        return Role.ARGUMENTS

    def convert(self, text: str, offset: int, role: Role) -> str:
        """Convert one logical line."""
        text = _PASSED_THROUGH.sub(r"-Xcompiler \1", text)
        return self._convert(text, split_commands(text), offset, role, depth=0)

    def _convert(
        self, text: str, commands: Iterator[list[Word]], offset: int, role: Role, depth: int
    ) -> str:
        replacements: list[tuple[Word, str]] = []
        for words in commands:
            if words and not _MESSAGE.fullmatch(words[0].text):
                new = self._convert_command(words, offset, role, depth)
                replacements += [
                    (word, new[i]) for i, word in enumerate(words) if new[i] != word.text
                ]
        return replace_words(text, replacements)

    def _convert_command(
        self, words: list[Word], offset: int, role: Role, depth: int
    ) -> dict[int, str]:
        texts = [word.text for word in words]
        program = programs.program_index(texts) if role is Role.COMMAND else -1
        rest = self.role_of_arguments(texts) if role is Role.COMMAND else role
        if rest is Role.VALUE and any(map(self.is_compiler, texts[:2])):
            program, rest = int(not self.is_compiler(texts[0])), Role.NVCC_OPTIONS
        new = {} if rest is Role.ARGUMENTS else self._translate(words, program + 1, offset, rest)
        takes_paths = 0 <= program < len(texts) and programs.handles_files(texts[program])
        runs_shell = _SHELL.fullmatch(" ".join(texts[program : program + 2])) is not None
        for index, word in enumerate(words):
            own = Role.VALUE if index <= program else Role.COMMAND if runs_shell else rest
            nested = None if index in new else self._convert_inside(word, offset, own, depth)
            if nested is None:
                self._report_tool(word, offset, own)
                nested = new.get(index, word.text)
                is_about_build = own is not Role.ARGUMENTS or takes_paths
                # Further on, a bare `nvcc` is a word in a sentence.
                if is_about_build and (index <= program + 2 or _POINTS_AT_NVCC.search(nested)):
                    nested = _with_hipcc(nested)
                nested = self._with_new_files(nested, is_about_build)
            new[index] = nested
        if rest is not Role.ARGUMENTS:
            self._define_platform(words, new)
            _drop_repeated_runtime(new)
            self._allow_ignored_results(new)
        return new

    def _with_new_files(self, text: str, may_name_toolkit: bool) -> str:
        if paths.is_address(text) or _has_prose(text):
            return text
        if may_name_toolkit and not text.startswith("-D"):
            text = paths.TOOLKIT_FOLDER.sub(lambda _: self.rocm_folder, text)
            text = paths.rename_library_files(paths.follow_rocm_layout(text, self._toolkit))
        return self.sources.renamed(text)

    def _translate(self, words: list[Word], start: int, offset: int, role: Role) -> dict[int, str]:
        new: dict[int, str] = {}
        for translation in translate_options(
            [word.text for word in words[start:]],
            for_nvcc=role is Role.NVCC_OPTIONS,
            architectures=self.context.settings.arch,
        ):
            index = start + translation.index
            new.update(dict.fromkeys(range(index, index + translation.count), ""))
            new[index] = " ".join(translation.sparing_kernels(self.file_text))
            if translation.problem:
                self.problems.append(translation.problem.at(offset + words[index].start))
        return new

    def _report_tool(self, word: Word, offset: int, role: Role) -> None:
        if role is Role.VALUE and (tool := _NVIDIA_TOOL.fullmatch(word.text.lstrip("@+-"))):
            message = f"`{tool[1]}` is a tool of NVIDIA's that hipify does not replace"
            way_out = "Remove this step, or use ROCm's tool for the job"
            self.problems.append(Problem(UNSUPPORTED_TOOL, message, way_out, offset + word.start))

    def _convert_inside(self, word: Word, offset: int, role: Role, depth: int) -> str | None:
        """For a quoted list of options, a command within a word, or one of Make's functions."""
        text = word.text
        if depth > _DEEPEST_NESTING:
            return None
        separators, limit = ";|&", -1
        if found := _SUBSTITUTION.fullmatch(text):
            role = Role.COMMAND
        elif found := _MAKE_FUNCTION.fullmatch(text):
            separators, limit = ",", _COMMAS.get(found["name"], -1)
            role = Role.VALUE if role is Role.COMMAND else role
        else:
            found = None if role is Role.ARGUMENTS else _QUOTED.fullmatch(text)
            if not found or not (role is Role.COMMAND or found["inner"].startswith(("-", "$"))):
                return None
        start, end = found.span("inner")
        parts = split_commands(found["inner"], separators, limit)
        inner = self._convert(found["inner"], parts, offset + word.start + start, role, depth + 1)
        return text[:start] + inner + text[end:]

    def _allow_ignored_results(self, words: dict[int, str]) -> None:
        if self.context.has_host_code and IGNORED_RESULTS[-1] not in self.file_text:
            spared = " ".join(["-Werror", *IGNORED_RESULTS])
            words |= {index: spared for index, word in words.items() if word == "-Werror"}

    @cached_property
    def _defines_platform(self) -> bool:
        return PLATFORM_FLAG in self.file_text

    def _define_platform(self, words: list[Word], new: dict[int, str]) -> None:
        """A host compiler that is shown HIP's headers must also be told the platform."""
        for index in range(len(words)):
            headers = self._toolkit_headers.fullmatch(new[index])
            previous = new.get(index - 1)
            if headers is None or not (headers[1] or previous in ("-I", "-isystem")):
                continue
            if previous == "-isystem":
                # ROCm may be installed in /usr, and -isystem /usr/include breaks <cmath>.
                new[index - 1] = "-I"
            if not self._defines_platform:
                new[index] += f" {PLATFORM_FLAG}"


def variable_named(word: str) -> str:
    """The variable that is all of the word, or ""."""
    reference = REFERENCE.match(word)
    return reference[1] if reference and len(word) - reference.end() <= 1 else ""


def _has_prose(word: str) -> bool:
    return any(" " in each[2] for each in re.finditer(r"""(["'])(.*?)\1""", word, re.DOTALL))


def _with_hipcc(word: str) -> str:
    if "nvcc" not in word or paths.is_address(word) or _has_prose(word) or word.startswith("-D"):
        return word
    if "$(wildcard" in word:
        return paths.NVCC.sub("hipcc", word)  # This asks about a file, so the folder stays.
    return _PATH_TO_NVCC.sub(lambda path: '"' * (path[0].count('"') % 2) + "hipcc", word)


def _drop_repeated_runtime(words: dict[int, str]) -> None:
    """CUDA's runtime and driver are one library in ROCm. The last mention serves the linker."""
    for index in sorted(index for index, word in words.items() if word == "-lamdhip64")[:-1]:
        words[index] = ""
