"""The one exception that hipify raises on purpose."""


class HipifyError(Exception):
    """Bad usage or unusable input. The message says what to correct."""
