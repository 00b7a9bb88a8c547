"""Target properties, and the variables that initialise them."""

import re

from hipify.buildfiles.cmake.file import INDENT, CMakeFile, assigned_variable
from hipify.buildfiles.cmake.syntax import Argument
from hipify.buildfiles.flags import OLD_STANDARD, STANDARD
from hipify.buildfiles.problems import LTO_IS_OFF

_RENAMED = re.compile(
    r"CUDA_(STANDARD|STANDARD_REQUIRED|EXTENSIONS|VISIBILITY_PRESET|COMPILER_LAUNCHER)"
)
_NOT_NEEDED = {
    "CUDA_RESOLVE_DEVICE_SYMBOLS",
    "CUDA_RUNTIME_LIBRARY",
    "CUDA_SOURCE_PROPERTY_FORMAT",
}
_VARIABLES_NOT_NEEDED = {
    *(f"CMAKE_{name}" for name in _NOT_NEEDED),
    "CMAKE_CUDA_COMPILER",
    "CMAKE_CUDA_HOST_COMPILER",
    "CUDA_HOST_COMPILER",
    "CUDA_PROPAGATE_HOST_FLAGS",
    "CUDA_USE_STATIC_CUDA_RUNTIME",
    "CUDA_TOOLKIT_ROOT_DIR",
    "CUDAToolkit_ROOT",
}
_LTO = re.compile(r"(CMAKE_)?INTERPROCEDURAL_OPTIMIZATION(_\w+)?")
_MAY_LINK_KERNELS = re.compile(r"(?i)\.cu\b|cuda|link_libraries")
_TRUE = re.compile(r"(?i)1|on|yes|true|y")
_FALSE = re.compile(r"(?i)0|off|no|false|n|")
_SET_STANDARD = f"set(CMAKE_HIP_STANDARD {STANDARD}) # ROCm's libraries need it"
_DEFAULT_ARCHITECTURES = "# CMAKE_HIP_ARCHITECTURES defaults to the GPUs of this machine."


def convert_assignment(file: CMakeFile) -> None:
    command = file.command
    variable, first_value = assigned_variable(command)
    values = command.arguments[first_value:]
    if variable in _VARIABLES_NOT_NEEDED:
        command.removed = True
    elif variable == "CMAKE_CUDA_ARCHITECTURES":
        command.removed = True
        if architectures := file.context.settings.arch:
            command.after.append(f"set(CMAKE_HIP_ARCHITECTURES {' '.join(architectures)})")
        elif file.is_new("architectures"):
            command.after.append(_DEFAULT_ARCHITECTURES)
    elif variable == "CMAKE_CUDA_STANDARD" and values:
        _raise_standard(values[0])
        command.after += _at_least_ours("CMAKE_HIP_STANDARD") if "$" in values[0].text else []
    elif variable == "CMAKE_CXX_STANDARD" and values and _inherits_standard(file):
        if OLD_STANDARD.fullmatch(values[0].value):
            command.after.append(_SET_STANDARD)
        elif "$" in values[0].text:
            command.after += _at_least_ours(variable)
    elif variable.removeprefix("CMAKE_") == "CUDA_SEPARABLE_COMPILATION" and values:
        command.removed = True
        command.after += _relocatable_code(None, values[0].value)
    elif variable.startswith("CMAKE_") and _LTO.fullmatch(variable) and values:
        _switch_lto_off(file, values[0])


def keep_lto_out_of_module(file: CMakeFile) -> None:
    """pybind11 switches it on if the variable is unset. The module would link, and be empty."""
    is_settled = "set(CMAKE_INTERPROCEDURAL_OPTIMIZATION " in file.text
    if _MAY_LINK_KERNELS.search(file.text) and not is_settled and file.is_new("LTO"):
        file.command.before.append("set(CMAKE_INTERPROCEDURAL_OPTIMIZATION OFF)")
        file.report(LTO_IS_OFF)


def _switch_lto_off(file: CMakeFile, value: Argument) -> None:
    if not _FALSE.fullmatch(value.value):
        value.value = "OFF"
        file.report(LTO_IS_OFF, value)


