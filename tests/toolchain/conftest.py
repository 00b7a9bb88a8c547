import shutil

import pytest
from helpers.debian_mirror import Mirror

from hipify.toolchain import install, packages


@pytest.fixture
def empty_mirror(tmp_path):
    if not all(map(shutil.which, ("apt-get", "bwrap", "gpg"))):
        pytest.skip("needs apt, bubblewrap and gpg")
    return Mirror(tmp_path / "mirror")


@pytest.fixture
def mirror(empty_mirror, tmp_path, monkeypatch):
    """ROCm 6.4 in unstable and 7.2 in experimental."""
    monkeypatch.delenv("HIPIFY_ROCM", raising=False)
    monkeypatch.setenv("HIPIFY_TOOLCHAIN", str(tmp_path / "root"))
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setattr(packages, "BASE", (packages.RUNTIME,))
    monkeypatch.setattr(packages, "TOOLS", ())
    monkeypatch.setattr(packages, "LIBRARIES", ())
    # These packages hold no C library, so nothing could start in the root.
    monkeypatch.setattr(install, "_try_out", lambda toolchain, release: None)
    empty_mirror.publish("unstable", (6, 4), rccl="5.4.3-1")
    empty_mirror.publish("experimental", (7, 2), rccl="7.2.4-1")
    return empty_mirror
