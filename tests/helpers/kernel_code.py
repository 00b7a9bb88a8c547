"""Converting and building small pieces of kernel code."""

import re
from typing import NamedTuple

from helpers.converting import translation

import hipify


class Converted(NamedTuple):
    text: str
    support: set[str]
    codes: list[str]
    lines: list[int]
    messages: list[str]


def in_kernel(statements):
    return f"__global__ void kernel() {{\n{statements}\n}}\n"


def convert(source, filename="input.cu", **settings):
    """The text is the program's own part: what follows the inlined support headers."""
    result = translation(source, filename, **settings)
    guards = re.findall(r"#define HIPIFY_SUPPORT_(\w+)_H", result.text)
    return Converted(
        result.text.rpartition("#endif\n")[2] if guards else result.text,
        {f"{guard.lower()}.h" for guard in guards},
        [each.code for each in result.diagnostics],
        [each.line for each in result.diagnostics],
        [each.message for each in result.diagnostics],
    )


def build(toolchain, folder, source, architecture, *flags):
    """Some faults only show in code generation, or when the device code is linked."""
    result = hipify.translate(source)
    assert [str(each) for each in result.diagnostics if each.severity == "error"] == []
    (folder / "input.hip").write_text(result.text)
    command = [toolchain.compiler, *toolchain.hip_flags, f"--offload-arch={architecture}"]
    command += ["-O1", *flags, "-c", "input.hip"]
    compiled = toolchain.run(command, cwd=folder)
    assert compiled.returncode == 0, compiled.stderr[:6000]
