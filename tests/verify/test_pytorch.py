"""Extensions on the `cuda` device that PyTorch's CPU build is given."""

import json

import pytest
from helpers.projects import copy_project
from helpers.verifying import hipify

from hipify.pytorch.interpreter import needs_pytorch
from hipify.toolchain.releases import DEFAULT
from hipify.verify.project.cases import read_cases

PROGRAM = """
import copy
import torch

torch.manual_seed(1)
a = torch.randn(4, 5, device="cuda", requires_grad=True)
torch.cuda.manual_seed(1)
assert torch.equal(a, torch.randn(4, 5, device="cuda"))
b = a.detach().cpu().requires_grad_()
for one in (a, b):
    (one @ one.t()).relu()[1:, ::2].sum().backward()
assert a.grad.is_cuda and torch.equal(a.grad.cpu(), b.grad)

x = torch.zeros(2, 3, device="cuda")
x[:, 1] = 2
assert copy.deepcopy(x).tolist() == [[0, 2, 0]] * 2
assert (1 - x).is_cuda and (2**x).is_cuda and (torch.tensor(2.0) * x).is_cuda
assert torch.nn.LayerNorm(3).cuda()(x).is_cuda and x.cpu().pin_memory().is_pinned()

start, end = (torch.cuda.Event(enable_timing=True) for _ in "ab")
with torch.cuda.stream(stream := torch.cuda.Stream()):
    assert torch.cuda.current_stream() == stream != torch.cuda.default_stream()
    start.record(), end.record()
end.synchronize()
assert start.elapsed_time(end) >= 0

import torch._dynamo
torch._dynamo.reset()

torch.library.define("own::twice", "(Tensor x) -> Tensor")
torch.library.impl("own::twice", "cpu", lambda x: 2 * x)
for wrong in (lambda: x + x.cpu(), lambda: torch.ops.own.twice(x)):
    try:
        wrong()
    except RuntimeError:
        print("refused")
"""


@pytest.fixture
def current_rocm(toolchain):
    if toolchain.rocm != DEFAULT:
        pytest.skip("the Debian of an older ROCm has a PyTorch that is too old")


def test_each_test_has_a_row_and_a_wrong_kernel_fails(current_rocm, tmp_path):
    project = copy_project("torch_rows", tmp_path / "rows")
    done = hipify("verify", project, "--project", "--arch=gfx942", "--format=json")
    build, *rows = json.loads(done.stdout)["programs"]
    assert (done.returncode, build["outcome"]) == (1, "passed"), build["log"]
    assert [(row["name"].rpartition("::")[2], row["outcome"]) for row in rows] == [
        ("test_sums", "passed"),
        ("test_on_another_stream", "passed"),
        ("test_with_half_of_each_row", "failed"),
        ("test_with_a_row_too_many", "failed"),
        ("pytest", "failed"),
    ]
    assert "rows_cuda.cu:8: invalid read" in rows[3]["detail"] and "sum_rows" in rows[3]["detail"]
    assert all("ran on the CPU" in row["caveat"] for row in rows)

    (tmp_path / "program.py").write_text(PROGRAM)
    done = hipify("run", "python", "program.py", cwd=tmp_path)
    assert (done.returncode, done.stdout.split()) == (0, ["refused"] * 2), done.stderr


@pytest.mark.full
def test_an_untouched_extension_builds_and_runs(current_rocm, tmp_path):
    project = copy_project("torch_rows", tmp_path / "rows")
    sources = {path: path.read_bytes() for path in project.iterdir()}
    built = hipify("run", "pip", "install", "--no-deps", "--target=.", ".", cwd=project)
    assert built.returncode == 0, built.stdout + built.stderr
    tested = hipify("run", "pytest", "-k", "not with", cwd=project)
    assert "2 passed" in tested.stdout, tested.stdout + tested.stderr
    assert all(path.read_bytes() == text for path, text in sources.items())
    assert not list(project.glob("*.hip"))


@pytest.mark.parametrize(
    ("name", "text", "is_needed"),
    [
        ("setup.py", "def modules():\n    import torch.utils.cpp_extension\n", True),
        ("pyproject.toml", '[build-system]\nrequires = ["torch>=2"]\n', True),
        ("setup.py", "import torchvision_like\n# import torch\n", False),
        ("notes.txt", "import torch\n", False),
    ],
)
def test_which_projects_need_pytorch(tmp_path, name, text, is_needed):
    (tmp_path / name).write_text(text)
    assert needs_pytorch([tmp_path]) == needs_pytorch([tmp_path / name]) == is_needed


def test_a_test_whose_subtest_fails_has_failed(tmp_path):
    log = tmp_path / "log"
    lines = [("test_sizes", outcome, "", 0) for outcome in ("started", "failed", "passed")]
    log.write_text("".join(f"{json.dumps(line)}\n" for line in lines))
    assert [case.outcome for case in read_cases(log)] == ["failed"]
