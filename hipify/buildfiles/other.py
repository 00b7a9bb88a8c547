"""Build systems that are not converted: says so where they mention CUDA."""

import re

from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.problems import OTHER_BUILD_SYSTEM, Problem

_CUDA = re.compile(r"\.cu\b|\bnvcc\b|\bcudart\b|\bcuda_library\b|\bCMAKE_CUDA_")


def convert(text: str, context: BuildContext) -> tuple[str, list[Problem]]:
    mention = _CUDA.search(text)
    if mention is None:
        return text, []
    renamed = ", and name the .cu sources .hip" if context.renames_sources else ""
    problem = Problem(
        OTHER_BUILD_SYSTEM,
        "this file builds CUDA code, and hipify does not convert its kind",
        f"Call hipcc in place of nvcc{renamed}; or build the original with hipify-nvcc",
        mention.start(),
    )
    return text, [problem]
