"""Works out what the variables of Makefiles or of a script are for, without evaluating them."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum, auto
from functools import cached_property

from hipify.buildfiles import paths, programs
from hipify.buildfiles.words import split_commands

REFERENCE = re.compile(r"\$[({]?([A-Za-z_]\w*)")

_COMPILER_NAMES = {"NVCC", "CUDACXX"}
_FLAGS_NAME = re.compile(
    r"(?i)nvcc|gencode|(cuda|^nv|^cu)\w*?(flags?|opts?|options|args|arguments)"
)
# Make's own rules may pass these to a compiler.
_BUILD_NAME = re.compile(r"(?i)flags$|libs?$|libraries$|inc(ludes?)?$|^(cc|cxx|ld|nvcc)$|path$")
_TOOLKIT_NAME = re.compile(
    r"CUDA_?(PATH|HOME|DIR|ROOT|TOOLKIT|INSTALL_PATH|TOOLKIT_PATH)|ROCM_PATH"
)
_FINDS_NVCC = re.compile(r"(which|command -v) nvcc")
_FOR_HOST = ("-Xcompiler", "--compiler-options", "-Xhost")
_BUILDS_CUDA = re.compile(r"-lcudart|\bc?make\b.*\bnvcc\b|\bnvcc\b.*\.cu\b")
_ONLY_ASKS = re.compile(r" (?:--version|-V|--help|--list-gpu-\w+)\b")
_SOURCE = re.compile(r"(?!-).*\.(?:cu|c|cc|cpp|cxx|o)")


class Role(Enum):
    """What some words are."""

    COMMAND = auto()
    NVCC_OPTIONS = auto()
    # Such as a variable's value or a condition, which may hold a compiler, options or files.
    VALUE = auto()
    # The arguments of a program that is no build tool.
    ARGUMENTS = auto()


def suggests_nvcc_flags(name: str) -> bool:
    """Whether the name of a variable, in any build system, says that it holds nvcc's options."""
    return _FLAGS_NAME.search(name) is not None


def closure(start: Iterable[str], following: Mapping[str, Iterable[str]]) -> set[str]:
    reached, pending = set(), list(start)
    while pending:
        if (name := pending.pop()) not in reached:
            reached.add(name)
            pending += following.get(name, ())
    return reached


def variable_named(word: str) -> str:
    """The variable that is all of the word, or ""."""
    reference = REFERENCE.match(word)
    return reference[1] if reference and len(word) - reference.end() <= 1 else ""


