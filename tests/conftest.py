import os
import subprocess
import tempfile
from pathlib import Path

import pytest

from hipify.base.errors import HipifyError
from hipify.device import ARCHITECTURES
from hipify.toolchain import Toolchain, find_toolchain, require_toolchain
from hipify.toolchain.finding import release_from_environment
from hipify.toolchain.install import add, install
from hipify.verify.devices import USUAL_PAIR


def pytest_addoption(parser):
    parser.addoption(
        "--update-snapshots", action="store_true", help="accept the converted fixtures"
    )
    parser.addoption(
        "--full",
        action="store_true",
        help="add the tests marked `full`, and run as every GPU that the device can be",
    )
    parser.addoption("--quick", action="store_true", help="leave out the tests that need ROCm")


def pytest_configure(config):
    if config.getoption("quick") and config.getoption("full"):
        raise pytest.UsageError("--quick and --full do not go together")


def is_wanted(item, config):
    if config.getoption("quick") and "toolchain" in item.fixturenames:
        return False
    return config.getoption("full") or not item.get_closest_marker("full")


def pytest_collection_modifyitems(config, items):
    config.hook.pytest_deselected(items=[item for item in items if not is_wanted(item, config)])
    items[:] = [item for item in items if is_wanted(item, config)]


def pytest_generate_tests(metafunc):
    if "gpu" in metafunc.fixturenames:
        wants_all = metafunc.config.getoption("full")
        metafunc.parametrize("gpu", ARCHITECTURES if wants_all else USUAL_PAIR, scope="module")


@pytest.fixture(scope="session")
def toolchain(pytestconfig):
    """The ROCm in use, installed or brought up to date first."""
    assert not pytestconfig.getoption("quick"), "name `toolchain` among the test's arguments"
    try:
        found = find_toolchain()
        if found is None or found.root:
            install(release=found.rocm if found else release_from_environment())
        return require_toolchain()
    except HipifyError as error:
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(f"CI must test with ROCm: {error}")
        pytest.skip(f"no ROCm: {error}")


@pytest.fixture(scope="session")
def zlib(toolchain):
    """For a test whose project needs it. With a ROCm of the machine's own, it is the machine's."""
    if toolchain.root:
        add(toolchain, ["zlib1g-dev"])


@pytest.fixture(scope="session")
def root_without_hipcc(toolchain, zlib):
    """A copy of the private toolchain, made of hard links: never write to a file in it."""
    if toolchain.root is None:
        pytest.skip("only a private toolchain can be copied without hipcc")
    with tempfile.TemporaryDirectory(prefix=".test-", dir=toolchain.root.parent) as folder:
        root = Path(folder, "root")
        subprocess.run(["cp", "--archive", "--link", toolchain.root, root], check=True)
        for name in ("hipcc", "hipconfig"):
            (root / "usr/bin" / name).unlink()
        yield root


@pytest.fixture
def toolchain_without_hipcc(root_without_hipcc, monkeypatch):
    """A ROCm that has neither hipcc nor hipconfig. Any hipify that the test starts uses it too."""
    monkeypatch.setenv("HIPIFY_TOOLCHAIN", str(root_without_hipcc))
    return Toolchain(root_without_hipcc / "usr", root_without_hipcc)
