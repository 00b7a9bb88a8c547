"""Has moved to `hipify.base.processes`."""

from hipify.base.processes import *  # noqa: F403
