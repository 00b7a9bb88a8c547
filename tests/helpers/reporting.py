"""A small project with some of everything that the report shows, and results to go with it."""

import json

from helpers.verifying import hipify, write_files

MARKUP = "</script><img src=x onerror=alert(1)><!--"
ODD_NAME = "<b>odd & 'name'.cu"
PROJECT = {
    "easy.cpp": "#include <cusparse.h>\nvoid f(cusparseHandle_t h) { cusparseDestroy(h); }\n",
    "hard.cu": "#include <cuda_runtime.h>\n"
    "void f() { cudaGraphConditionalHandleCreate(); }\n"
    "void g() { cudaDeviceSynchronize(); }\n",
    ODD_NAME: f"#include <cuda_runtime.h>\n// {MARKUP} $data\n"
    "void f() { cudaGraphConditionalHandleCreate(); }\n",
    "plain.c": "int plain;\n",
}


def entry(name, path, gpu="gfx942", outcome="passed", detail="", stage="run", **others):
    """One program on one GPU, with just the keys that the first release of `verify` wrote."""
    return {
        "name": name,
        "path": str(path),
        "architectures": [gpu],
        "stage": stage,
        "outcome": outcome,
        "verdict": outcome,
        "acceptable": outcome in ("passed", "skipped"),
        "detail": detail,
        "device": "software device" if stage == "run" else None,
        "attempts": 1,
        "flaky": None,
        "expected_failure": None,
        "seconds": 1.5,
        "stdout": "",
        "log": "",
        "diagnostics": [],
        **others,
    }


def on_both(name, path, **keys):
    return [entry(name, path, gpu, **keys) for gpu in ("gfx942", "gfx1100")]


def write_entries(path, entries):
    caveat = "The software device cannot show speed."
    path.write_text(json.dumps({"version": 1, "programs": entries, "caveat": caveat}))
    return path


def write_results(folder):
    expected = {"verdict": "failed as expected", "acceptable": True, "expected_failure": "no NPP"}
    entries = [
        entry("solver", folder, "gfx900", "failed", "exit status 1", stdout=f"3 is not 4 {MARKUP}"),
        entry("filter", folder, "gfx900", "failed", "exit status 2", **expected),
        entry("saxpy", folder, "gfx900", stdout="PASS\n"),
    ]
    return write_entries(folder / "results.json", entries)


def report_on(folder, files, *options):
    done = hipify("report", write_files(folder, files), "--format=json", *options)
    assert done.stdout, done.stderr
    return json.loads(done.stdout)


def write_page(project, *options):
    page = project.with_name("report.html")
    done = hipify("report", project, "-o", page, *options)
    assert done.returncode in (0, 1) and not done.stderr, done.stderr
    return page
