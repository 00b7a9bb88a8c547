"""Tells an AMD arm that the release before marks wrote from one that a person has changed."""

import re

from hipify.buildfiles.flags import translate_options
from hipify.buildfiles.paths import rename_library_files

_WORD = re.compile(r"[\w.+=-]+")
# All that the release wrote, other than the translations of options that are still the same.
_ITS_OWN_WORD = re.compile(
    r"hipcc|shell|hipconfig|--rocmpath|lib|-I|-D__HIP_PLATFORM_AMD__|-lroctx64|--offload-arch=.*"
    r"|-x|none|filter|filter-out|\.(o|a|so)|-fgpu-rdc|--hip-link|--emit-static-lib|-Xarch_device"
    r"|-fno-fast-math|-gline-tables-only|-g|-Werror|-Wno-error=unused-\w+|-f(no-)?hip-fp32-.*"
)
_ITS_OPENING = re.compile(
    r"include \S.*/cuda_to_hip\.mk\s+(override \w+ := \$\(shell hipconfig --rocmpath\)\s+)*"
)


def is_unedited(for_amd: str, for_nvidia: str) -> bool:
    """Whether AMD's arm has the words that converting NVIDIA's gave, and no others."""
    if not for_nvidia.strip():
        return _ITS_OPENING.fullmatch(for_amd) is not None
    words = for_nvidia.split()
    for change in reversed(list(translate_options(words, for_nvcc=True))):
        words[change.index : change.index + change.count] = change.words
    old, written = _words(for_nvidia), _words(for_amd)
    translated = _words(rename_library_files(" ".join(words)))
    options = {word for word in old & translated if re.match(r"-[DUOlfm]", word)}
    return options <= written and all(map(_ITS_OWN_WORD.fullmatch, written - old - translated))


def _words(text: str) -> set[str]:
    return set(_WORD.findall(re.sub(r"=(?=\$|[-/]|hipcc|nvcc|\s|$)", "= ", text)))