def convert_properties(file: CMakeFile) -> None:
    """set_target_properties(), set_source_files_properties() and set_property()."""
    command = file.command
    keyword = "PROPERTY" if command.name == "set_property" else "PROPERTIES"
    texts = [argument.text for argument in command.arguments]
    if keyword not in texts:
        return
    split = texts.index(keyword)
    owners = [text for text in texts[:split] if text not in ("TARGET", "SOURCE", "APPEND")]
    rest = command.arguments[split + 1 :]
    settings = (
        [rest] if keyword == "PROPERTY" else [rest[i : i + 2] for i in range(0, len(rest), 2)]
    )
    for setting in settings:
        if len(setting) > 1:
            _convert_property(file, owners, setting[0], setting[1:])
    command.removed = bool(rest) and not any(argument.text for argument in rest)


def _convert_property(
    file: CMakeFile, owners: list[str], name: Argument, values: list[Argument]
) -> None:
    command = file.command
    if name.value in ("LANGUAGE", "LINKER_LANGUAGE") and values[0].value == "CUDA":
        values[0].value = "HIP"
    elif _LTO.fullmatch(name.value):
        _switch_lto_off(file, values[0])
    elif _RENAMED.fullmatch(name.value):
        if name.value == "CUDA_STANDARD":
            _raise_standard(values[0])
            unknown = (each for each in owners if not _compiles_nothing(file, each))
            for owner in unknown if "$" in values[0].text else ():
                command.after.append(f"target_compile_features({owner} PRIVATE hip_std_{STANDARD})")
        name.value = name.value.replace("CUDA", "HIP")
    elif name.value == "CUDA_SEPARABLE_COMPILATION":
        for owner in (each for each in owners if not _compiles_nothing(file, each)):
            command.after += _relocatable_code(owner, values[0].value)
        _remove(name, *values)
    elif name.value == "CUDA_ARCHITECTURES" and file.context.settings.arch:
        name.value = "HIP_ARCHITECTURES"
        _remove(*values)
        values[0].text = f'"{";".join(file.context.settings.arch)}"'
    elif name.value == "CUDA_ARCHITECTURES" or name.value in _NOT_NEEDED:
        _remove(name, *values)


def _compiles_nothing(file: CMakeFile, target: str) -> bool:
    libraries = (each.body.split() for each in file.commands if each.name == "add_library")
    return any(
        words[:1] == [target] and {"INTERFACE", "IMPORTED"} & {*words} for words in libraries
    )


def _relocatable_code(target: str | None, enabled: str) -> list[str]:
    """HIP has no property for separable compilation, so it is spelled out as options."""
    if _FALSE.fullmatch(enabled):
        return []

    def option(language_test: str, flags: str) -> str:
        condition = f"$<{language_test}:HIP>"
        if not _TRUE.fullmatch(enabled):
            condition = f"$<AND:$<BOOL:{enabled}>,{condition}>"
        return f"$<{condition}:{flags}>"

    compiling = option("COMPILE_LANGUAGE", "-fgpu-rdc")
    linking = '"' + option("LINK_LANGUAGE", "-fgpu-rdc;--hip-link") + '"'
    if target is None:
        return [f"add_compile_options({compiling})", f"add_link_options({linking})"]
    # PUBLIC, because the device code of a static library is linked by the program that uses it.
    return [
        f"target_compile_options({target} PRIVATE {compiling})",
        f"target_link_options({target} PUBLIC {linking})",
    ]


def _inherits_standard(file: CMakeFile) -> bool:
    """Without a standard of its own, HIP takes that of C++."""
    return bool(file.context.libraries) and not re.search("CMAKE_(CUDA|HIP)_STANDARD\\b", file.text)


def _at_least_ours(variable: str) -> list[str]:
    return [f'if({variable} MATCHES "^(98|03|11|14)$")', INDENT + _SET_STANDARD, "endif()"]


def _raise_standard(argument: Argument) -> None:
    if OLD_STANDARD.fullmatch(argument.value):
        argument.value = STANDARD


def _remove(*arguments: Argument) -> None:
    for argument in arguments:
        argument.text = ""
