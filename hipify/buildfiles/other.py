"""Build systems that are not converted: says so where they mention CUDA."""

import re

from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.problems import OTHER_BUILD_SYSTEM, Problem
from hipify.support import COMMON_HEADER

_CUDA = re.compile(r"\.cu\b|\bnvcc\b|\bcudart\b|\bcuda_library\b|\bCMAKE_CUDA_")


def convert(text: str, context: BuildContext) -> tuple[str, list[Problem]]:
    mention = _CUDA.search(text)
    if mention is None:
        return text, []
    renamed = ", and name the .cu sources .hip" if context.renames_sources else ""
    message = "this file builds CUDA code, and hipify does not convert its kind"
    way_out = f"Call hipcc in place of nvcc{renamed}; or build the original with hipify-nvcc"
    if context.settings.dual:
        message += " with --dual"
        way_out = f"For AMD, call hipcc with -I {context.compat_folder} -include {COMMON_HEADER}"
    return text, [Problem(OTHER_BUILD_SYSTEM, message, way_out, mention.start())]
