"""Converting a build file that may have AMD arms from an earlier run."""

from collections.abc import Collection

from hipify.arms import Arms
from hipify.arms.arm import Language
from hipify.arms.builds import CMAKE, MAKE, MESON
from hipify.buildfiles import BuildContext, convert_build_file, converter_of
from hipify.diagnostics import Diagnostic


def language_of_build_file(path: str) -> Language | None:
    converter = converter_of(path)
    if path.endswith(".py"):
        from hipify.arms.python import PYTHON  # It loads Python's parser.

        return PYTHON
    return {"cmake": CMAKE, "makefile": MAKE, "meson": MESON}.get(converter or "")


def without_arms(path: str, text: str, claimed: Collection[str]) -> str:
    language = language_of_build_file(path)
    return Arms(path, text, language, claimed).without_ours() if language else text


def convert_with_arms(
    path: str, text: str, context: BuildContext, claimed: Collection[str] = ()
) -> tuple[str, list[Diagnostic]]:
    language = language_of_build_file(path)
    if language is None:
        return convert_build_file(path, text, context)
    arms = Arms(path, text, language, claimed)
    converted, diagnostics = convert_build_file(path, arms.without_ours(), context)
    return arms.updated(converted), [*map(arms.in_file, diagnostics), *arms.diagnostics()]
