import json

import pytest

from hipify import device
from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.toolchain import Toolchain


def totals(process, launches, version=1):
    record = {"process": process, "kernels": 1, "launches": launches, "instructions": 10}
    return json.dumps({"version": version, **record}) + "\n"


def test_no_file_means_that_the_device_did_not_load(tmp_path):
    assert not device.read_report(tmp_path / "absent").loaded


def test_adds_up_the_last_whole_line_of_each_process(tmp_path):
    path = tmp_path / "report"
    path.write_text(totals(1, 0) + totals(2, 3) + totals(1, 4) + totals(2, 9)[:20])
    assert device.read_report(path) == device.Report(True, kernels=2, launches=7, instructions=20)


def test_refuses_a_newer_format(tmp_path):
    path = tmp_path / "report"
    path.write_text(totals(1, 0, version=2))
    with pytest.raises(HipifyError, match="version 2"):
        device.read_report(path)


def test_a_failed_build_explains_itself_and_is_not_cached(tmp_path, monkeypatch):
    monkeypatch.setenv("HIPIFY_CACHE_DIR", str(tmp_path))
    clang = tmp_path / "rocm/bin/amdclang++"
    write_atomically(clang, b"#!/bin/sh\necho no compiler >&2; exit 1\n", mode=0o755)
    with pytest.raises(HipifyError, match=r"(?s)cannot build the software device.*no compiler"):
        device.build(Toolchain(tmp_path / "rocm"))
    assert not any(path.is_dir() for path in (tmp_path / "device").iterdir())
