"""The files that hipify adds to a converted tree."""

import os
from collections.abc import Mapping

from hipify.project.tree import ConvertedFile, Tree
from hipify.rewrite.conversion import Conversion
from hipify.support import COMPAT_FOLDER, SUPPORT_FOLDER


def added_files(tree: Tree) -> list[ConvertedFile]:
    if tree.compat is not None:
        return [*compat_files(tree), *new_build_files(tree)]
    return [*support_files(tree.support), *helpers_in(tree, SUPPORT_FOLDER)]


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


def _generated(output: str, text: str) -> ConvertedFile:
    return ConvertedFile("", output, Conversion(text))
