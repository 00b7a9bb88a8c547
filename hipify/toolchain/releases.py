"""ROCm's releases, as (major, minor)."""

import re
from typing import NamedTuple

from hipify.base.errors import HipifyError


class Release(NamedTuple):
    major: int
    minor: int

    @classmethod
    def starting(cls, version: str) -> "Release | None":
        """The release of a version such as 7.2.4, or Debian's 1:7.2.4+dfsg-1."""
        numbers = re.match(r"(?:\d+:)?(\d+)\.(\d+)", version)
        return cls(int(numbers[1]), int(numbers[2])) if numbers else None

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"


TESTED = (Release(7, 2), Release(6, 4))
DEFAULT, OLDEST = max(TESTED), min(TESTED)
UNKNOWN = Release(0, 0)


def parse_release(text: str) -> Release:
    """A release that the user has asked for."""
    release = Release.starting(text)
    if release is None or str(release) != text:
        raise HipifyError(f"expected a ROCm release such as {DEFAULT}, not '{text}'")
    if release < OLDEST:
        raise HipifyError(f"ROCm {release} is too old: hipify needs {OLDEST} or newer")
    return release


def preference(release: Release) -> tuple[bool, Release]:
    """A key that is greatest for the newest tested release."""
    return release in TESTED, release
