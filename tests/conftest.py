import os

import pytest

from hipify.base.errors import HipifyError
from hipify.verify.toolchain import find_toolchain, require_toolchain
from hipify.verify.toolchain.finding import release_from_environment
from hipify.verify.toolchain.install import install


def pytest_addoption(parser):
    parser.addoption(
        "--update-snapshots", action="store_true", help="accept the converted fixtures"
    )
    parser.addoption(
        "--all-architectures",
        action="store_true",
        help="also build every fixture for gfx90a, gfx942 and gfx1100",
    )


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
