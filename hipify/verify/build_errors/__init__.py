"""Turns the log of a failed build into diagnostics on the lines of the CUDA project."""

import re
from collections.abc import Hashable, Sequence
from pathlib import Path
from typing import NamedTuple

from hipify.diagnostics import Diagnostic
from hipify.toolchain import Toolchain
from hipify.toolchain.remedies import Missing, missing_in, remedy_for
from hipify.verify.build_errors.advice import remedy
from hipify.verify.build_errors.log import tool_errors_in
from hipify.verify.build_errors.placing import Locate, Placer, sources_of
from hipify.verify.build_errors.tool_errors import (
    BUILD_FILE_ERROR,
    COMPILE_ERROR,
    DUPLICATE_SYMBOL,
    LINK_ERROR,
    MISSING_DEPENDENCY,
    UNDEFINED_SYMBOL,
    Place,
    ToolError,
    is_build_error,
)
from hipify.verify.results import Stage

__all__ = ["Locate", "diagnose", "is_build_error", "stage_of"]

_LONGEST_MESSAGE = 400


class _Group(NamedTuple):
    """The errors that make one diagnostic: the first, and each different message."""

    tool_error: ToolError
    place: Place
    messages: dict[str, None]


def diagnose(
    log: str, toolchain: Toolchain, locate: Locate, folder: Path, fallback: tuple[str, int]
) -> list[Diagnostic]:
    """Each error once, in the order of the log.

    The build ran in `folder`. An error that leads to no line of the project goes to `fallback`.
    """
    top = sources_of(folder)
    placer = Placer(locate, top)
    groups: dict[Hashable, _Group] = {}
    for tool_error in tool_errors_in(log, folder, top):
        own = tool_error.places[0] if tool_error.places else None
        place, origin = placer.place(tool_error) or (Place(*fallback), own)
        message = _message(tool_error, origin)
        # One mistake in the use of a template sets off many errors in its library.
        is_cascade = origin and tool_error.code is COMPILE_ERROR and not _missing(tool_error)
        key = (place.file, place.line, None if is_cascade else message)
        groups.setdefault(key, _Group(tool_error, place, {})).messages[message] = None
    return [_diagnostic(group, toolchain) for group in groups.values()]


def stage_of(errors: Sequence[Diagnostic]) -> Stage:
    """The earliest stage that failed, in a build that went on past its errors."""
    of_tools = [error for error in errors if error.code != BUILD_FILE_ERROR.id]
    return Stage.LINK if of_tools and all(map(_is_linkers, of_tools)) else Stage.COMPILE


def _is_linkers(error: Diagnostic) -> bool:
    if error.code == MISSING_DEPENDENCY.id:
        return any(kind is Missing.LIBRARY for kind, _ in missing_in(error.message))
    return error.code in (UNDEFINED_SYMBOL.id, DUPLICATE_SYMBOL.id, LINK_ERROR.id)


def _missing(tool_error: ToolError) -> tuple[Missing, str] | None:
    return next(missing_in(tool_error.message), None)


def _diagnostic(group: _Group, toolchain: Toolchain) -> Diagnostic:
    tool_error, place, (message, *others) = group
    if others:
        message += f", and {len(others)} more outside the project"
    if missing := _missing(tool_error):
        return MISSING_DEPENDENCY.at(*place, message, remedy_for(toolchain, *missing) or "")
    return tool_error.code.at(*place, message, remedy(tool_error, toolchain))


def _message(tool_error: ToolError, origin: Place | None) -> str:
    """With the place in a header that is not the project's. One in CMake's modules says little."""
    message = tool_error.message
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[:_LONGEST_MESSAGE]}..."
    if origin is None or tool_error.code is BUILD_FILE_ERROR:
        return message
    header = re.sub(r".*/include/|^/.*/(?=[^/]+/[^/]+$)", "", origin.file)
    return f"{message} (in {header}:{origin.line})"
