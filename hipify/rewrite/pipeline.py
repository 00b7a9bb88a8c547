"""From a file's bytes to its converted text and diagnostics."""

import os
from collections import Counter
from collections.abc import Iterator

from hipify.diagnostics import Code, Diagnostic
from hipify.rewrite.conversion import Conversion
from hipify.rewrite.edits import apply, flatten
from hipify.rewrite.facts import Facts
from hipify.rewrite.findings import Edit, Finding, Need, Problem
from hipify.rewrite.placement import include_lines, is_at_file_scope, spacing
from hipify.rewrite.reading import Refused, read_source
from hipify.rewrite.regions import Region
from hipify.rewrite.setup import Flags
from hipify.rewrite.silencing import without_silenced
from hipify.rewrite.support import guard_of, inline_support
from hipify.rewrite.unit import Unit
from hipify.rewrite.workspace import Workspace
from hipify.rules import run_rules
from hipify.source.encoding import as_readable

RECODED = Code(
    "HIP004",
    "recoded",
    "note",
    "none",
    "Clang reads neither UTF-16 nor UTF-32, so the converted file is written as UTF-8.",
)
CHECKS_SKIPPED = Code(
    "HIP005",
    "checks-skipped",
    "note",
    "low",
    "libclang crashed or ran out of time on the file, which takes extreme nesting or macro "
    "expansion. The file is still converted from its tokens. Who owns a name, and what type "
    "something has, were then decided from the plain forms of declarations alone.",
)


def convert(
    workspace: Workspace, path: str, data: bytes, flags: Flags, inherited: Facts
) -> Conversion:
    """`inherited` is what the files that include this one make known to it."""
    try:
        text, recoded_from = read_source(data)
    except Refused as refusal:
        return Conversion(
            diagnostics=(refusal.code.at(path, 1, 1, refusal.message, refusal.way_out),)
        )
    unit = Unit(workspace, workspace.file(path, text, flags), flags, inherited)
    findings = _findings(unit)
    needs = [finding for finding in findings if isinstance(finding, Need)]
    needs += _needs_of_fragments(unit)
    needs = [need for need in needs if guard_of(need.header) not in unit.source.words]
    converted = _converted_text(unit, [f for f in findings if isinstance(f, Edit)], needs)
    support = sorted({need.header for need in needs if need.is_support})
    if support and unit.layout.inlines_support:
        written = {os.path.basename(line.include.name) for line in unit.file.includes}
        converted, support = inline_support(path, converted, set(support) - written), []

    diagnostics = [_diagnostic(unit, f) for f in findings if isinstance(f, Problem)]
    if recoded_from:
        message = f"clang cannot read {recoded_from.upper()}, so the output is UTF-8"
        diagnostics.append(RECODED.at(path, 1, 1, message))
    files = [unit.file, *unit.headers]
    failures = workspace.parser.failures
    if path in failures:
        message = (
            f"the parse failed ({failures[path]}), so the checks of owners and types were skipped"
        )
        diagnostics.append(CHECKS_SKIPPED.at(path, 1, 1, message))
    diagnostics = [d for d in sorted(set(diagnostics)) if d.code not in unit.settings.ignore]
    built = (r for r in unit.references if unit.regions.at(r.last) < Region.DEAD)
    return Conversion(
        text=converted if converted != text or recoded_from else None,
        diagnostics=tuple(without_silenced(unit.source, diagnostics)),
        uses=dict(Counter(reference.row.library for reference in built)),
        libraries=tuple(sorted(unit.file.facts.libraries)),
        support=tuple(support),
        headers={
            found: workspace.setup.digest(found)
            for file in files
            for *_, found in file.lookups
            if found
        },
        lookups=tuple(dict.fromkeys(lookup for file in files for lookup in file.lookups)),
        facts=unit.facts,
        is_repeatable=not any(file.source.path in failures for file in files),
    )


def _findings(unit: Unit) -> list[Finding]:
    """What the rules find, less what concerns code that an AMD build never compiles."""
    findings = list(run_rules(unit))
    errors = [f.token for f in findings if isinstance(f, Problem) and f.code.severity == "error"]
    if errors:
        from hipify.rewrite.fallbacks import take_fallbacks

        findings += take_fallbacks(unit, errors)
    findings += run_rules(unit, late=True)
    return [finding for finding in findings if _matters(unit, finding)]


def _matters(unit: Unit, finding: Finding) -> bool:
    if isinstance(finding, Edit):
        return unit.regions.at(unit.source.index_at(finding.start)) < Region.UNTOUCHED
    limit = Region.DEAD if isinstance(finding, Need) else Region.UNUSED
    return unit.regions.at(finding.token) < limit


def _needs_of_fragments(unit: Unit) -> Iterator[Need]:
    """A file that is included inside braces cannot include headers, so its includer does."""
    for include, path, _ in unit.file.built_includes:
        if (
            path
            and include.directive.name == "include"
            and not is_at_file_scope(unit.source, include.directive)
        ):
            fragment = unit.workspace.header(path, unit.flags)
            if fragment and fragment.uses_cuda:
                findings = run_rules(Unit(unit.workspace, fragment, unit.flags, unit.facts))
                for need in (finding for finding in findings if isinstance(finding, Need)):
                    if fragment.regions.at(need.token) < Region.DEAD:
                        yield need._replace(token=include.first)


def _converted_text(unit: Unit, edits: list[Edit], needs: list[Need]) -> str:
    text = unit.source.text
    if needs:
        edits = [*edits, *include_lines(unit, needs, flatten(text, edits))]
    edits = [*edits, *spacing(unit, edits)]
    replacements = flatten(text, edits)
    if unit.layout.marks_lines:
        from hipify.rewrite.line_markers import line_markers

        replacements = flatten(text, [*edits, *line_markers(unit, replacements)])
    return apply(text, replacements)


def _diagnostic(unit: Unit, problem: Problem) -> Diagnostic:
    source = unit.source
    offset = source.starts[problem.token] if source.tokens else 0
    texts = (as_readable(text) for text in (problem.message, problem.way_out))
    diagnostic = problem.code.at(source.path, *source.position(offset), *texts)
    if diagnostic.severity == "error" and unit.regions.at(problem.token) is Region.WITHOUT_ROCM:
        way_out = "Define the project's ROCm switch, which selects another branch here"
        return diagnostic._replace(severity="warning", way_out=way_out)
    return diagnostic
