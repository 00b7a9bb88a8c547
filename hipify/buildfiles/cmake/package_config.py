"""A package's config file. The projects that read it do not have the generated module."""

from hipify.buildfiles.cmake.checks import UNCERTAIN_TEXT
from hipify.buildfiles.cmake.file import CMakeFile
from hipify.buildfiles.cmake.generated import rocm_target
from hipify.buildfiles.cmake.syntax import Command
from hipify.buildfiles.problems import BuildProblem


def convert_package_config(file: CMakeFile, command: Command) -> None:
    if command.name in ("find_dependency", "find_package"):
        if command.first in ("CUDA", "CUDAToolkit"):
            file.replace(command, command.arguments[0], "hip")
            for argument in command.arguments[1:]:
                if argument.value not in ("REQUIRED", "QUIET"):
                    file.remove(command, argument)
        return
    for argument in command.arguments:
        if command.name == "enable_language" and argument.value == "CUDA":
            file.replace(command, argument, "HIP")
        elif argument.value.startswith("CUDA::") and (found := rocm_target(argument.value[6:])):
            target, package = found
            if package != "hip":
                file.add_before(command, f"find_package({package} REQUIRED)")
            file.replace(command, argument, target)
        elif "CUDA::" in argument.text:
            message = "the projects that read this file will not have CUDA's targets"
            file.report(BuildProblem(UNCERTAIN_TEXT, message, "Name ROCm's target here"), argument)
