"""The files that are generated for a converted build."""

import os
from collections.abc import Iterator, Mapping

from hipify.buildfiles import converter_of, hip_clang
from hipify.buildfiles.cmake.generated import ENTRY, module_files
from hipify.buildfiles.context import BuildContext
from hipify.support import COMPAT_FOLDER, SUPPORT_FOLDER
from hipify.tables import load_tables


def build_helpers(converted: Mapping[str, str], context: BuildContext) -> dict[str, str]:
    """Those that the converted build files name, by their paths from the project's top."""
    folder = COMPAT_FOLDER if context.settings.dual else SUPPORT_FOLDER
    files = {f"{folder}/{name}": text for name, text in _helpers(converted, context, folder)}
    if context.settings.dual and "meson" in map(converter_of, converted):
        from hipify.buildfiles.meson import missing_options_files

        for path, text in missing_options_files(converted):
            files[os.path.relpath(path, context.root)] = text
    return files


def _helpers(
    converted: Mapping[str, str], context: BuildContext, folder: str
) -> Iterator[tuple[str, str]]:
    def is_named(name: str) -> bool:
        return any(f"{folder}/{name}" in text for text in converted.values())

    include = hip_clang.make_include_name(context)
    if is_named(include):
        yield include, hip_clang.make_include(context)
    if is_named(include) or is_named(hip_clang.HIP_CLANG):
        yield hip_clang.HIP_CLANG, hip_clang.script(context)
    if is_named(hip_clang.MESON_HELPER):
        yield hip_clang.MESON_HELPER, hip_clang.helper_text(hip_clang.MESON_HELPER)
    if is_named(ENTRY):
        texts = (text for path, text in converted.items() if converter_of(path) == "cmake")
        yield from module_files(load_tables(context.settings), texts).items()
