"""From a file's bytes to its converted text and diagnostics."""

import os
from collections import Counter
from collections.abc import Iterator
from contextlib import closing
from functools import partial

from hipify.diagnostics import Code, Diagnostic
from hipify.rewrite.conversion import Conversion
from hipify.rewrite.edits import apply, flatten
from hipify.rewrite.inlining import inline_support
from hipify.rewrite.placement import include_lines, spacing
from hipify.rewrite.silencing import without_silenced
from hipify.rules import run_rules
from hipify.rules.findings import Edit, Finding, Need, Problem
from hipify.rules.unit import Unit
from hipify.semantics.facts import Facts
from hipify.semantics.reading import Refused, read_source
from hipify.semantics.regions import Region
from hipify.semantics.setup import Flags, Layout, Setup
from hipify.semantics.workspace import Workspace
from hipify.settings import Settings
from hipify.support import guard_of
from hipify.syntax.encoding import as_readable
from hipify.syntax.places import is_at_file_scope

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
        return Conversion(diagnostics=(refusal.at(path),))
    convert_alone = partial(_convert_alone, workspace.setup, flags)
    unit = Unit(workspace, workspace.file(path, text, flags), flags, inherited, convert_alone)
    findings = _findings(unit)
    converted, support = _converted(unit, findings)
    files = [unit.file, *unit.headers]
    lookups = tuple(dict.fromkeys(lookup for file in files for lookup in file.lookups))
    parse_failed = any(file.source.path in workspace.parser.failures for file in files)
    built = (use for use in unit.references if unit.regions.at(use.last) < Region.DEAD)
    return Conversion(
        text=converted if converted != text or recoded_from else None,
        diagnostics=tuple(_diagnostics(unit, findings, recoded_from)),
        uses=dict(Counter(use.row.library for use in built)),
        libraries=tuple(sorted(unit.file.facts.libraries)),
        support=tuple(sorted(support)),
        headers={each.path: workspace.setup.digest(each.path) for each in lookups if each.path},
        other_files={other: workspace.setup.digest(other) for other in unit.other_paths},
        lookups=lookups,
        facts=unit.facts,
        is_repeatable=not parse_failed,
    )


def _convert_alone(
    outer: Setup, flags: Flags, path: str, text: str, settings: Settings
) -> tuple[str, tuple[Diagnostic, ...]]:
    layout = Layout(os.path.dirname(path), renames_sources=False, inlines_support=True)
    with closing(Workspace(Setup(settings, layout, outer.guess))) as workspace:
        conversion = convert(workspace, path, text.encode("latin-1"), flags, Facts())
    return conversion.text or text, conversion.diagnostics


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


def _converted(unit: Unit, findings: list[Finding]) -> tuple[str, set[str]]:
    """The new text, and the support headers that must be copied along with it."""
    edits = [finding for finding in findings if isinstance(finding, Edit)]
    needs = [finding for finding in findings if isinstance(finding, Need)]
    needs += _needs_of_fragments(unit)
    needs = [need for need in needs if guard_of(need.header) not in unit.source.words]
    text = _converted_text(unit, edits, needs)
    support = {need.header for need in needs if need.is_support}
    if support and unit.layout.inlines_support:
        written = {os.path.basename(line.include.name) for line in unit.file.includes}
        return inline_support(unit.source.path, text, support - written), set()
    return text, support


def _needs_of_fragments(unit: Unit) -> Iterator[Need]:
    """A file that is included inside braces cannot include headers, so its includer does."""
    for include, path, _ in unit.file.built_includes:
        directive = include.directive
        if not path or directive.name != "include" or is_at_file_scope(unit.source, directive):
            continue
        fragment = unit.workspace.header(path, unit.flags)
        if fragment and fragment.uses_cuda:
            inner = Unit(unit.workspace, fragment, unit.flags, unit.facts, unit.convert_alone)
            for finding in run_rules(inner):
                if isinstance(finding, Need) and _matters(inner, finding):
                    yield finding._replace(token=include.first)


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


def _diagnostics(unit: Unit, findings: list[Finding], recoded_from: str | None) -> list[Diagnostic]:
    path = unit.source.path
    found = {_diagnostic(unit, finding) for finding in findings if isinstance(finding, Problem)}
    if recoded_from:
        message = f"clang cannot read {recoded_from.upper()}, so the output is UTF-8"
        found.add(RECODED.at(path, 1, 1, message))
    if cause := unit.workspace.parser.failures.get(path):
        message = f"the parse failed ({cause}), so the checks of owners and types were skipped"
        found.add(CHECKS_SKIPPED.at(path, 1, 1, message))
    reported = [each for each in sorted(found) if each.code not in unit.settings.ignore]
    return without_silenced(unit.source, reported)


def _diagnostic(unit: Unit, problem: Problem) -> Diagnostic:
    source = unit.source
    offset = source.starts[problem.token] if source.tokens else 0
    texts = (as_readable(text) for text in (problem.message, problem.way_out))
    diagnostic = problem.code.at(source.path, *source.position(offset), *texts)
    if diagnostic.severity == "error" and unit.regions.at(problem.token) is Region.WITHOUT_ROCM:
        way_out = "Define the project's ROCm switch, which selects another branch here"
        return diagnostic._replace(severity="warning", way_out=way_out)
    return diagnostic
