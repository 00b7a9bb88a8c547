"""Diagnostics as JSON and as SARIF."""

import json
import os
from collections.abc import Callable, Sequence
from urllib.parse import quote

from hipify.base.version import __version__
from hipify.diagnostics import Diagnostic
from hipify.report.catalogue import all_codes

JSON_VERSION = 1


def as_json(diagnostics: Sequence[Diagnostic]) -> str:
    return json.dumps(
        {
            "version": JSON_VERSION,
            "diagnostics": [diagnostic._asdict() for diagnostic in diagnostics],
        },
        indent=2,
    )


def as_sarif(diagnostics: Sequence[Diagnostic]) -> str:
    used = {diagnostic.code for diagnostic in diagnostics}
    rules = [
        {
            "id": code.id,
            "name": code.name,
            "fullDescription": {"text": code.explanation},
            "defaultConfiguration": {"level": code.severity},
        }
        for code in all_codes().values()
        if code.id in used
    ]
    tool = {"driver": {"name": "hipify", "version": __version__, "rules": rules}}
    run = {"tool": tool, "results": [_result(diagnostic) for diagnostic in diagnostics]}
    return json.dumps({"version": "2.1.0", "runs": [run]}, indent=2)


def _result(diagnostic: Diagnostic) -> dict[str, object]:
    scheme = "file://" if os.path.isabs(diagnostic.file) else ""
    location = {
        "artifactLocation": {"uri": scheme + quote(os.fsencode(diagnostic.file))},
        "region": {"startLine": diagnostic.line, "startColumn": diagnostic.column},
    }
    return {
        "ruleId": diagnostic.code,
        "level": diagnostic.severity,
        "message": {"text": ". ".join(filter(None, (diagnostic.message, diagnostic.way_out)))},
        "locations": [{"physicalLocation": location}],
    }


FORMATS: dict[str, Callable[[Sequence[Diagnostic]], str]] = {"json": as_json, "sarif": as_sarif}
