"""Turns the log of a failed build into diagnostics on the lines of the CUDA project."""

import re
from pathlib import Path

from hipify.diagnostics import Diagnostic
from hipify.toolchain import Toolchain
from hipify.toolchain.remedies import missing_in, remedy_for
from hipify.verify.build_errors.advice import remedy
from hipify.verify.build_errors.complaints import (
    BUILD_FILE_ERROR,
    MISSING_DEPENDENCY,
    Complaint,
    Place,
    is_build_error,
)
from hipify.verify.build_errors.log import complaints_in
from hipify.verify.build_errors.placing import Locate, Placer, sources_of

__all__ = ["Locate", "diagnose", "is_build_error"]

_LONGEST_MESSAGE = 400


def diagnose(
    log: str, toolchain: Toolchain, locate: Locate, folder: Path, fallback: tuple[str, int]
) -> list[Diagnostic]:
    """Each error once, in the order of the log.

    The build ran in `folder`. An error that leads to no line of the project goes to `fallback`.
    """
    top = sources_of(folder)
    placer = Placer(locate, top)
    found: dict[tuple[str, int, str], Diagnostic] = {}
    for complaint in complaints_in(log, folder, top):
        own = complaint.places[0] if complaint.places else None
        place, origin = placer.place(complaint) or (Place(*fallback), own)
        message = _message(complaint, origin)
        if (place.file, place.line, message) not in found:
            diagnostic = _diagnostic(complaint, place, message, toolchain)
            found[place.file, place.line, message] = diagnostic
    return list(found.values())


def _diagnostic(
    complaint: Complaint, place: Place, message: str, toolchain: Toolchain
) -> Diagnostic:
    if missing := next(missing_in(complaint.message), None):
        return MISSING_DEPENDENCY.at(*place, message, remedy_for(toolchain, *missing) or "")
    return complaint.code.at(*place, message, remedy(complaint, toolchain))


def _message(complaint: Complaint, origin: Place | None) -> str:
    """With the place in a header that is not the project's. One in CMake's modules says little."""
    message = complaint.message
    if len(message) > _LONGEST_MESSAGE:
        message = f"{message[:_LONGEST_MESSAGE]}..."
    if origin is None or complaint.code is BUILD_FILE_ERROR:
        return message
    header = re.sub(r".*/include/|^/.*/(?=[^/]+/[^/]+$)", "", origin.file)
    return f"{message} (in {header}:{origin.line})"
