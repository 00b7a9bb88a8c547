"""File names that change with the conversion: sources, the compiler, libraries, the toolkit."""

import re

from hipify.buildfiles import names

NVCC = re.compile(r"(?<![\w.$-])(?<!\$[({])nvcc(?:\.exe)?(?![\w./-])")
TOOLKIT_FOLDER = re.compile(
    r"(?:(?<![\w./)}-])|(?<=-[IL]))/(?:usr/local|usr/lib|opt)/cuda(?:-[\w.]*(?:\$[({]\w+[)}])?)?"
    r"(?![\w-])"
)
# What follows the toolkit's folder, where ROCm is laid out differently.
TOOLKIT_LAYOUT = re.compile(r"(?:/targets/[\w-]+)?/(?:(lib)(?:64|/x64)?(?:/stubs)?|(include))\b")

# Objects named after their source, as in kernel.cu.o, follow it.
_CUDA_SUFFIX = re.compile(r"\.cu(?:(?![\w.-])|(?=\.(?:o|obj|lo|d|dep)\b))")
_LIBRARY_FILE = re.compile(r"\blib([\w-]+)\.(?:so(?:\.\d+)*|a)(?![\w.])")


def rename_sources(text: str) -> str:
    return _CUDA_SUFFIX.sub(".hip", text)


def names_cuda_source(text: str) -> bool:
    return _CUDA_SUFFIX.search(text) is not None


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
