"""A program that starts one of NVIDIA's tools is reported, since an AMD machine has none of them.

system("nvidia-smi -L");
execlp("tegrastats", "tegrastats", NULL);
"""

import re
from collections.abc import Iterator

from hipify.diagnostics import Code
from hipify.rules import rule
from hipify.rules.findings import Finding, Problem
from hipify.rules.unit import Unit

STARTS_NVIDIA_TOOL = Code(
    "HIP432",
    "starts-nvidia-tool",
    "warning",
    "low",
    "The program runs one of NVIDIA's tools, such as `nvidia-smi`. That fails on a machine with "
    "only ROCm. `amd-smi` and `amdclang++` do the same jobs, with other options and other output.",
)

_STARTERS = frozenset(
    {"system", "popen", "_popen", "posix_spawn", "posix_spawnp"}
    | {"execl", "execle", "execlp", "execv", "execve", "execvp"}
)
_INSTEAD = {
    "nvidia-smi": "amd-smi",
    "tegrastats": "amd-smi",
    "nvcc": "amdclang++",
    "ptxas": "amdclang++",
}
_COMMAND = re.compile(rf'"(?:[^"]*[;|&] *)?(?:\S*/)?({"|".join(_INSTEAD)})[ "]')


@rule(text=_INSTEAD)
def started_tool(unit: Unit) -> Iterator[Finding]:
    source = unit.source
    # The command may be put together anywhere in the function, or be a constant outside it.
    calls = (index for index in source.find(_STARTERS) if source[index + 1] == "(")
    starters = {source.scopes.function_around(index) for index in calls}
    commands = {word for word in source.words if _COMMAND.match(word)} if starters else set()
    lines = set()
    for index in source.find(commands):
        line, tool = source.position(source.starts[index])[0], _COMMAND.findall(source[index])[0]
        is_near = source.scopes.function_around(index) in (*starters, None)
        if is_near and line not in lines:
            lines.add(line)
            message = f"this starts `{tool}`, which a machine with only ROCm lacks"
            yield Problem(STARTS_NVIDIA_TOOL, index, message, f"Use {_INSTEAD[tool]}")
