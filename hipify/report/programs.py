"""Turns runs into what a reader asks about: programs, and each of their faults once."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import cache, partial
from typing import Literal, NamedTuple, get_args

from hipify.diagnostics import Diagnostic
from hipify.report.places import LinkedText, Linker, Place, Sources, places_in
from hipify.report.verification import Results, Run
from hipify.syntax.languages import is_source
from hipify.verify.build_errors import is_build_error

# A program stands at the first of these that any of its runs has.
Standing = Literal["failed", "expected_failure", "undecided", "passed", "built", "skipped"]
STANDINGS: tuple[Standing, ...] = get_args(Standing)
STANDING_LABELS: dict[Standing, str] = {
    "failed": "failed",
    "expected_failure": "failed as expected",
    "undecided": "undecided",
    "passed": "passed",
    "built": "only built",
    "skipped": "skipped",
}
_PROBLEMS = ("failed", "expected_failure", "undecided")
# Which block and thread meets a fault first varies from one GPU to the next.
_COORDINATES = re.compile(r"\(\d+,\d+,\d+\)")
_DEVICE_LABEL = "software device: "


class Output(NamedTuple):
    title: str
    text: LinkedText


class Result(NamedTuple):
    """The runs of one program that ended alike."""

    standing: Standing
    verdict: str
    stage: str
    device: str
    architectures: tuple[str, ...]
    detail: LinkedText
    # A sentence that names the other side of a difference, unless `detail` does.
    comparison: str
    expected_failure: str
    # Where a problem is, the main line first. With no line to name, it is the program's main file.
    places: tuple[Place, ...]
    outputs: tuple[Output, ...]
    # Each names its file as the report does, if the report has it.
    build_errors: tuple[Diagnostic, ...]
    diagnostics: tuple[Diagnostic, ...]

    @property
    def is_problem(self) -> bool:
        return self.standing in _PROBLEMS

    @property
    def mentions(self) -> list[Place]:
        """The lines that its evidence names."""
        printed = [place for output in self.outputs for place in places_in(output.text)]
        return [*printed, *(Place(found.file, found.line) for found in self.diagnostics)]


class Program(NamedTuple):
    name: str
    # The worst first.
    results: tuple[Result, ...]

    @property
    def standing(self) -> Standing:
        return self.results[0].standing


class Verification(NamedTuple):
    """`programs` has the worst first."""

    programs: Sequence[Program] = ()
    runs: Sequence[Run] = ()
    caveat: str = ""

    @property
    def counts(self) -> dict[Standing, int]:
        counts = Counter(program.standing for program in self.programs)
        return {standing: counts[standing] for standing in STANDINGS}

    @property
    def problems(self) -> list[Result]:
        results = (result for program in self.programs for result in program.results)
        return [result for result in results if result.is_problem]

    @property
    def headline(self) -> tuple[str, str]:
        """A share, and the words that follow it. Only a run can pass."""
        total = len(self.programs)
        noun = "program" if total == 1 else "programs"
        if any(run.stage == "run" for run in self.runs):
            return f"{self.counts['passed']:,} of {total:,}", f"{noun} ran and passed"
        return f"{self.counts['built']:,} of {total:,}", f"{noun} built, and none was run"


def by_program(results: Results, sources: Sources) -> Verification:
    linker_for = cache(partial(Linker, sources))
    tested = {linker_for(run.path).program_path for run in results.runs if run.stage == "run"}
    groups: dict[tuple[str, str], list[Run]] = {}
    for run in results.runs:
        path = linker_for(run.path).program_path
        if is_source(path):
            # Its name depends on the folder that `verify` was given.
            groups.setdefault((path, ""), []).append(run)
        elif path not in tested or _standing(run) != "built":
            # A project's tests are its programs. Its build counts if it is all that there is.
            groups.setdefault((path, run.name), []).append(run)
    programs = []
    for runs in groups.values():
        merged = [_result(alike, linker_for(alike[0].path)) for alike in _ending_alike(runs)]
        merged.sort(key=lambda result: STANDINGS.index(result.standing))
        programs.append(Program(runs[0].name, tuple(merged)))
    programs.sort(key=lambda program: STANDINGS.index(program.standing))
    return Verification(programs, results.runs, results.caveat)


def _standing(run: Run) -> Standing:
    if not run.acceptable:
        return "failed"
    if run.expected_failure:
        return "expected_failure"
    if run.verdict == "skipped":
        return "skipped"
    if run.stage != "run":
        return "built"
    return "undecided" if "undecided" in run.verdict else "passed"


def _ending_alike(runs: Sequence[Run]) -> Iterable[list[Run]]:
    """The run that another differs from joins it, since a cross-check blames neither."""
    differing = {run.reference: run for run in runs if run.reference}
    groups: dict[Hashable, list[Run]] = {}
    for run in runs:
        model = run
        if run.verdict == "passed" and run.stage == "run":
            model = differing.get(",".join(run.architectures), run)
        detail = _COORDINATES.sub("", model.detail)
        key = (model.verdict, model.stage, model.device, model.reference, model.locations, detail)
        groups.setdefault((key, tuple(filter(is_build_error, model.diagnostics))), []).append(run)
    return groups.values()


def _result(runs: Sequence[Run], linker: Linker) -> Result:
    run = min(runs, key=lambda run: STANDINGS.index(_standing(run)))
    standing, detail = _standing(run), linker.link(run.detail)
    linked = [
        found._replace(file=linker.file(found.file) or found.file) for found in run.diagnostics
    ]
    diagnostics = (found for found in linked if not is_build_error(found))
    return Result(
        standing,
        run.verdict,
        run.stage,
        run.device,
        _architectures(runs),
        detail,
        _comparison(run),
        run.expected_failure,
        _places(run, detail, linker) if standing in _PROBLEMS else (),
        tuple(_outputs(runs, run.detail, linker)),
        tuple(filter(is_build_error, linked)),
        tuple(sorted(diagnostics, key=lambda found: found.severity != "error")),
    )


def _architectures(runs: Iterable[Run]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for run in runs for name in run.architectures))


def _comparison(run: Run) -> str:
    if run.reference in run.detail:
        return ""
    if run.reference_value:
        return f"Compared with {run.reference}, which gave {run.reference_value}."
    return f"Compared with {run.reference}."


def _places(run: Run, detail: LinkedText, linker: Linker) -> tuple[Place, ...]:
    places = [*places_in(linker.link("\n".join(run.locations))), *places_in(detail)]
    if not places and (main := linker.file(run.path)):
        return (Place(main, 0),)
    return tuple(dict.fromkeys(places))


def _outputs(runs: Sequence[Run], detail: str, linker: Linker) -> Iterator[Output]:
    """Each text once. Where the GPUs printed different things, the title says which."""
    is_build = runs[0].stage != "run"
    logs = [run.log if is_build else _without_repeat(run.log, detail) for run in runs]
    streams = {
        "Standard output": [run.stdout for run in runs],
        "Build log" if is_build else "Standard error": logs,
    }
    for title, texts in streams.items():
        variants: dict[str, tuple[str, list[Run]]] = {}
        for run, text in zip(runs, texts, strict=True):
            key = text.replace(",".join(run.architectures), "")
            variants.setdefault(key, (text, []))[1].append(run)
        for text, printers in variants.values():
            where = f" on {', '.join(_architectures(printers))}" if len(variants) > 1 else ""
            if text.strip():
                yield Output(title + where, linker.link(text))


def _without_repeat(log: str, detail: str) -> str:
    """The device prints the fault that `detail` states."""
    lines = log.split("\n")
    kept = (
        line for line in lines if not line or detail not in (line, line.replace(_DEVICE_LABEL, ""))
    )
    return "\n".join(kept).strip("\n")