class Variables:
    def __init__(
        self,
        assignments: Iterable[tuple[str, str]],
        commands: Sequence[str],
        others: Sequence[str] = (),
    ) -> None:
        """`others` are rules and conditions."""
        self.values: dict[str, list[str]] = {}
        self.others = others
        self._refers_to: dict[str, list[str]] = defaultdict(list)
        for name, value in assignments:
            self.values.setdefault(name, []).append(value.strip())
            self._refers_to[name] += REFERENCE.findall(value)
        self.code = "\n".join([*commands, *others, *map(" ".join, self.values.values())])

        mentioned = {*self.values, *REFERENCE.findall(self.code), "ROCM_PATH"}
        self.toolkits = set(filter(self._is_toolkit, mentioned))
        self._compilers: set[str] = set()
        finding = (name for name, values in self.values.items() if any(map(_is_nvcc, values)))
        named = (_COMPILER_NAMES & mentioned).union(finding)
        self._compilers = self._starting_with(self.is_compiler, named - self.toolkits)
        self._build_tools = self._starting_with(programs.is_build_tool, set())

        self._nvcc_commands: list[str] = []
        self._roles = self._find_roles(commands)

    def role_of(self, name: str) -> Role:
        """What a variable holds, by who reads it."""
        return self._roles.get(name, Role.VALUE)

    def nvcc_words(self) -> list[str]:
        """All that may end up in an nvcc command."""
        holders = (name for name in self.values if self.role_of(name) is Role.NVCC_OPTIONS)
        return self.reach(" ".join([*self._nvcc_commands, *(f"$({name})" for name in holders)]))

    def reach(self, text: str, without: re.Pattern[str] | None = None) -> list[str]:
        """The text's words, and those of all values that it may expand to, but for some."""
        texts, seen = [text], set()
        for reached in texts:
            names = [name for name in dict.fromkeys(REFERENCE.findall(reached)) if name not in seen]
            seen.update(names)
            values = (value for name in names for value in self.values.get(name, ()))
            texts += (value for value in values if not (without and without.search(value)))
        return " ".join(texts).split()

    @cached_property
    def builds_cuda(self) -> bool:
        """Whether nvcc compiles something, here or in a build that this one starts."""
        compiles = not all(map(_ONLY_ASKS.search, self._nvcc_commands))
        return compiles or _BUILDS_CUDA.search(self.code) is not None

    def is_compiler(self, word: str) -> bool:
        word = programs.unquoted_name(word)
        if name := variable_named(word):
            return name in self._compilers
        return "nvcc" in word and paths.PATH_TO_NVCC.fullmatch(word) is not None

    def is_host_compiler(self, word: str) -> bool:
        """Whether it may be a compiler other than nvcc for C++."""
        words = self.reach(programs.unquoted_name(word))
        # The environment, or Make itself, may set these.
        return any(
            programs.is_host_compiler(w) or variable_named(w) in ("CC", "CXX") for w in words
        )

    def role_of_arguments(self, words: list[str]) -> Role:
        """What the words after a command's program are."""
        program, *arguments = words[programs.program_index(words) :] or [""]
        variable = variable_named(programs.unquoted_name(program))
        # A variable may stand for any launcher.
        if self.is_compiler(program) or (variable and any(map(self.is_compiler, arguments[:1]))):
            return Role.NVCC_OPTIONS
        is_tool = variable in self._build_tools or programs.is_build_tool(program)
        # Whatever is given a source, a library and an output is a compiler.
        compiles = (
            "-o" in arguments
            and any(word.startswith("-l") for word in arguments)
            and any(map(_SOURCE.fullmatch, arguments))
        )
        if is_tool or compiles or programs.looks_up_programs(program):
            return Role.VALUE
        return Role.ARGUMENTS

    def _is_toolkit(self, name: str) -> bool:
        values = self.values.get(name, [])
        if any(paths.TOOLKIT_FOLDER.fullmatch(value.strip("\"'").rstrip("/")) for value in values):
            return all(not value.startswith("-") for value in values) and "CUDA" in name.upper()
        # With a relative path, CUDA_DIR is the project's own folder of kernels.
        own = any(re.match(r"[\w.]|\$[({]\w+[)}]/", value) for value in values)
        return _TOOLKIT_NAME.fullmatch(name) is not None and not own

    def _starting_with(self, is_program: Callable[[str], bool], known: set[str]) -> set[str]:
        """The variables that start with such a program, or with another variable that does."""
        found, starts = set(known), defaultdict(list)
        for name in self.values.keys() - self.toolkits:
            # The second word allows for a launcher such as ccache.
            for word in (w for value in self.values[name] for w in value.strip("\"'").split()[:2]):
                starts[variable_named(programs.unquoted_name(word))].append(name)
                if is_program(word):
                    found.add(name)
        return closure(found, starts)

    def _host_list(self) -> re.Pattern[str]:
        """-Xcompiler, or a variable that ends in it, with its value."""
        holders = (
            rf"\$[({{]{re.escape(name)}[)}}]"
            for name, values in self.values.items()
            if any(value.endswith(_FOR_HOST) for value in values)
        )
        option = "|".join([*_FOR_HOST, *holders])
        return re.compile(rf"""(?:{option})[ =]*(?:"[^"]*"|'[^']*'|\S*)""")

    def _find_roles(self, commands: Iterable[str]) -> dict[str, Role]:
        host_list = self._host_list()
        passes_to_nvcc = {
            name: REFERENCE.findall(" ".join(host_list.sub("", value) for value in values))
            for name, values in self.values.items()
        }
        readers: dict[Role, list[str]] = defaultdict(list)
        readers[Role.VALUE] += REFERENCE.findall(" ".join(self.others))
        for words in (words for command in commands for words in split_commands(command)):
            texts = [word.text for word in words]
            command, program = " ".join(texts), programs.program_index(texts)
            role = self.role_of_arguments(texts)
            if any(programs.handles_files(word) or "echo" in word for word in texts[program:][:1]):
                role = Role.VALUE
            readers[Role.VALUE] += REFERENCE.findall(" ".join(texts[: program + 1]))
            if role is Role.NVCC_OPTIONS:
                self._nvcc_commands.append(" ".join(texts[program:]))
                readers[Role.VALUE] += REFERENCE.findall(command)
                command = host_list.sub("", command)
            readers[role] += REFERENCE.findall(command)
        readers[Role.VALUE] += filter(_BUILD_NAME.search, self.values)
        for_nvcc = [*filter(suggests_nvcc_flags, self.values), *self._compilers]
        if not self._compilers.isdisjoint({"CC", "CXX"}):
            for_nvcc += ["CFLAGS", "CXXFLAGS", "CPPFLAGS", "LDFLAGS"]  # for Make's own rules
        found: dict[str, Role] = {}
        for role in (Role.ARGUMENTS, Role.VALUE):
            found |= dict.fromkeys(closure(readers[role], self._refers_to), role)
        reaching = closure([*for_nvcc, *readers[Role.NVCC_OPTIONS]], passes_to_nvcc)
        return found | dict.fromkeys(reaching, Role.NVCC_OPTIONS)


def _is_nvcc(value: str) -> bool:
    return _FINDS_NVCC.search(value) is not None and "dir" not in value
