"""From a file's bytes to its converted text and diagnostics."""

import os
from collections.abc import Iterable, Iterator
from contextlib import closing
from functools import partial
from operator import itemgetter
from typing import NamedTuple

from hipify.diagnostics import Code, Diagnostic
from hipify.diagnostics.grouping import only_with
from hipify.rewrite.alignment import realigned
from hipify.rewrite.compat import Compat
from hipify.rewrite.conversion import Context, Conversion, Dormant
from hipify.rewrite.edits import Replacement, apply, flatten, line_pairs, settle
from hipify.rewrite.fallbacks import take_fallbacks
from hipify.rewrite.inlining import inline_support
from hipify.rewrite.line_markers import line_markers
from hipify.rewrite.newer_branches import take_newer_branches
from hipify.rewrite.optional import Options
from hipify.rewrite.placement import include_lines, spacing
from hipify.rewrite.requests import from_plain, requests
from hipify.rewrite.silencing import without_silenced
from hipify.rewrite.uses import library_uses
from hipify.rules import run_rules
from hipify.rules.findings import Edit, Finding, Fix, InFile, Need, Problem
from hipify.rules.host_files import needs_hip_compiler
from hipify.rules.unit import Unit
from hipify.semantics.analysis import Analysis
from hipify.semantics.gaps import CHECK_GIVEN_UP, PARTLY_CHECKED
from hipify.semantics.outline import OutlineTooThin
from hipify.semantics.reading import Refused, read_source
from hipify.semantics.regions import Region
from hipify.semantics.setup import Flags, HeaderGroup, Layout, Setup
from hipify.semantics.workspace import Workspace
from hipify.settings import Settings
from hipify.support import UNPORTED_PREFIX, guard_of
from hipify.syntax.encoding import as_bytes_text, as_readable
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
    "The file could not be parsed: it is too large, or libclang crashed or ran out of time, which "
    "takes extreme nesting or macro expansion. Its names are still converted, and the rules that "
    "need a type were skipped. Check the result with `hipify verify`.",
)
EDITS_COLLIDE = Code(
    "HIP013",
    "edits-collide",
    "error",
    "low",
    "Two changes to the same code do not go together, so one of them was not made. Split the "
    "expression into several statements, and convert again.",
)

_GAPS = {CHECKS_SKIPPED.id, PARTLY_CHECKED.id, CHECK_GIVEN_UP.id}
_Part = Edit | Need | Problem


def convert(
    workspace: Workspace, path: str, data: bytes, flags: Flags, context: Context
) -> Conversion:
    try:
        text, was_wide = read_source(data)
    except Refused as refusal:
        return Conversion(diagnostics=(refusal.at(path),))
    workspace.keep_only(context.group)
    file = workspace.file(path, text, flags, is_included=context.group is not None)
    analyse = partial(
        Analysis, workspace, file, flags, context.facts, context.includer, context.group
    )
    try:
        return _convert_analysed(analyse(may_outline=True), context, was_wide)
    except OutlineTooThin:
        return _convert_analysed(analyse(), context, was_wide)


def _convert_analysed(analysis: Analysis, context: Context, was_wide: bool) -> Conversion:
    workspace, file = analysis.workspace, analysis.file
    with closing(analysis):
        unit = Unit(analysis, partial(_convert_alone, workspace, analysis.flags))
        findings, elsewhere, dormant = _findings(unit, map(from_plain, context.findings))
        converted, support, unported, replacements, compat = _converted(
            analysis, unit, findings, context
        )
        asked = tuple(requests(unit, elsewhere))
    options = Options(unit)
    reported, silenced = _diagnostics(unit, findings, options, was_wide, workspace.parser.failure)
    return Conversion(
        text=converted if converted != file.source.text or was_wide else None,
        diagnostics=tuple(reported),
        silenced=tuple(silenced),
        uses=library_uses(unit),
        libraries=tuple(sorted(file.facts.libraries)),
        support=tuple(sorted(support)),
        unported=unported,
        headers=analysis.view.paths,
        other_files=tuple(sorted(analysis.other_paths)),
        header_settings=analysis.header_settings,
        lookups=tuple(file.lookups),
        has_cuda=file.uses_cuda,
        needs_hip_compiler=needs_hip_compiler(unit),
        line_pairs=tuple(line_pairs(file.source, replacements)),
        facts=unit.facts,
        requests=asked,
        dormant=dormant,
        gated_includes=dict(options.gated_includes()),
        compat=compat,
        is_partly_parsed=any(found.code in _GAPS for found in (*reported, *silenced)),
        is_repeatable=not workspace.parser.failure,
    )


