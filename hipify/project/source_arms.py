"""Converting a source that may have AMD arms from an earlier run."""

import os
import re

from hipify.arms import Arms
from hipify.arms.c import C
from hipify.arms.marks import PREFIX
from hipify.arms.masks import MASK, masked, without_masks
from hipify.project.cache import Job
from hipify.rewrite.compat import FormerArm
from hipify.rewrite.conversion import Conversion
from hipify.rewrite.inlining import inline_support
from hipify.rewrite.pipeline import convert
from hipify.semantics.reading import Refused, read_source
from hipify.semantics.setup import Layout
from hipify.semantics.workspace import Workspace
from hipify.support import SUPPORT_FOLDER, header_paths
from hipify.syntax.encoding import as_bytes_text

_SUPPORT_INCLUDE = re.compile(rf'include "{SUPPORT_FOLDER}/([\w.]+)"')


def convert_with_arms(workspace: Workspace, job: Job, data: bytes) -> Conversion:
    settings, layout, context = workspace.setup.settings, workspace.setup.layout, job.context
    try:
        text, was_wide = read_source(data)
    except Refused:
        return convert(workspace, job.path, data, job.flags, context)
    arms = Arms(job.path, text, C, layout.claimed_arms)
    cuda = masked(arms)
    if arms.ours:
        former = (FormerArm(*arm.span, arm.mark == arms.digests(arm)) for arm in arms.ours)
        data, context = cuda.encode("latin-1"), context._replace(former_arms=tuple(former))
    conversion = convert(workspace, job.path, data, job.flags, context)
    converted = cuda if conversion.text is None else conversion.text
    if arms.ours and layout.marks_lines:
        # The masked lines count, so that the compiler names the lines of the file as it is.
        converted = converted.replace(MASK, " ")
    elif arms.ours:
        converted, conversion = without_masks(converted), conversion._replace(line_pairs=None)
    if settings.dual and PREFIX in converted:
        converted = arms.updated(converted)
    elif not settings.dual and (headers := _headers_of_kept_arms(arms)):
        converted, conversion = _with_headers(headers, job.path, converted, conversion, layout)
    found = list(arms.diagnostics())
    reported = [diagnostic for diagnostic in found if diagnostic.code not in settings.ignore]
    silenced = [diagnostic for diagnostic in found if diagnostic.code in settings.ignore]
    return conversion._replace(
        text=converted if converted != text or was_wide else None,
        diagnostics=(*conversion.diagnostics, *reported),
        silenced=(*conversion.silenced, *silenced),
    )


def _headers_of_kept_arms(arms: Arms) -> set[str]:
    if not _SUPPORT_INCLUDE.search(arms.text):
        return set()
    kept = set(arms.all).difference(arms.ours)
    return header_paths().keys() & _SUPPORT_INCLUDE.findall("".join(arm.amd for arm in kept))


def _with_headers(
    headers: set[str], path: str, text: str, conversion: Conversion, layout: Layout
) -> tuple[str, Conversion]:
    """Plain HIP has no search path that would lead to them."""
    if layout.inlines_support:
        return inline_support(path, text, headers), conversion._replace(line_pairs=None)
    folder = os.path.dirname(path)
    way = as_bytes_text(os.path.relpath(os.path.join(layout.root, SUPPORT_FOLDER), folder))
    text = _SUPPORT_INCLUDE.sub(lambda line: f'include "{way}/{line[1]}"', text)
    return text, conversion._replace(support=tuple(sorted(headers.union(conversion.support))))
