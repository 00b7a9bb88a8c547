"""Converts command lines and lists of flags, as found in Makefiles and shell scripts."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from hipify.buildfiles import paths, programs
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.flags import HOST_LIST, translate_options, untranslated_option
from hipify.buildfiles.problems import (
    BuildProblem,
    asks_version,
    nvidia_tool,
    passes_nvcc,
    uncertain_option,
)
from hipify.buildfiles.variables import Role as Role
from hipify.buildfiles.variables import Variables
from hipify.buildfiles.words import Word, replace_words, split_commands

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
_FOR_HOST_COMPILER = re.compile(r"(?<![\w-])(?:-Xcompiler|--compiler-options)(?![\w-])")
_LISTS_ARCHITECTURES = re.compile(
    r"\$[({](?:addprefix\s+|patsubst\s[^,]*,\s*|\w+:%=)(?:-gencode|--generate-code|-arch)\b.*[)}]",
    re.DOTALL,
)
_ASKS_VERSION = re.compile(r"(?:nvcc|NVCC\W{1,2})\s+(?:--version|-V|--list-gpu-\w+)\b.*\|")
_MESSAGE = re.compile(r"[@+-]*(?:echo|printf)|\$\((?:info|warning|error)\s.*", re.DOTALL)
_HEADERS_VARIABLE = r"\$[({]CUDA_?INC\w*[)}]"
_C_SOURCE = re.compile(r"\.c\b")
_CPP_SOURCE = re.compile(r"\.(?:cc|cpp|cxx|C)\b")
_OBJECT = re.compile(r"\.o\b")
_DEEPEST_NESTING = 20


class Spellings(NamedTuple):
    """How the file's language names what the generated helpers provide."""

    compiler: str
    compiler_path: str
    rocm_folder: str
    openmp: str


