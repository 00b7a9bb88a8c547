"""The files that hipify adds to a converted tree."""

import os
from collections.abc import Mapping

from hipify.project.tree import ConvertedFile, Tree
from hipify.rewrite.conversion import Conversion
from hipify.semantics.setup import Layout
from hipify.support import COMPAT_FOLDER, SUPPORT_FOLDER


def added_files(tree: Tree) -> list[ConvertedFile]:
    if tree.compat is not None:
        return [*compat_files(tree), *new_build_files(tree)]
    return [*support_files(tree.support), *helpers_in(tree, SUPPORT_FOLDER), *forwarders(tree)]


def helpers_in(tree: Tree, own_folder: str, folder: str | None = None) -> list[ConvertedFile]:
    """The build's helpers in one of hipify's own folders, as files of `folder`."""
    return [
        _generated(os.path.join(own_folder if folder is None else folder, name), text)
        for path, text in tree.helpers
        if (name := path.removeprefix(f"{own_folder}/")) != path
    ]


def new_build_files(tree: Tree) -> list[ConvertedFile]:
    """They are the project's own once they are written, such as a file of Meson's options."""
    own_folders = (f"{COMPAT_FOLDER}/", f"{SUPPORT_FOLDER}/")
    return [_generated(*helper) for helper in tree.helpers if not helper[0].startswith(own_folders)]


def support_files(texts: Mapping[str, str], folder: str = SUPPORT_FOLDER) -> list[ConvertedFile]:
    return [_generated(os.path.join(folder, name), texts[name]) for name in sorted(texts)]


def compat_files(tree: Tree, folder: str = COMPAT_FOLDER) -> list[ConvertedFile]:
    texts = sorted((tree.compat or {}).items())
    headers = [_generated(os.path.join(folder, name), text) for name, text in texts]
    return [*headers, *helpers_in(tree, COMPAT_FOLDER, folder)]


def forwarders(tree: Tree) -> list[ConvertedFile]:
    """One-line headers that lead from a deep folder to the support headers at the top."""
    layout, found = Layout(tree.root), {}
    for file in tree.files:
        folder = os.path.dirname(file.output)
        names = (*file.conversion.support, *file.conversion.unported) if file.conversion else ()
        for name in names if names and layout.forwards_from(f"{tree.root}/{folder}") else ():
            way_up = "../" * (folder.count("/") + 2)
            found[f"{folder}/{SUPPORT_FOLDER}/{name}"] = (
                f'#include "{way_up}{SUPPORT_FOLDER}/{name}"\n'
            )
    return [_generated(path, text) for path, text in sorted(found.items())]


def _generated(output: str, text: str) -> ConvertedFile:
    return ConvertedFile("", output, Conversion(text))
