"""nvcc's options, wherever CMake holds them: in strings, lists and generator expressions."""

import re
from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise

from hipify.buildfiles import paths
from hipify.buildfiles.cmake.file import VARIABLE, CMakeFile, assigned_variable
from hipify.buildfiles.cmake.syntax import Argument, Command
from hipify.buildfiles.flags import (
    CUDA_STREAM_SWITCH,
    HIP_STREAM_SWITCH,
    IGNORED_RESULTS,
    OLD_STANDARD,
    PER_THREAD_LAUNCHES,
    translate_options,
)
from hipify.buildfiles.words import Word, replace_words

_WORD = re.compile(r"""(?:\\"(?:\\\\\\"|[^"])*\\"|"[^"]*"|'[^']*'|\\.|[^\s;"\\])+""")
_EXPRESSION_PART = re.compile(r"\$<(?:(?P<wrapper>[01]|\w+_LINK|BUILD_INTERFACE|IF)(?=:))?|[>:,]")
_FOR_NVCC = re.compile(r"COMPILE_LANG\w+:(?:\w+,)*CUDA\b|CUDA_COMPILER|NVCC_EXECUTABLE|\bnvcc\b")
_HOLDS_FLAGS = re.compile(r"(?i)(nvcc|cuda)\w*(flags|options|opts)|gencode")
_FLAGS_STRING = re.compile(r"CMAKE_\w+_FLAGS\w*")
_TAKES_LIST = re.compile(r"(?:target|add)_(?:compile|link)_options|add_custom_\w+|execute_process")
_NO_HOST_COMPILER_TAKES = {"-G", "-dc", "-arch=native", "-arch=all", "-ptx", "--keep"}
_BUILT_IN = re.compile(r"set|list|string|execute_process|try_\w+|(set|add|target|cuda|link)_\w+")
_HARMLESS_PREFIX = "-DNVCC_OPTION_"
_KEYWORDS = {"PRIVATE", "PUBLIC", "INTERFACE", "BEFORE"}
_LOOP_OVER_ARCHITECTURES = re.compile(r"\s*(\w+)\s.*CMAKE_CUDA_ARCHITECTURES", re.DOTALL)
_LINK_RELOCATABLE = '"$<$<LINK_LANGUAGE:HIP>:-fgpu-rdc;--hip-link>"'
_ALL_ARCHITECTURES = '"--offload-arch=$<JOIN:${CMAKE_HIP_ARCHITECTURES},$<COMMA>>"'


def convert_options(file: CMakeFile) -> None:
    command = file.command
    if "-" not in command.body:
        return
    variable, _ = assigned_variable(command)
    runs_program = command.name.startswith(("add_custom_", "execute_process"))
    replacements: dict[Argument, list[tuple[Word, str]]] = defaultdict(list)
    for group in _groups(command):
        words = [(argument, word) for argument in group for word in _words(argument)]
        texts = [_with_known_standard(file, word.text) for _, word in words]
        if not any(text.startswith("-") for text in texts):
            continue
        for translation in translate_options(
            texts,
            for_nvcc=_is_for_nvcc(file, variable, group),
            architectures=_architectures(file, runs_program),
        ):
            argument, word = words[translation.index]
            if translation.problem:
                file.report(translation.problem, argument)
            new = _new_words(translation.sparing_kernels(file.text), runs_program, variable)
            if new == ("-fgpu-rdc",) and not runs_program:
                _link_relocatable_code(command)
            replacements[argument].append((word, _separator(file, variable, argument).join(new)))
            for argument, word in words[translation.index + 1 :][: translation.count - 1]:
                replacements[argument].append((word, ""))
    for argument, changes in replacements.items():
        original = argument.value
        _rewrite(argument, changes, must_stay_one=bool(_FLAGS_STRING.fullmatch(variable)))
        if not argument.text and not _BUILT_IN.fullmatch(command.name):
            # A project's function counts its arguments, and may complete an unfinished option.
            is_unfinished = original.endswith(("=", "_")) and "compiler" not in original
            argument.text = f'"{_HARMLESS_PREFIX * is_unfinished}"'
    if replacements:
        _rejoin_empty_condition(command)
        command.removed = _does_nothing(command, variable)


