import os

import pytest

from hipify.base.errors import HipifyError
from hipify.device import ARCHITECTURES
from hipify.verify.devices import USUAL_PAIR
from hipify.verify.toolchain import find_toolchain, require_toolchain
from hipify.verify.toolchain.finding import release_from_environment
from hipify.verify.toolchain.install import install


def pytest_addoption(parser):
    parser.addoption(
        "--update-snapshots", action="store_true", help="accept the converted fixtures"
    )
    parser.addoption(
        "--full",
        action="store_true",
        help="add the tests marked `full`, and run as every GPU that the device can be",
    )


def pytest_collection_modifyitems(config, items):
    if not config.getoption("full"):
        config.hook.pytest_deselected(items=[i for i in items if i.get_closest_marker("full")])
        items[:] = [item for item in items if not item.get_closest_marker("full")]


def pytest_generate_tests(metafunc):
    if "gpu" in metafunc.fixturenames:
        wants_all = metafunc.config.getoption("full")
        metafunc.parametrize("gpu", ARCHITECTURES if wants_all else USUAL_PAIR, scope="module")


@pytest.fixture(scope="session")
def toolchain():
    """The ROCm in use, installed first if there is none."""
    try:
        if find_toolchain() is None:
            install(release=release_from_environment())
        return require_toolchain()
    except HipifyError as error:
        if os.environ.get("CI", "").lower() in ("true", "1"):
            pytest.fail(f"CI must test with ROCm: {error}")
        pytest.skip(f"no ROCm: {error}")