def _convert_alone(
    outer: Workspace, flags: Flags, path: str, text: str, settings: Settings
) -> tuple[str, tuple[Diagnostic, ...]]:
    layout = Layout(os.path.dirname(path), renames_sources=False, inlines_support=True)
    setup = Setup(settings._replace(dual=False), layout, outer.setup.guess)
    workspace = Workspace(setup, outer.parser)
    conversion = convert(workspace, path, text.encode("latin-1"), flags, Context())
    return conversion.text or text, conversion.diagnostics


class _Findings(NamedTuple):
    own: list[_Part]
    for_headers: list[InFile]
    dormant: tuple[Dormant, ...]


def _findings(unit: Unit, given: Iterable[Finding] = ()) -> _Findings:
    findings = [*given, *take_newer_branches(unit), *run_rules(unit)]
    errors = {f.token for f in findings if isinstance(f, Problem) and f.code.severity == "error"}
    needs = (found for found in findings if isinstance(found, Need))
    declared = {need.token for need in needs if need.header.startswith(UNPORTED_PREFIX)}
    dormant: list[Dormant | Fix] = []
    if errors or declared:
        from hipify.rewrite.dormant import dormant_code

        findings += take_fallbacks(unit, [*errors, *declared])
        built = {token for token in errors if unit.regions.at(token) < Region.UNUSED}
        dormant += dormant_code(unit, sorted(built & declared), sorted(built - declared))
    findings += (*(fix for fix in dormant if isinstance(fix, Fix)), *run_rules(unit, late=True))
    fixes = (Fix((finding,)) if isinstance(finding, Edit) else finding for finding in findings)
    applied, collided = settle(
        [fix for fix in fixes if isinstance(fix, Fix) and _applies(unit, fix)]
    )
    parts = [part for fix in applied for part in _parts(fix)]
    others = [finding for finding in findings if isinstance(finding, Need | Problem)]
    others += (_collision(unit, edit) for edit in collided)
    return _Findings(
        [part for part in (*parts, *others) if _matters(unit, part)],
        [finding for finding in findings if isinstance(finding, InFile)],
        tuple(found for found in dormant if isinstance(found, Dormant)),
    )


def _parts(fix: Fix) -> Iterator[Edit | Need]:
    has_edit = any(isinstance(part, Edit) for part in fix.parts)
    for part in fix.parts:
        yield part._replace(serves_edit=has_edit) if isinstance(part, Need) else part


def _collision(unit: Unit, edit: Edit) -> Problem:
    index = min(unit.source.index_at(edit.start), len(unit.source.tokens) - 1)
    message = "two changes to this code collide, so one was not made"
    return Problem(EDITS_COLLIDE, index, message, "Split the expression")


def _applies(unit: Unit, fix: Fix) -> bool:
    starts = (part.start for part in fix.parts if isinstance(part, Edit))
    return all(unit.regions.at(unit.source.index_at(start)) < Region.UNTOUCHED for start in starts)


def _matters(unit: Unit, part: _Part) -> bool:
    """Code that an AMD build never compiles needs no headers, and draws no diagnostics."""
    if isinstance(part, Edit):
        return True
    if isinstance(part, Need):
        return unit.regions.at(part.token) < Region.DEAD
    return unit.regions.at(part.token) < Region.UNUSED and not unit.is_switched_off(part.token)


class _Converted(NamedTuple):
    text: str
    # The support headers that must be copied along with the text.
    support: set[str]
    unported: dict[str, str]
    replacements: list[Replacement]
    compat: Compat = Compat()


def _converted(
    analysis: Analysis, unit: Unit, findings: list[_Part], context: Context
) -> _Converted:
    edits = [finding for finding in findings if isinstance(finding, Edit)]
    needs = [finding for finding in findings if isinstance(finding, Need)]
    needs += _needs_of_fragments(analysis, unit)
    needs = [need for need in needs if guard_of(need.header) not in unit.source.words]
    wanted = {need.header for need in needs if need.is_support}
    support, unported = _support_headers(unit, wanted)
    if unit.settings.dual:
        from hipify.rewrite.dual import for_both_vendors

        replacements, compat = for_both_vendors(
            unit, edits, needs, context.refused_aliases, context.former_arms
        )
        replacements = _with_markers(unit, replacements)
        text = apply(unit.source.text, replacements)
        return _Converted(text, support, unported, replacements, compat)
    replacements = _replacements(unit, edits, needs)
    text = apply(unit.source.text, replacements)
    if support and unit.pastes_support:
        written = {os.path.basename(line.include.name) for line in unit.file.includes}
        text = inline_support(unit.source.path, text, wanted - written, unported)
        support, unported = set(), {}
    return _Converted(text, support, unported, replacements)


