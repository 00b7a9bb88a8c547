"""File names that change with the conversion: sources, the compiler, libraries, the toolkit."""

import os
import re
from collections.abc import Iterable

from hipify.buildfiles import names
from hipify.buildfiles.context import BuildContext

NVCC = re.compile(r"(?<![\w.$-])(?<!\$[({])nvcc(?:\.exe)?(?![\w./-])")
PATH_TO_NVCC = re.compile(
    r"""(?:(?:[\w./-]|\$\(\w+\)|\$\{?\w+\}?|"(?=[$/])|(?<=[)}])")*/)?""" + NVCC.pattern
)
TOOLKIT_FOLDER = re.compile(
    r"(?:(?<![\w./)}-])|(?<=-[IL]))/(?:usr/local|usr/lib|opt)/cuda(?:-[\w.]*(?:\$[({]\w+[)}])?)?"
    r"(?![\w-])"
)
# What follows the toolkit's folder, where ROCm is laid out differently.
TOOLKIT_LAYOUT = re.compile(r"(?:/targets/[\w-]+)?/(?:(lib)(?:64|/x64)?(?:/stubs)?|(include))\b")

# A template and the objects named after their source, as in kernel.cu.o, follow it.
_CUDA_SOURCE = re.compile(
    r"(?<![\w./+\x80-\U0010ffff-])(?P<stem>[\w./+\x80-\U0010ffff-]*)(?P<suffix>\.(?i:cu))"
    r"(?:(?![\w./-])|(?=\.(?:o|obj|lo|d|dep|in)\b))"
)
# After one of these, the rest of the name comes from a variable or a wildcard.
_BEFORE_PATTERN = frozenset("$%*?)}]>@\\")
_ADDRESS = re.compile(r"\w://|[\w.]@[\w-]+\.[a-zA-Z]")
_LIBRARY_FILE = re.compile(r"\blib([\w-]+)\.(?:so(?:\.\d+)*|a)(?![\w.])")


class Sources:
    """Tells the names of renamed files from other text that ends in `.cu`."""

    def __init__(self, context: BuildContext, generating: Iterable[str] = ()) -> None:
        """`generating` is the text that names the files which the build itself makes."""
        self._context = context
        made = (match for text in generating for match in _CUDA_SOURCE.finditer(text))
        self._made = {os.path.basename(generated[0]) for generated in made}

    def renamed(self, text: str) -> str:
        if not self._context.renames_sources or is_address(text):
            return text
        return _CUDA_SOURCE.sub(
            lambda name: f"{name['stem']}.hip" if self._is_ours(name) else name[0], text
        )

    def _is_ours(self, name: re.Match[str]) -> bool:
        context, stem = self._context, name["stem"]
        if os.path.normpath(os.path.join(context.folder, name[0])) in context.kept:
            return False
        before = name.string[: name.start()][-1:]
        is_pattern = not os.path.basename(stem) or ("/" not in stem and before in _BEFORE_PATTERN)
        base = os.path.basename(name[0])
        return is_pattern or base in context.renamed or base in self._made


def is_address(text: str) -> bool:
    """Whether it holds a URL or a mail address."""
    return _ADDRESS.search(text) is not None


def names_cuda_source(text: str) -> bool:
    return _CUDA_SOURCE.search(text) is not None


def rename_library_files(text: str) -> str:
    def rename(match: re.Match[str]) -> str:
        library = names.find_library(match[1])
        return f"lib{library.link[0]}.so" if library and library.link else match[0]

    return _LIBRARY_FILE.sub(rename, text)


def follow_rocm_layout(text: str, root: re.Pattern[str]) -> str:
    """Rewrite the folders under each `root`: lib64 and lib64/stubs are both lib in ROCm."""
    for match in reversed(list(root.finditer(text))):
        if folder := TOOLKIT_LAYOUT.match(text, match.end()):
            text = f"{text[: match.end()]}/{folder[1] or folder[2]}{text[folder.end() :]}"
    return text
