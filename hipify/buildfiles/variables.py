"""Works out what the variables of a Makefile or script are for, without evaluating them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping

from hipify.buildfiles import paths, programs
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.shell import REFERENCE, CommandConverter, Role, variable_named
from hipify.buildfiles.words import split_commands

_COMPILER_NAMES = {"NVCC", "CUDACXX"}
_FLAGS_NAME = re.compile(r"(?i)(nvcc|cuda|^nv|^cu)_?[a-z]*_?(flags|opts|options|args)|gencode")
# Make's own rules, or another file, may pass these to a compiler.
_BUILD_NAME = re.compile(r"(?i)flags$|libs?$|libraries$|inc(ludes?)?$|^(cc|cxx|ld|nvcc)$|path$")
_TOOLKIT_NAME = re.compile(
    r"CUDA_?(PATH|HOME|DIR|ROOT|TOOLKIT|INSTALL_PATH|TOOLKIT_PATH)|ROCM_PATH"
)
_FINDS_NVCC = re.compile(r"(which|command -v) nvcc")


def closure(start: Iterable[str], following: Mapping[str, Iterable[str]]) -> set[str]:
    reached, pending = set(), list(start)
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += following.get(name, ())
    return reached


class Variables:
    def __init__(self, assignments: Iterable[tuple[str, str]]) -> None:
        self.values: dict[str, list[str]] = {}
        self._refers_to: dict[str, list[str]] = defaultdict(list)
        self._used_by: dict[str, list[str]] = defaultdict(list)
        self._holders: dict[re.Pattern[str], set[str]] = {}
        for name, value in assignments:
            self.values.setdefault(name, []).append(value.strip())
            for other in REFERENCE.findall(value):
                self._refers_to[name].append(other)
                self._used_by[other].append(name)

    def may_hold(self, text: str, word: re.Pattern[str]) -> bool:
        """Whether `text` may expand, under any condition, to such a word among others."""
        if word not in self._holders:
            holders = (name for name, values in self.values.items() if _has(" ".join(values), word))
            self._holders[word] = closure(holders, self._used_by)
        return _has(text, word) or not self._holders[word].isdisjoint(REFERENCE.findall(text))

    def is_toolkit(self, name: str) -> bool:
        values = self.values.get(name, [])
        if any(paths.TOOLKIT_FOLDER.fullmatch(value.strip("\"'").rstrip("/")) for value in values):
            return True
        if any(_FINDS_NVCC.search(value) and "dir" in value for value in values):
            return True
        # With a relative path, CUDA_DIR is the project's own folder of kernels.
        own = any(re.match(r"[\w.]|\$[({]\w+[)}]/", value) for value in values)
        return _TOOLKIT_NAME.fullmatch(name) is not None and not own

    def converter(
        self, text: str, context: BuildContext, rocm_folder: str, generating: Iterable[str] = ()
    ) -> CommandConverter:
        mentioned = {*self.values, *REFERENCE.findall(text), "ROCM_PATH"}
        toolkits = {name for name in mentioned if self.is_toolkit(name)}
        sources = paths.Sources(context, generating)
        converter = CommandConverter(context, rocm_folder, set(), toolkits, text, sources)
        finding = (name for name in self.values if any(map(_FINDS_NVCC.search, self.values[name])))
        named = (_COMPILER_NAMES & mentioned).union(finding) - toolkits
        converter.compilers = self._starting_with(converter.is_compiler, named, toolkits)
        converter.build_tools = self._starting_with(programs.is_build_tool, set(), toolkits)
        return converter

    def _starting_with(
        self, is_program: Callable[[str], bool], known: set[str], left_out: set[str]
    ) -> set[str]:
        """The variables that start with such a program, or with another variable that does."""
        found, starts = set(known), defaultdict(list)
        for name in self.values.keys() - left_out:
            # The second word allows for a launcher such as ccache.
            for word in (w for value in self.values[name] for w in value.strip("\"'").split()[:2]):
                starts[variable_named(programs.bare(word))].append(name)
                if is_program(word):
                    found.add(name)
        return closure(found, starts)

    def roles(
        self, commands: Iterable[str], others: Iterable[str], converter: CommandConverter
    ) -> dict[str, Role]:
        """What each variable holds, by who reads it. `others` are rules and conditions."""
        readers: dict[Role, list[str]] = defaultdict(list)
        readers[Role.VALUE] += REFERENCE.findall(" ".join(others))
        for words in (words for command in commands for words in split_commands(command)):
            texts = [word.text for word in words]
            program = programs.program_index(texts)
            role = converter.role_of_arguments(texts)
            if any(programs.handles_files(each) or "echo" in each for each in texts[program:][:1]):
                role = Role.VALUE
            readers[Role.VALUE] += REFERENCE.findall(" ".join(texts[: program + 1]))
            readers[role] += REFERENCE.findall(" ".join(texts))
        readers[Role.VALUE] += filter(_BUILD_NAME.search, self.values)
        readers[Role.NVCC_OPTIONS] += [
            *filter(_FLAGS_NAME.search, self.values),
            *converter.compilers,
        ]
        found = dict.fromkeys(self.values, Role.VALUE)
        for role in (Role.ARGUMENTS, Role.VALUE, Role.NVCC_OPTIONS):
            found |= dict.fromkeys(closure(readers[role], self._refers_to), role)
        return found


def _has(text: str, word: re.Pattern[str]) -> bool:
    return any(word.fullmatch(each.strip("\"'")) for each in text.split())
