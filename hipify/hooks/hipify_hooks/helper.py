"""The settings that hipify has left in the environment, and the way to ask it for more."""

import json
import os
import subprocess
from typing import Any

SETTINGS = json.loads(os.environ["HIPIFY_HOOKS"])


def ask(question: str, **arguments: object) -> Any:
    """hipify says on the error stream what went wrong."""
    finished = subprocess.run(
        [*SETTINGS["helper"], question],
        input=json.dumps(arguments).encode(),
        stdout=subprocess.PIPE,
    )
    if finished.returncode:
        raise RuntimeError("hipify has stopped this program, for the reason that it gave above")
    return json.loads(finished.stdout)
