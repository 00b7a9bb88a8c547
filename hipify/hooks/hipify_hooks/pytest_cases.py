"""A plugin for pytest, which logs each test as it starts and ends, in case the device stops it."""

import json
import os
from typing import Any

# A test that starts pytest itself must not add to the log.
_LOG = os.environ.pop("HIPIFY_PYTEST_LOG", os.devnull)


def _log(name: str, outcome: str, detail: str = "", seconds: float = 0) -> None:
    with open(_LOG, "a") as log:
        print(json.dumps([name, outcome, detail, seconds]), file=log)


def pytest_runtest_logstart(nodeid: str) -> None:
    _log(nodeid, "started")


def pytest_runtest_logreport(report: Any) -> None:
    if report.failed:
        crash = getattr(report.longrepr, "reprcrash", None)
        reason = crash.message if crash else report.longreprtext
        _log(report.nodeid, "failed", reason.strip().partition("\n")[0], report.duration)
    elif report.skipped:
        reason = report.wasxfail if hasattr(report, "wasxfail") else report.longrepr[2]
        _log(report.nodeid, "skipped", reason, report.duration)
    elif report.when == "call":
        _log(report.nodeid, "passed", seconds=report.duration)
