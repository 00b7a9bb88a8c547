"""The functions that a module gains, to tell the vendors apart and to build for AMD."""

import json
from collections.abc import Iterator, Sequence

from hipify.buildfiles import setup_py_rocm
from hipify.buildfiles.context import BuildContext
from hipify.buildfiles.python_source import PythonSource
from hipify.buildfiles.setup_py_rocm import ON_ROCM
from hipify.embedded.calls import CUPY, PYTORCH, Compile
from hipify.rewrite.edits import Replacement
from hipify.support import COMMON_HEADER

SWITCHES = {CUPY: "is_cupy_for_rocm()", PYTORCH: ON_ROCM}

_DEFINITION_FOR_CUPY = (
    f"def {SWITCHES[CUPY]}:",
    "    from cupy.cuda import runtime",
    "    return runtime.is_hip",
)
_WRAPPER = "with_rocm_headers"


def additions(
    source: PythonSource,
    compiles: Sequence[Compile],
    edits: Sequence[Replacement],
    context: BuildContext,
) -> list[Replacement]:
    """`edits` are the module's other changes."""
    functions: list[tuple[str, ...]] = []
    wrappings: list[Replacement] = []
    loads = [one for one in compiles if one.library == PYTORCH and "files" in one.roles]
    if context.settings.dual:
        wrappings = [edit for load in loads for edit in _wrapping(source, load)]
        if wrappings:
            functions.append(_wrapper(context))
        if any(SWITCHES[CUPY] in new for _, _, new in edits):
            functions.append(_DEFINITION_FOR_CUPY)
    functions = [lines for lines in functions if lines[0] not in source.text]
    tests_rocm = bool(wrappings) or any(ON_ROCM in new for _, _, new in edits)
    # The wrapper finds the headers, since a program's environment reaches its other builds too.
    plain = context.settings._replace(dual=False)
    context = context._replace(settings=plain, suffixes=context.suffixes if loads else frozenset())
    found = list(setup_py_rocm.additions(source, context, tests_rocm, functions))
    return [*wrappings, *found]


def _wrapping(source: PythonSource, load: Compile) -> Iterator[Replacement]:
    start, end = source.span(load.call.func)
    if not source.text.startswith(f"{_WRAPPER}(", start):
        yield start, end, f"{_WRAPPER}({source.text[start:end]})"


def _wrapper(context: BuildContext) -> tuple[str, ...]:
    # A notebook has no file, and runs in its own folder.
    is_notebook = context.path.endswith(".ipynb")
    folder = json.dumps(context.compat_folder)
    path = folder if is_notebook else f"os.path.join(os.path.dirname(__file__), {folder})"
    return (
        f"def {_WRAPPER}(load):",
        '    """On AMD GPUs, these headers give CUDA\'s names their meaning."""',
        "    import inspect, os, shlex",
        "",
        "    def load_for_rocm(*args, **kwargs):",
        f"        compat = os.path.abspath({path})",
        f'        flags = [shlex.quote("-I" + compat), "-include", "{COMMON_HEADER}"]',
        "        call = inspect.signature(load).bind(*args, **kwargs)",
        '        for name in ("extra_cflags", "extra_cuda_cflags"):',
        "            call.arguments[name] = [*flags, *(call.arguments.get(name) or ())]",
        "        return load(*call.args, **call.kwargs)",
        "",
        f"    return load_for_rocm if {ON_ROCM} else load",
    )