def _support_headers(unit: Unit, wanted: set[str]) -> tuple[set[str], dict[str, str]]:
    """The names of those that we ship, and the texts of those that are generated."""
    if not any(name.startswith(UNPORTED_PREFIX) for name in wanted):
        return wanted, {}
    from hipify.tables.unported import unported

    headers = unported(unit.tables).headers(wanted)
    reached = wanted.union(*(header.siblings for header in headers.values()))
    texts = {name: as_bytes_text(headers[name].text) for name in sorted(headers)}
    return reached - texts.keys(), texts


def _needs_of_fragments(analysis: Analysis, unit: Unit) -> Iterator[Need]:
    """A file that is included inside braces cannot include headers, so its includer does."""
    for include, path, _ in unit.file.built_includes:
        directive = include.directive
        if not path or directive.name != "include" or is_at_file_scope(unit.source, directive):
            continue
        fragment = analysis.workspace.header(path, analysis.flags)
        if fragment and fragment.uses_cuda:
            group = HeaderGroup(unit.source.path, (path,))
            inner = Analysis(
                analysis.workspace, fragment, analysis.flags, unit.facts, group.unit, group
            )
            with closing(inner):
                findings = _findings(Unit(inner, unit.convert_alone))
            needs = [finding for finding in findings.own if isinstance(finding, Need)]
            yield from (need._replace(token=include.first) for need in needs)


def _replacements(unit: Unit, edits: list[Edit], needs: list[Need]) -> list[Replacement]:
    text = unit.source.text
    edits = [*edits, *realigned(unit.source, edits)]
    if needs:
        edits = [*edits, *include_lines(unit, needs, flatten(text, edits))]
    edits = [*edits, *spacing(unit, edits)]
    replacements = flatten(text, edits)
    if unit.layout.marks_lines:
        replacements = flatten(text, [*edits, *line_markers(unit, replacements)])
    return replacements


def _with_markers(unit: Unit, replacements: list[Replacement]) -> list[Replacement]:
    markers = line_markers(unit, replacements) if unit.layout.marks_lines else ()
    merged: list[Replacement] = []
    parts = [*flatten(unit.source.text, markers), *replacements]
    for start, end, text in sorted(parts, key=itemgetter(0, 1)):
        # An arm replaces a whole block, so a directive in that block gets no marker.
        if not merged or start >= merged[-1][1]:
            merged.append((start, end, text))
    return merged


def _diagnostics(
    unit: Unit, findings: list[_Part], options: Options, was_wide: bool, parse_failure: str
) -> tuple[list[Diagnostic], list[Diagnostic]]:
    """Those to report, and those that are silenced."""
    path = unit.source.path
    problems = (finding for finding in findings if isinstance(finding, Problem))
    found = {_diagnostic(unit, problem, options) for problem in problems}
    if was_wide:
        message = "clang cannot read UTF-16 or UTF-32, so the output is UTF-8"
        found.add(RECODED.at(path, 1, 1, message))
    if cause := parse_failure:
        message = f"the parse failed ({cause}), so the checks of owners and types were skipped"
        found.add(CHECKS_SKIPPED.at(path, 1, 1, message))
    wanted = [
        diagnostic for diagnostic in sorted(found) if diagnostic.code not in unit.settings.ignore
    ]
    reported = without_silenced(unit.source, wanted)
    return reported, sorted(found.difference(reported))


def _diagnostic(unit: Unit, problem: Problem, options: Options) -> Diagnostic:
    source = unit.source
    offset = source.starts[problem.token] if source.tokens else 0
    texts = (as_readable(text) for text in (problem.message, problem.way_out))
    diagnostic = problem.code.at(source.path, *source.position(offset), *texts)
    if diagnostic.severity == "error" and unit.regions.at(problem.token) is Region.WITHOUT_ROCM:
        way_out = "Define the project's ROCm switch, which selects another branch here"
        return diagnostic._replace(severity="warning", way_out=way_out)
    if diagnostic.severity == "error" and (option := options.needed_for(problem.token)):
        return only_with(diagnostic, option)
    return diagnostic
