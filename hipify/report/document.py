"""The report as JSON, and as one HTML page that holds the same data and each file's changes."""

import json
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import Any

from hipify.perf.formats import CAVEAT
from hipify.report.assessment import Assessment, Cause, FileReport, Tally
from hipify.report.costs import KernelCost
from hipify.report.programs import STANDING_LABELS, Program, Verification
from hipify.report.verification import Run
from hipify.verify.build_errors import is_build_error

FORMAT_VERSION = 1
PAGE = Path(__file__).with_name("page")
_SCRIPTS = (
    "elements.js",
    "verification.js",
    "costs.js",
    "overview.js",
    "diff.js",
    "search.js",
    "files.js",
    "navigation.js",
    "keyboard.js",
)


def as_json(assessment: Assessment, verification: Verification) -> str:
    document = _document(assessment)
    document["verification"] = {
        "summary": verification.counts,
        "programs": list(map(_run, verification.runs)),
        "caveat": verification.caveat,
    }
    return json.dumps(document, indent=2) + "\n"


def as_html(
    assessment: Assessment, verification: Verification, costs: Sequence[KernelCost] = ()
) -> str:
    """The page's script puts every value into the document as text, never as markup."""
    document = _document(assessment)
    document["verification"] = {
        "headline": verification.headline,
        "labels": STANDING_LABELS,
        "programs": list(map(_program, verification.programs)),
        "caveat": verification.caveat,
    }
    kernels = [{**cost._asdict(), "lines": [one._asdict() for one in cost.lines]} for cost in costs]
    document["costs"] = {"kernels": kernels, "caveat": CAVEAT}
    for entry, file in zip(document["files"], assessment.files, strict=True):
        entry["names"] = " ".join(file.names)
        # An unchanged line is stored once.
        entry["hunks"] = [
            [row if row.old != row.new else row[:3] for row in hunk] for hunk in file.hunks
        ]
    script = "\n".join((PAGE / name).read_text("utf-8") for name in _SCRIPTS)
    return Template((PAGE / "page.html").read_text("utf-8")).substitute(
        style=(PAGE / "page.css").read_text("utf-8"),
        script=script,
        script_hash=b64encode(sha256(script.encode()).digest()).decode(),
        # With no `<` left, nothing in the data can end the element that holds it.
        data=json.dumps(document, separators=(",", ":")).replace("<", "\\u003c"),
    )


def _document(assessment: Assessment) -> dict[str, Any]:
    return {
        "version": FORMAT_VERSION,
        "root": assessment.root,
        "summary": {
            "files_read": assessment.files_read,
            "files": _share(assessment.file_tally),
            "lines": _share(assessment.line_tally),
        },
        "libraries": [
            {"name": library.name, "title": library.title, "uses": _share(library.uses)}
            for library in assessment.libraries
        ],
        "causes": list(map(_cause, assessment.causes)),
        "files": list(map(_file, assessment.files)),
        "silenced": dict(sorted(assessment.silenced.items())),
        "skipped": [library.name for library in assessment.skipped],
        "excluded": assessment.excluded,
        "added": assessment.added,
    }


def _share(tally: Tally) -> dict[str, Any]:
    return {**tally._asdict(), "percent_automatic": tally.percent_automatic}


def _cause(cause: Cause) -> dict[str, Any]:
    return {
        "code": cause.example.code,
        "severity": cause.example.severity,
        "effort": cause.effort,
        "message": cause.example.message,
        "way_out": cause.example.way_out,
        "explanation": cause.explanation,
        "names": cause.names,
        "places": [{"file": file, "line": line} for file, line in cause.places],
    }


def _file(file: FileReport) -> dict[str, Any]:
    return {
        "path": file.path,
        "output": file.output,
        "status": file.status,
        "lines": file.lines._asdict(),
        "diagnostics": [found._asdict() for found in file.diagnostics],
        "silenced": [found._asdict() for found in file.silenced],
        "skipped_lines": file.skipped_lines,
    }


def _run(run: Run) -> dict[str, Any]:
    return {
        "name": run.name,
        "architectures": ", ".join(run.architectures),
        "stage": run.stage,
        "verdict": run.verdict,
        "acceptable": run.acceptable,
        "detail": run.detail,
        "device": run.device,
        "expected_failure": run.expected_failure,
        "reference": run.reference,
        "output": "\n".join(filter(None, (run.stdout, run.log))),
        "build_errors": [found._asdict() for found in run.diagnostics if is_build_error(found)],
    }


def _program(program: Program) -> dict[str, Any]:
    results = [
        {
            **result._asdict(),
            "build_errors": [found._asdict() for found in result.build_errors],
            "diagnostics": [found._asdict() for found in result.diagnostics],
        }
        for result in program.results
    ]
    return {"name": program.name, "standing": program.standing, "results": results}
