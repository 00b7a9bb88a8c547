"""How results of `hipify verify` are counted, merged and tied to lines."""

import json

import pytest
from helpers.reporting import entry, on_both, write_entries
from helpers.verifying import hipify, write_files

from hipify import Settings
from hipify.project.tree import convert_tree, find_input
from hipify.report.places import Place, Sources, plain
from hipify.report.programs import by_program
from hipify.report.verification import read_results

CODE = "cudaStream_t stream;\n" + "\n" * 20 + "int far_from_a_change;\n"
ODD = "my (old) src/it's[1].cu"
FILES = dict.fromkeys(["main.cu", "a/main.cu", "b/main.cu", "c/main.cu", "util.h", ODD], CODE)


@pytest.fixture(scope="module")
def project(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs")
    write_files(folder, {"tests/main.cu": CODE})
    return write_files(folder / "src", {**FILES, "plain.c": "int a;\nint b;\n"})


@pytest.fixture
def verification_of(project, tmp_path):
    def verification_of(entries, root=project):
        results = read_results([write_entries(tmp_path / "results.json", entries)])
        return by_program(results, Sources(convert_tree(find_input([root]), Settings())))

    return verification_of


@pytest.fixture
def run_report(project, tmp_path):
    def run_report(entries, *options):
        results = write_entries(tmp_path / "results.json", entries)
        return hipify("report", project, *("--verify-results", results) * 2, *options)

    return run_report


def test_a_program_counts_once_however_often_it_ran(project, run_report):
    entries = [
        *on_both("good", project / "main.cu"),
        entry("main", project / "main.cu", "gfx90a", stage="link"),
        entry("a", project / "a/main.cu"),
        entry("a", project / "a/main.cu", "gfx1100", "failed", "exit status 1"),
        *on_both("b", project / "b/main.cu", outcome="timed out"),
        *on_both("c", project / "c/main.cu", stage="link"),
    ]
    done = run_report(entries)
    assert done.returncode == 1
    assert "1 of 4 programs ran and passed\n  2 failed, 1 passed, 1 only built\n" in done.stdout
    verification = json.loads(run_report(entries, "--format=json").stdout)["verification"]
    assert len(verification["programs"]) == len(entries)
    assert {key: count for key, count in verification["summary"].items() if count} == {
        "failed": 2,
        "passed": 1,
        "built": 1,
    }


def test_a_build_is_no_pass(project, run_report):
    done = run_report([entry(name, project / name / "main.cu", stage="link") for name in "ab"])
    assert done.returncode == 0
    assert "2 of 2 programs built, and none was run" in done.stdout
    assert "pass" not in done.stdout.partition("Verification:")[2]


def test_a_projects_tests_are_its_programs(project, verification_of):
    build = entry("src", project, stage="link")
    tests = [*on_both("unit", project), *on_both("slow", project, outcome="skipped")]
    assert verification_of([build, *tests]).headline == ("1 of 2", "programs ran and passed")
    assert verification_of([build]).headline == ("1 of 1", "program built, and none was run")
    broken = entry("src", project, outcome="failed", stage="compile")
    assert verification_of([broken, *tests]).counts["failed"] == 1


def test_a_fault_is_stated_once(project, run_report):
    entries = []
    for gpu, thread in (("gfx942", 64), ("gfx1100", 32)):
        fault = f"invalid write of 4 bytes, in kernel k, thread ({thread},0,0)"
        place = f"{project}/a/main.cu:22"
        log = f"{place}: software device: {fault}\n"
        entries.append(
            entry("a", project / "a/main.cu", gpu, "failed", f"{place}: {fault}", log=log)
        )
    text = run_report(entries).stdout
    assert "a [gfx942, gfx1100] failed at run\n    a/main.cu:22: invalid write" in text
    assert text.count("invalid write") == 1


def test_different_faults_on_two_gpus_stay_apart(project, verification_of):
    path = project / "main.cu"
    entries = [
        entry("main", path, "gfx942", "failed", "exit status 1"),
        entry("main", path, "gfx1100", "failed", "exit status 2"),
    ]
    problems = verification_of(entries).problems
    assert [problem.architectures for problem in problems] == [("gfx942",), ("gfx1100",)]


def test_a_stored_cross_check_names_the_other_side_and_blames_neither(project, verification_of):
    path = project / "main.cu"
    difference = {"location": f"{path}:1", "writer_location": f"{path}:22", "expected": "12"}
    comparison = {"reference": "gfx942", "difference": difference, "undecided": []}
    entries = [
        entry("main", path, "gfx942"),
        entry("main", path, "gfx1100", "failed", "n[1] is 13, not 12", comparison=comparison),
    ]
    ((result,),) = [program.results for program in verification_of(entries).programs]
    assert (result.standing, result.architectures) == ("failed", ("gfx942", "gfx1100"))
    assert result.comparison == "Compared with gfx942, which gave 12."
    assert result.places == (Place("main.cu", 22), Place("main.cu", 1))


def test_output_reads_as_on_a_terminal_and_a_cut_is_marked(project, run_report):
    steps = "".join(f"\x1b[32m[ OK ]\x1b[0m step {number}\r\n" for number in range(50))
    stdout = f"{steps}10%\r100%\n\x1b]0;title\x07\x1b[1;31mFAILED\x1b(B\x1b[m\n"
    detail = "printed " + repr("\x1b[1;31mFAILED\x1b[m")
    entries = on_both("a", project / "a/main.cu", outcome="failed", detail=detail, stdout=stdout)
    assert run_report(entries).stdout.partition("failed at run\n")[2].splitlines()[:6] == [
        "    printed 'FAILED'",
        "    Standard output, the last 4 of 52 lines:",
        "      [ OK ] step 48",
        "      [ OK ] step 49",
        "      100%",
        "      FAILED",
    ]


@pytest.mark.parametrize(
    ("program", "named", "place"),
    [
        ("{root}/a/main.cu", "{root}/a/main.cu:22:3", ("a/main.cu", 22)),
        ("{root}/a/main.cu", "({root}/a/../util.h:2)", ("util.h", 2)),
        ("{root}/a/main.cu", "main.cu(7)", ("a/main.cu", 7)),
        ("{root}/a/main.cu", f"{{root}}/{ODD}:3", (ODD, 3)),
        ("/ci/job/a/main.cu", "/ci/job/util.h:2", ("util.h", 2)),
        ("/ci/job/src/main.cu", "/ci/job/src/b/main.cu:2", ("b/main.cu", 2)),
        ("/ci/job", "/ci/job/a/main.cu:2", ("a/main.cu", 2)),
        # These are other files, which only share a name with one of the report's.
        ("{root}/a/main.cu", "/opt/rocm/include/util.h:2", ("a/main.cu", 0)),
        ("{root}/a/main.cu", "myutil.h:2", ("a/main.cu", 0)),
        ("{root.parent}/tests/main.cu", "{root.parent}/tests/main.cu:2", None),
        ("/ci/job/tests/main.cu", "/ci/job/tests/main.cu:2", None),
    ],
)
def test_a_named_line_is_found_in_the_right_file(project, verification_of, program, named, place):
    detail = f"it fails at {named.format(root=project)}, sadly"
    failure = entry("a", program.format(root=project), outcome="failed", detail=detail)
    (problem,) = verification_of([failure]).problems
    assert problem.places == ((place,) if place else ())
    assert plain(problem.detail).startswith("it fails at ")
    assert plain(problem.detail).endswith(", sadly")


def test_a_folder_may_be_reached_through_a_link(project, verification_of, tmp_path):
    (tmp_path / "link").symlink_to(project)
    locations = [{"path": str(project / "util.h"), "line": 5}]
    failure = entry("a", project / "a/main.cu", outcome="failed", locations=locations)
    (problem,) = verification_of([failure], tmp_path / "link").problems
    assert problem.places == (Place("util.h", 5),)


def test_a_file_with_a_failure_is_not_done(project, run_report):
    undecided = {"verdict": "passed, undecided", "detail": f"{project}/c/main.cu:22: a clock"}
    entries = [
        entry("a", project / "a/main.cu", outcome="failed", detail=f"{project}/plain.c:2: abort"),
        entry("b", project / "b/main.cu", outcome="failed", detail="exit status 1"),
        entry("c", project / "c/main.cu", **undecided),
    ]
    report = json.loads(run_report(entries, "--format=json").stdout)
    left = {
        file["path"]: file["status"] for file in report["files"] if file["status"] != "automatic"
    }
    assert left == {"plain.c": "manual", "b/main.cu": "manual", "c/main.cu": "review"}
    assert report["summary"]["files"]["automatic"] == len(FILES) - 2


@pytest.mark.parametrize(
    "damage", [{"locations": [{"path": "a.cu"}]}, {"comparison": 3}, {"diagnostics": [[]]}]
)
def test_a_damaged_result_gets_a_clear_error(project, run_report, damage):
    done = run_report([entry("a", project / "main.cu", outcome="failed", **damage)])
    assert done.returncode == 2
    assert "results.json: not the output of `hipify verify --json`" in done.stderr
