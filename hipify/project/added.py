"""The files that hipify adds to a converted tree."""

import os
from collections.abc import Iterable

from hipify.project.tree import ConvertedFile, Tree
from hipify.rewrite.conversion import Conversion
from hipify.semantics.setup import Layout
from hipify.support import COMPAT_FOLDER, SUPPORT_FOLDER, published_text


def added_files(tree: Tree) -> list[ConvertedFile]:
    if tree.compat is not None:
        return compat_files(tree)
    return [*support_files(tree.support), *forwarders(tree)]


def support_files(names: Iterable[str], folder: str = SUPPORT_FOLDER) -> list[ConvertedFile]:
    return [_generated(os.path.join(folder, name), published_text(name)) for name in sorted(names)]


def compat_files(tree: Tree, folder: str = COMPAT_FOLDER) -> list[ConvertedFile]:
    texts = sorted((tree.compat or {}).items())
    return [_generated(os.path.join(folder, name), text) for name, text in texts]


def forwarders(tree: Tree) -> list[ConvertedFile]:
    """One-line headers that lead from a deep folder to the support headers at the top."""
    layout, found = Layout(tree.root), {}
    for file in tree.files:
        folder = os.path.dirname(file.output)
        names = file.conversion.support if file.conversion else ()
        for name in names if names and layout.forwards_from(f"{tree.root}/{folder}") else ():
            way_up = "../" * (folder.count("/") + 2)
            found[f"{folder}/{SUPPORT_FOLDER}/{name}"] = (
                f'#include "{way_up}{SUPPORT_FOLDER}/{name}"\n'
            )
    return [_generated(path, text) for path, text in sorted(found.items())]


def _generated(output: str, text: str) -> ConvertedFile:
    return ConvertedFile("", output, Conversion(text))