def spare_warnings(file: CMakeFile) -> None:
    """Code that is clean for nvcc and its host compiler still warns as HIP, and under clang."""
    command, context = file.command, file.context
    if not context.libraries or IGNORED_RESULTS[-1] in file.text:
        return
    variable, _ = assigned_variable(command)
    for argument in command.arguments:
        words = [word.text for word in _words(argument)]
        if "-Werror" not in words or IGNORED_RESULTS[-1] in words:
            continue
        separator = ";" if "$<" in argument.text else _separator(file, variable, argument)
        added = list(IGNORED_RESULTS)
        if command.name.endswith("_compile_options") and argument.text == "-Werror":
            added.append("$<$<COMPILE_LANGUAGE:HIP>:-Wno-error>")
        spared = separator.join(["-Werror", *added])
        argument.value = re.sub(r"-Werror(?![\w=-])", spared, argument.value)


def convert_stream_switch(file: CMakeFile) -> None:
    """Definitions need no -D in CMake, and reach HIP sources without the option for launches."""
    command, scope = file.command, ""
    for argument in command.arguments if CUDA_STREAM_SWITCH in command.body else ():
        scope = argument.text if argument.text in _KEYWORDS else scope
        argument.text = re.sub(rf"\b{CUDA_STREAM_SWITCH}\b", HIP_STREAM_SWITCH, argument.text)
        if HIP_STREAM_SWITCH not in argument.text:
            continue
        option = f'"$<$<COMPILE_LANGUAGE:HIP>:{PER_THREAD_LAUNCHES}>"'
        if command.name == "target_compile_definitions":
            command.after.append(f"target_compile_options({command.first} {scope} {option})")
        elif command.name in ("add_definitions", "add_compile_definitions"):
            command.after.append(f"add_compile_options({option})")


def convert_compiler_call(file: CMakeFile) -> None:
    """CMAKE_HIP_COMPILER is clang, which must be told the language and the GPUs."""
    arguments = file.command.arguments
    for keyword, program in pairwise(arguments):
        if keyword.text != "COMMAND":
            continue
        if paths.NVCC.fullmatch(program.value.rpartition("/")[2]):
            program.text = "hipcc"
        elif program.value == "${CMAKE_CUDA_COMPILER}" and file.command.name != "execute_process":
            language = "" if file.context.renames_sources else " -x hip"
            program.text += f"{language} -O3 {_ALL_ARCHITECTURES}"


def _with_known_standard(file: CMakeFile, word: str) -> str:
    """`-std=c++${NUMBER}` counts as old if the file only ever sets the variable to old numbers."""
    found = re.fullmatch(r"(--?std=c\+\+)\$\{(\w+)\}", word)
    numbers = (
        [each.body.split()[1:2] for each in file.assignments.get(found[2], ())] if found else []
    )
    is_old = numbers and all(OLD_STANDARD.fullmatch("".join(each).strip('"')) for each in numbers)
    return f"{found[1]}14" if found and is_old else word


def _groups(command: Command) -> list[list[Argument]]:
    """Split the arguments where one program's options end and another's may begin."""
    groups: list[list[Argument]] = [[]]
    depth = 0
    for argument in command.arguments:
        if depth == 0 and (argument.text == "COMMAND" or "$<$<" in argument.text):
            groups.append([])
        groups[-1].append(argument)
        was_open = depth > 0 or "$<$<" in argument.text
        depth = max(0, depth + argument.text.count("$<") - argument.text.count(">"))
        if was_open and depth == 0 and not command.name.startswith("add_custom_"):
            groups.append([])
    return groups


def _words(argument: Argument) -> list[Word]:
    if argument.text.startswith("["):
        return []
    return [
        Word(match.start(), match.end(), match[0])
        for match in _WORD.finditer(_blank_conditions(argument.value))
    ]


