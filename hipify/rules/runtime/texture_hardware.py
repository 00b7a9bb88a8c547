"""Textures and surfaces work in software, on every GPU, and the file gets a note that says so.

Only an array that comes from OpenGL needs texture units. That is an error when `--arch` names a GPU
without them.
"""

from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit

NO_TEXTURES = Code(
    "HIP430",
    "no-textures",
    "error",
    "medium",
    "The GPU that the conversion is for has no texture units, so it cannot use an image of a "
    "graphics API as an array. Share a buffer, and read that through a pointer.",
)
NEEDS_TEXTURES = Code(
    "HIP431",
    "needs-textures",
    "note",
    "none",
    "The file reads textures or surfaces. Converted code addresses and filters them in software, "
    "which gives CUDA's results on every GPU and is slower than a texture unit. Where a kernel "
    "needs no filtering and no address mode, a plain pointer is faster.",
)

_SHAPES = ("1D", "2D", "3D", "1DLayered", "2DLayered", "Cubemap", "CubemapLayered")
_FUNCTIONS = frozenset(
    {f"tex{shape}{form}" for shape in _SHAPES for form in ("", "Lod", "Grad")}
    | {f"surf{shape}{access}" for shape in _SHAPES for access in ("read", "write")}
    | {"tex1Dfetch", "tex2Dgather"}
)
_FROM_GRAPHICS = frozenset(
    {"cudaGraphicsSubResourceGetMappedArray", "cuGraphicsSubResourceGetMappedArray"}
)
_WITHOUT_TEXTURES = ("gfx94", "gfx95")


@rule(words=_FUNCTIONS | _FROM_GRAPHICS)
def texture_hardware(unit: Unit) -> Iterator[Finding]:
    for use in unit.references_to(_FUNCTIONS)[:1]:
        yield Problem(NEEDS_TEXTURES, use.first, "textures and surfaces are read in software")
    if lacking := [name for name in unit.settings.arch if name.startswith(_WITHOUT_TEXTURES)]:
        for use in unit.references_to(_FROM_GRAPHICS):
            message = f"`{use.row.name}` needs texture units, which {lacking[0]} lacks"
            yield Problem(NO_TEXTURES, use.first, message, "Share a buffer instead of an image")