class CommandConverter:
    """Converts the commands of one file, given what its variables are used for."""

    def __init__(self, context: BuildContext, spellings: Spellings, variables: Variables) -> None:
        self.problems: list[BuildProblem] = []
        self._context = context
        self._spellings = spellings
        self._variables = variables
        targets = (text.partition(":")[0] for text in variables.others if ":" in text)
        self._sources = paths.Sources(context, targets)
        names = "|".join(map(re.escape, sorted(variables.toolkits)))
        self._toolkit = re.compile(rf"\$[({{]?(?:{names})\b[)}}]?")
        self._toolkit_headers = re.compile(
            rf"""(-I)?"?(?:(?:{self._toolkit.pattern})"?/include/?|{_HEADERS_VARIABLE})"?"""
        )
        self._nvcc_words = variables.nvcc_words()
        self._kernels_use_openmp = any("-fopenmp" in word for word in self._nvcc_words)
        # In a tree for both vendors the generated headers define it, which is mostly soon enough.
        is_needed = not context.settings.dual or context.has_arm_before_shims
        self._defines_platform = is_needed and PLATFORM_FLAG not in variables.code
        self._rule = ""

    def convert(self, text: str, offset: int, role: Role, rule: str = "") -> str:
        """Convert one logical line. `rule` has a recipe's targets and prerequisites."""
        self._rule = rule
        if query := _ASKS_VERSION.search(text):
            self.problems.append(asks_version().at(offset + query.start()))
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
        texts, is_compiler = [word.text for word in words], self._variables.is_compiler
        program = programs.program_index(texts) if role is Role.COMMAND else -1
        rest = self._variables.role_of_arguments(texts) if role is Role.COMMAND else role
        if rest is Role.VALUE and any(map(is_compiler, texts[:2])):
            program, rest = int(not is_compiler(texts[0])), Role.NVCC_OPTIONS
        new = {} if rest is Role.ARGUMENTS else self._translate(words, program + 1, offset, rest)
        program_text = texts[program] if 0 <= program < len(texts) else ""
        runs_shell = _SHELL.fullmatch(" ".join(texts[program : program + 2])) is not None
        for index, word in enumerate(words):
            own = Role.VALUE if index <= program else Role.COMMAND if runs_shell else rest
            nested = None if index in new else self._convert_inside(word, offset, own, depth)
            if nested is None:
                nested = new[index] if index in new else self._leaf(word, offset, own, program_text)
                is_about_build = own is not Role.ARGUMENTS or programs.handles_files(program_text)
                # Further on, a bare `nvcc` is a word in a sentence.
                if is_about_build and (index <= program + 2 or _POINTS_AT_NVCC.search(nested)):
                    nested = self._with_new_compiler(nested, is_run=index == program)
                nested = self._with_new_files(nested, is_about_build)
            new[index] = nested
        if rest is not Role.ARGUMENTS:
            self._show_headers(new)
            self._link_runtime(texts, new)
        if program_text and rest is not Role.ARGUMENTS:
            new[program] = self._for_host_code(new[program], texts)
        return new

    def _translate(self, words: list[Word], start: int, offset: int, role: Role) -> dict[int, str]:
        new: dict[int, str] = {}
        for translation in translate_options(
            [word.text for word in words[start:]],
            for_nvcc=role is Role.NVCC_OPTIONS,
            architectures=self._context.settings.arch,
            around=self._nvcc_words,
            for_script=True,
        ):
            index = start + translation.index
            new.update(dict.fromkeys(range(index, index + translation.count), ""))
            new[index] = " ".join(translation.words)
            if translation.problem:
                self.problems.append(translation.problem.at(offset + words[index].start))
        return new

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

    def _leaf(self, word: Word, offset: int, role: Role, program: str) -> str:
        """A word that is no option by itself. What cannot be converted in it is reported."""
        text, problem = word.text, None
        if role is Role.ARGUMENTS:
            if text == "nvcc" and programs.is_script(program):
                problem = passes_nvcc(programs.unquoted_name(program))
        elif _LISTS_ARCHITECTURES.fullmatch(text):
            return " ".join(f"--offload-arch={name}" for name in self._context.settings.arch)
        elif tool := programs.nvidia_tool(text):
            problem = nvidia_tool(tool)
        else:
            text = _FOR_HOST_COMPILER.sub(HOST_LIST, text)
            if not text.startswith("-D") and (option := untranslated_option(text)):
                problem = uncertain_option(option)
        if problem:
            self.problems.append(problem.at(offset + word.start))
        return text

    def _with_new_compiler(self, word: str, is_run: bool) -> str:
        if "nvcc" not in word or paths.is_address(word) or _has_prose(word) or word[:2] == "-D":
            return word
        is_path = "/nvcc" in word and not is_run
        compiler = self._spellings.compiler_path if is_path else self._spellings.compiler
        # The path may have taken an opening quote along.
        return paths.PATH_TO_NVCC.sub(
            lambda path: f'"{compiler}' if path[0].count('"') % 2 else compiler, word
        )

    def _with_new_files(self, text: str, may_name_toolkit: bool) -> str:
        if paths.is_address(text) or _has_prose(text):
            return text
        if may_name_toolkit and not text.startswith("-D"):
            text = paths.TOOLKIT_FOLDER.sub(lambda _: self._spellings.rocm_folder, text)
            text = paths.rename_library_files(paths.follow_rocm_layout(text, self._toolkit))
        return self._sources.renamed(text)

    def _show_headers(self, words: dict[int, str]) -> None:
        """A host compiler that is shown HIP's headers must also be told the platform."""
        for index, word in words.items():
            headers, previous = self._toolkit_headers.fullmatch(word), words.get(index - 1)
            if headers is None or not (headers[1] or previous in ("-I", "-isystem")):
                continue
            if previous == "-isystem":
                # ROCm may be installed in /usr, and -isystem /usr/include breaks <cmath>.
                words[index - 1] = "-I"
            if self._defines_platform:
                words[index] += f" {PLATFORM_FLAG}"

    def _link_runtime(self, old: list[str], new: dict[int, str]) -> None:
        """CUDA's runtime and driver are one library in ROCm. The last mention serves the linker."""
        mentions = sorted(index for index, word in new.items() if word == "-lamdhip64")
        new |= dict.fromkeys(mentions[:-1], "")
        if mentions and self._kernels_use_openmp and old[mentions[-1]] != "-lamdhip64":
            new[mentions[-1]] += f" {self._spellings.openmp}"

    def _for_host_code(self, program: str, words: list[str]) -> str:
        """What a host compiler needs for C++ that includes ROCm's headers."""
        variables, context = self._variables, self._context
        if not ((context.has_host_code or context.has_arm_before_shims) and variables.builds_cuda):
            return program
        if not variables.is_host_compiler(program):
            return program
        reach = variables.reach(" ".join([*words, self._rule]), without=_OBJECT)
        is_cpp = any(map(_CPP_SOURCE.search, reach))
        if not (is_cpp or (context.has_arm_before_shims and any(map(_C_SOURCE.search, reach)))):
            return program
        if self._defines_platform and not any(map(self._is_toolkits_headers, reach)):
            program += f" {PLATFORM_FLAG}"
        if is_cpp and context.hip_only_sources:
            return programs.launched(program, f"{self._spellings.compiler} --or")
        return program

    def _is_toolkits_headers(self, word: str) -> bool:
        return self._toolkit_headers.fullmatch(self._with_new_files(word, True)) is not None


def _has_prose(word: str) -> bool:
    quoted = re.finditer(r"""(["'])(.*?)\1""", re.sub(r"\$\(wildcard\s+", "", word), re.DOTALL)
    return any(" " in text[2] for text in quoted)
