"""What we advise for something that a build cannot find."""

import pytest
from helpers.debian_mirror import rocm_files
from helpers.verifying import write_files

from hipify.toolchain import Toolchain
from hipify.toolchain.inventory import Inventory
from hipify.toolchain.remedies import Missing, remedies_in, remedy_for


@pytest.fixture
def private(tmp_path):
    """As a command inside it sees it."""
    Inventory(["unstable"], packages={"libhdf5-dev": {}}).write(tmp_path)
    return Toolchain(write_files(tmp_path, rocm_files(7, 2)))


@pytest.mark.parametrize(
    ("log", "package"),
    [
        ("a.c:1:10: fatal error: 'zlib.h' file not found", "zlib1g-dev"),
        ("a.c:1:10: fatal error: boost/any.hpp: No such file or directory", "libboost-dev"),
        ("a.c:1:10: fatal error: format: No such file or directory", "g++-14"),
        ("a.c:1:10: fatal error: Eigen/Dense: No such file or directory", "libeigen3-dev"),
        ("/usr/bin/ld: cannot find -lfftw3f: No such file or directory", "libfftw3-dev"),
        ("ld.lld: error: unable to find library -lopencv_core", "libopencv-dev"),
        ("make[1]: mpicxx: No such file or directory", "libopenmpi-dev"),
        ("/bin/sh: 1: xxd: not found", "xxd"),
        ("./go.sh: line 3: autoreconf: command not found", "autoconf"),
        ("  Could NOT find BLAS (missing: BLAS_LIBRARIES)", "libopenblas-dev"),
        ('a package configuration file provided by\n  "boost_thread" (req', "libboost-thread-dev"),
        ("Package 'opencv4', required by 'virtual:world', not found", "libopencv-dev"),
        ("No package 'libpng' found", "libpng-dev"),
        ("meson.build:3:0: ERROR: C shared or static library 'gsl' not found", "libgsl-dev"),
        ('meson.build:3:0: ERROR: Dependency "Eigen3" not found', "libeigen3-dev"),
    ],
)
def test_each_tools_wording_leads_to_the_package(private, log, package):
    assert remedies_in(private, f"{log}\n") == [f"Run `hipify toolchain add {package}`"]


def test_no_package_is_named_without_reason(private):
    assert remedies_in(private, "cc1: fatal error: main.c: No such file or directory") == []
    assert remedy_for(private, Missing.HEADER, "cudnn_adv.h") is None
    assert remedy_for(private, Missing.HEADER, "own_config.h").startswith("If a Debian package")
    assert remedy_for(private, Missing.HEADER, "hdf5.h").startswith("The toolchain has libhdf5-dev")


def test_the_command_names_a_release_that_is_not_the_default(private):
    older = Toolchain(write_files(private.prefix, rocm_files(6, 4)))
    assert remedy_for(older, Missing.LIBRARY, "z").endswith("add zlib1g-dev --rocm 6.4`")


def test_a_rocm_of_the_machines_own_needs_the_machines_package(tmp_path):
    assert remedy_for(Toolchain(tmp_path), Missing.LIBRARY, "z").endswith("Debian is zlib1g-dev")


def test_the_package_that_has_it_on_this_machine_is_named(private, tmp_path, monkeypatch):
    script = "#!/bin/sh\necho 'librare-dev:amd64: /usr/include/rare.h'\n"
    (write_files(tmp_path, {"dpkg-query": script}) / "dpkg-query").chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    assert remedy_for(private, Missing.HEADER, "rare.h") == "Run `hipify toolchain add librare-dev`"