def _blank_conditions(text: str) -> str:
    """Put spaces in place of all of $<condition:options> but the options."""
    text = text.replace("SHELL:", " " * len("SHELL:"))
    if "$<" not in text:
        return text.rstrip(">")
    characters = list(text)
    # For each open expression: where it starts, and what has to come next for it to be blanked.
    expressions: list[tuple[int, str]] = []
    for part in _EXPRESSION_PART.finditer(text):
        if part[0].startswith("$<"):
            wraps = part["wrapper"] or (part[0] == "$<" and text.startswith("$", part.end()))
            expected = "," if part["wrapper"] == "IF" else ":"
            expressions.append((part.start(), expected if wraps else ""))
            continue
        start, expected = expressions[-1] if expressions else (0, ">")
        if part[0] == expected:
            first = part.start() if start < 0 or expected == ">" else start
            characters[first : part.end()] = " " * (part.end() - first)
            # $<IF:condition,a,b> has a second comma to come.
            has_second = expected == "," and start >= 0
            expressions[-1:] = [(-1, "," if has_second else ">")]
        if part[0] == ">" and expressions:
            expressions.pop()
    return "".join(characters)


def _is_empty(value: str) -> bool:
    return not _blank_conditions(value).strip(" ;")


def _is_for_nvcc(file: CMakeFile, variable: str, group: list[Argument]) -> bool:
    if _HOLDS_FLAGS.search(variable) or file.command.name.startswith("cuda_"):
        return True
    if any(_FOR_NVCC.search(argument.text) for argument in group):
        return True
    if file.command.name.endswith("compile_options"):
        return any(argument.value in _NO_HOST_COMPILER_TAKES for argument in group)
    if not variable or _FLAGS_STRING.fullmatch(variable):
        return False
    return variable in file.variables_read(_FOR_NVCC, _HOLDS_FLAGS)


def _architectures(file: CMakeFile, runs_program: bool) -> Sequence[str]:
    """What replaces -arch and -gencode. For ordinary targets CMake passes the GPUs itself."""
    for block in file.open_blocks:
        loop = _LOOP_OVER_ARCHITECTURES.match(block.body) if block.name == "foreach" else None
        if loop and loop[1] in VARIABLE.findall(file.command.body):
            return (f"${{{loop[1]}}}",)
    return file.context.settings.arch if runs_program else ()


def _new_words(words: tuple[str, ...], runs_program: bool, variable: str) -> tuple[str, ...]:
    if runs_program or words not in (("-fgpu-rdc",), ("-fgpu-rdc", "-c")):
        return words
    # CMake adds -c itself, and passes CMAKE_HIP_FLAGS to the link as well.
    return ("-fgpu-rdc", "--hip-link") if _FLAGS_STRING.fullmatch(variable) else ("-fgpu-rdc",)


def _link_relocatable_code(command: Command) -> None:
    if command.name == "target_compile_options":
        command.after.append(f"target_link_options({command.first} PUBLIC {_LINK_RELOCATABLE})")
    else:
        command.after.append(f"add_link_options({_LINK_RELOCATABLE})")


def _separator(file: CMakeFile, variable: str, argument: Argument) -> str:
    """Inside quotes, a list needs semicolons where a command line needs spaces."""
    if not argument.quoted or "SHELL:" in argument.text or _FLAGS_STRING.fullmatch(variable):
        return " "
    if " " in argument.text and ";" not in argument.text and variable:
        return " "
    is_list = file.command.name == "list" or _TAKES_LIST.fullmatch(file.command.name)
    used_as_list = variable in file.variables_read(_TAKES_LIST)
    return ";" if is_list or used_as_list or ";" in argument.text else " "


def _rewrite(argument: Argument, changes: list[tuple[Word, str]], must_stay_one: bool) -> None:
    argument.value = value = replace_words(argument.value, changes)
    if _is_empty(value) and value.count("$<") == value.count(">"):
        argument.text = ""
    elif must_stay_one and " " in value and not argument.quoted:
        argument.text = f'"{value}"'


def _rejoin_empty_condition(command: Command) -> None:
    """Remove a generator expression, written over several arguments, with nothing left inside."""
    kept = [argument for argument in command.arguments if argument.text]
    for opening, closing in pairwise(kept):
        if closing.text == ">" and opening.text.endswith(":") and _is_empty(opening.text):
            opening.text = closing.text = ""


def _does_nothing(command: Command, variable: str) -> bool:
    values = [value.strip(" ;") for value in command.values if value not in _KEYWORDS]
    if command.name == "set":
        if "CACHE" in values[1:2]:
            command.arguments[0].text += ' ""'
        return values[1:] == [f"${{{variable}}}"]
    if variable:
        return len(values) == 2
    takes_target = command.name.startswith("target_")
    return command.name.endswith(("_options", "link_libraries")) and len(values) == takes_target
