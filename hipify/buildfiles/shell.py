"""Converts command lines and lists of flags, as found in Makefiles and shell scripts."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from hipify.buildfiles import paths
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.flags import translate_options
from hipify.buildfiles.problems import UNSUPPORTED_TOOL, Problem
from hipify.buildfiles.words import Word, replace_words

REFERENCE = re.compile(r"\$[({]?([A-Za-z_]\w*)")
PLATFORM_FLAG = "-D__HIP_PLATFORM_AMD__"

_GAP = re.compile(r"(?:\s|\\\r?\n)*")
_PLAIN = re.compile(r"""[^\s$"'`\\;|&(){},]+""")
_CLOSER = {"(": ")", "{": "}"}
_MAKE_FUNCTION = re.compile(r"\$\((if|foreach|eval|call|strip|filter-out|or|and|sort)\s")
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


def split_commands(text: str, separators: str = ";|&", limit: int = -1) -> Iterator[list[Word]]:
    """Split into commands, and those into words. Quotes and $(...) stay inside their word."""
    command: list[Word] = []
    position = _skip_gap(text, 0)
    while position < len(text):
        separators = separators if limit else ""
        if text[position] in separators:
            yield command
            limit -= 1
            command = []
            position = _skip_gap(text, position + 1)
            continue
        end = _end_of_word(text, position, separators)
        command.append(Word(position, end, text[position:end]))
        position = _skip_gap(text, end)
    yield command


def _skip_gap(text: str, position: int) -> int:
    gap = _GAP.match(text, position)
    return gap.end() if gap else position


def _end_of_word(text: str, position: int, separators: str) -> int:
    closers: list[str] = []
    while position < len(text):
        if plain := _PLAIN.match(text, position):
            position = plain.end()
            continue
        character = text[position]
        if character == "\\":
            if not closers and text.startswith(("\n", "\r\n"), position + 1):
                break
            position += 1
        elif closers and character == closers[-1]:
            closers.pop()
        elif character in _CLOSER and (closers or text[position - 1 : position] == "$"):
            closers.append(_CLOSER[character])
        elif not closers and character in "\"'`":
            position = max(position, text.find(character, position + 1))
        elif not closers and (character.isspace() or character in separators):
            break
        position += 1
    return min(position, len(text))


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
    problems: list[Problem] = field(default_factory=list)

    def __post_init__(self) -> None:
        variables = "|".join(map(re.escape, sorted(self.toolkit_variables)))
        reference = rf"\$[({{]?(?:{variables})\b[)}}]?" if variables else "(?!)"
        self._toolkit = re.compile(f"{reference}|{re.escape(self.rocm_folder)}")
        self._toolkit_headers = re.compile(
            rf"""(-I)?"?(?:(?:{self._toolkit.pattern})"?/include/?|{_HEADERS_VARIABLE})"?"""
        )

    def is_compiler(self, word: str) -> bool:
        word = word.lstrip("@+-(").strip('"')
        reference = REFERENCE.match(word)
        if reference and len(word) - reference.end() <= 1:
            return reference[1] in self.compilers
        return _PATH_TO_NVCC.fullmatch(word) is not None

    def convert(self, text: str, offset: int, *, for_nvcc: bool = False) -> str:
        """Convert one logical line. `for_nvcc` says that all of it is passed to nvcc."""
        text = _PASSED_THROUGH.sub(r"-Xcompiler \1", text)
        return self._convert(text, split_commands(text), offset, for_nvcc, depth=0)

    def convert_names(self, text: str) -> str:
        """Convert file names only."""
        if "$(wildcard" in text:
            text = paths.NVCC.sub("hipcc", text)  # This asks about a file, so the folder stays.
        elif "nvcc" in text:
            text = _PATH_TO_NVCC.sub(lambda path: '"' * (path[0].count('"') % 2) + "hipcc", text)
        text = paths.TOOLKIT_FOLDER.sub(lambda _: self.rocm_folder, text)
        text = paths.rename_library_files(paths.follow_rocm_layout(text, self._toolkit))
        return paths.rename_sources(text) if self.context.renames_sources else text

    def _convert(
        self, text: str, commands: Iterator[list[Word]], offset: int, for_nvcc: bool, depth: int
    ) -> str:
        replacements: list[tuple[Word, str]] = []
        for words in commands:
            if words and _MESSAGE.fullmatch(words[0].text):
                continue
            new = self._translate_flags(words, offset, for_nvcc)
            for index, word in enumerate(words):
                if index not in new:
                    new[index] = self._convert_word(word, offset, for_nvcc, depth)
                new[index] = self.convert_names(new[index])
            self._define_platform(words, new)
            _drop_repeated_runtime(new)
            replacements += [
                (word, new[index]) for index, word in enumerate(words) if new[index] != word.text
            ]
        return replace_words(text, replacements)

    def _translate_flags(self, words: list[Word], offset: int, for_nvcc: bool) -> dict[int, str]:
        texts = [word.text for word in words]
        first = next((index for index, text in enumerate(texts) if self.is_compiler(text)), None)
        start = 0 if first is None else first + 1
        new: dict[int, str] = {}
        for translation in translate_options(
            texts[start:],
            for_nvcc=for_nvcc or first is not None,
            architectures=self.context.settings.arch,
        ):
            index = start + translation.index
            new.update(dict.fromkeys(range(index, index + translation.count), ""))
            new[index] = " ".join(translation.sparing_kernels(self.file_text))
            if translation.problem:
                self.problems.append(translation.problem.at(offset + words[index].start))
        return new

    def _convert_word(self, word: Word, offset: int, for_nvcc: bool, depth: int) -> str:
        """Look for flags inside a quoted list, or in the arguments of one of Make's functions."""
        text = word.text
        if tool := _NVIDIA_TOOL.fullmatch(text.lstrip("@+-")):
            message = f"`{tool[1]}` is a tool of NVIDIA's that hipify does not replace"
            way_out = "Remove this step, or use ROCm's tool for the job"
            self.problems.append(Problem(UNSUPPORTED_TOOL, message, way_out, offset + word.start))
        function = _MAKE_FUNCTION.match(text) if text.endswith(")") else None
        quoted = text.startswith(('"-', "'-", '"$')) and text.endswith(text[0]) and " " in text
        if depth > _DEEPEST_NESTING or not (function or quoted):
            return text
        start = function.end() if function else 1
        inner = text[start:-1]
        parts = split_commands(inner, ",", _COMMAS.get(function[1], -1) if function else 0)
        converted = self._convert(inner, parts, offset + word.start + start, for_nvcc, depth + 1)
        return text[:start] + converted + text[-1]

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
            if PLATFORM_FLAG not in self.file_text:
                new[index] += f" {PLATFORM_FLAG}"


def _drop_repeated_runtime(words: dict[int, str]) -> None:
    """CUDA's runtime and driver are one library in ROCm. The last mention serves the linker."""
    for index in sorted(index for index, word in words.items() if word == "-lamdhip64")[:-1]:
        words[index] = ""
