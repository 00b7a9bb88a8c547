"""Build systems that are not converted: says so where they mention CUDA."""

import re

from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.problems import OTHER_BUILD_SYSTEM, RUN_THE_ORIGINAL, BuildProblem
from hipify.support import COMMON_HEADER

_CUDA = re.compile(r"\.cu\b|\bnvcc\b|\bcudart\b|\bcuda_library\b|\bCMAKE_CUDA_")
_COMMENT = re.compile(r"(?m)(?:^|[ \t])(?:#|dnl\b|--[ \t]).*")
# Other scripts name sources too, to format, count or copy them.
_SCRIPT_BUILDS = re.compile(
    r"(?m)^(?![ \t]*(?:echo|printf)\b).*?(?:-lcudart\b|"
    r"(?:\bnvcc\b|\$[{(]?NVCC\b)(?:\\\r?\n|[^\n;|&])*?(?:\.cu\b|\s-[co]\s))"
)


def convert(text: str, context: BuildContext) -> tuple[str, list[BuildProblem]]:
    return text, _reported(_CUDA, text, context)


def script_problems(text: str, context: BuildContext) -> list[BuildProblem]:
    return _reported(_SCRIPT_BUILDS, text, context)


def _reported(sign: re.Pattern[str], text: str, context: BuildContext) -> list[BuildProblem]:
    mention = sign.search(_COMMENT.sub(lambda comment: " " * len(comment[0]), text))
    if mention is None:
        return []
    message = "this file builds CUDA code, and hipify does not convert its kind"
    steps = "Call `amdclang++ -x hip` in place of nvcc"
    if context.settings.dual:
        message += " with --dual"
        steps += f", with -I {context.compat_folder} -include {COMMON_HEADER}"
    elif context.renames_sources:
        steps += ", and name the .cu sources .hip"
    way_out = f"{steps}; or {RUN_THE_ORIGINAL}"
    return [BuildProblem(OTHER_BUILD_SYSTEM, message, way_out, mention.start())]
