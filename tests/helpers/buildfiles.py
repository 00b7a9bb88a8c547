import re

from hipify.buildfiles import BuildContext, convert_build_file
from hipify.settings import Settings


def convert(
    name, text, *, in_place=False, libraries=("runtime",), arch=(), files=None, dual=False, **facts
):
    """Convert a build file, check that a second pass changes nothing, and list the codes.

    Unless `files` names the project's sources, it has all that the text names.
    """
    renamed = frozenset(re.findall(r"[\w.+-]+\.cu", text) if files is None else files)
    settings = Settings(arch=arch, dual=dual)
    context = BuildContext(not (in_place or dual), frozenset(libraries), settings, renamed, **facts)
    converted, diagnostics = convert_build_file(name, text, context)
    assert convert_build_file(name, converted, context)[0] == converted
    return converted, [(diagnostic.line, diagnostic.code) for diagnostic in diagnostics]


def convert_commands(name, text, **options):
    """Like `convert`, without the line that loads the generated helpers."""
    converted, diagnostics = convert(name, text, **options)
    return re.sub(r"(?m)^(include|eval) .*hipify_support/.*\n", "", converted), diagnostics
