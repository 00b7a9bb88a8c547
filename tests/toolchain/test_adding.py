"""Adding packages from a small made-up mirror."""

import json
import os
import tempfile
from dataclasses import replace
from pathlib import Path

import pytest
from helpers.debian_mirror import Deb, Log
from helpers.verifying import hipify

from hipify.base.errors import HipifyError
from hipify.toolchain import Toolchain, install, packages, staging
from hipify.toolchain.inventory import INVENTORY, Inventory

LIBRARIES = "lib/x86_64-linux-gnu"
ZLIB = Deb("zlib1g-dev", "1", {"include/zlib.h": "1"}, "Depends: zlib1g (= 1)\n")
ZLIB_RUNTIME = Deb("zlib1g", "1", {f"{LIBRARIES}/libz.so.1": "1"})
NEWER_ZLIB = (
    Deb("zlib1g-dev", "2", {"include/zlib.h": "2"}, "Depends: zlib1g (= 2)\n"),
    Deb("zlib1g", "2", {f"{LIBRARIES}/libz.so.1": "2"}),
)


@pytest.fixture
def private(mirror):
    mirror.publish("unstable", (6, 4), ZLIB, ZLIB_RUNTIME)
    return mirror.install()


def files_of(toolchain):
    return {path: path.read_bytes() for path in toolchain.root.rglob("*") if path.is_file()}


def test_a_package_comes_with_what_it_needs_and_is_listed(mirror, private):
    identity, contents = private.identity, private.contents
    mirror.add(private, "zlib1g-dev")
    assert private.has_header("zlib.h") and (private.prefix / LIBRARIES / "libz.so.1").exists()
    now = Toolchain(private.prefix, private.root)
    assert (now.identity == identity, now.contents == contents) == (True, False)
    assert "Added: zlib1g-dev\n" in hipify("toolchain", "show").stdout
    shown = json.loads(hipify("toolchain", "show", "--format", "json").stdout)
    assert shown["added"] == ["zlib1g-dev"]
    (mirror.folder / "dists").rename(mirror.folder / "offline")
    mirror.add(private, "zlib1g-dev")


def test_the_mirror_that_was_given_is_used_again(mirror, private):
    install.add(private, ["zlib1g"], keyring=mirror.folder / "keys.gpg")
    assert Inventory.read(private.prefix).added == ["zlib1g"]


@pytest.mark.parametrize(
    ("name", "message"),
    [
        ("zlib", "no package zlib; did you mean zlib1g-dev"),
        ("zlib1.", "not the name"),
        ("zlib1g.dev", "no package"),
        ("hipcc-", "not the name"),
        ("Boost", "did you mean libboost-dev"),
    ],
)
def test_a_wrong_name_changes_nothing(mirror, private, name, message):
    before = files_of(private)
    with pytest.raises(HipifyError, match=message):
        mirror.add(private, "zlib1g-dev", name)
    assert files_of(private) == before


def test_a_failed_or_interrupted_addition_changes_nothing(mirror, private, monkeypatch):
    def fail(toolchain, release):
        raise HipifyError("does not work")

    mirror.add(private, "zlib1g")
    mirror.publish("unstable", (6, 4), *NEWER_ZLIB)
    before = files_of(private)
    with pytest.raises(KeyboardInterrupt):
        mirror.add(private, "zlib1g-dev", progress=Log(interrupt_at="Unpacking"))
    with monkeypatch.context() as broken, pytest.raises(HipifyError, match="does not work"):
        broken.setattr(install, "_try_out", fail)
        mirror.add(private, "zlib1g-dev")
    assert files_of(private) == before
    for package in mirror.folder.glob("*.deb"):
        package.unlink()
    mirror.add(private, "zlib1g-dev")
    assert private.has_header("zlib.h")


def test_a_mirror_that_has_moved_on_upgrades_what_must_agree_but_not_rocm(mirror, private):
    mirror.add(private, "zlib1g-dev")
    png = Deb("libpng-dev", "1", {"include/png.h": ""}, "Depends: zlib1g (>= 2)\n")
    fft = Deb("librocfft-dev", "7.9.4-1", {}, "Depends: libamdhip64-dev (>= 7.9)\n")
    mirror.publish("unstable", (7, 9), png, fft, *NEWER_ZLIB)
    mirror.publish_only("experimental")
    mirror.add(private, "libpng-dev")
    assert (private.prefix / "include/zlib.h").read_text() == "2"
    with pytest.raises(HipifyError, match=r"cannot add librocfft-dev beside ROCm 7\.2"):
        mirror.add(private, "librocfft-dev")
    assert Toolchain(private.prefix).release == "7.2"


def test_no_second_hip_runtime_comes_in(mirror, private):
    needs, calls = "Depends: libamdhip64-6 (>= 6.1)\n", "libamdhip64.so.6\0"
    mirror.publish(
        "unstable",
        (6, 4),
        Deb("libamdhip64-6", "6.4.4-1", {f"{LIBRARIES}/libamdhip64.so.6": ""}),
        Deb("libucx0", "1", {f"{LIBRARIES}/ucx/libuct_rocm.so.0": calls}, needs),
        Deb("libspfft1", "1", {f"{LIBRARIES}/libspfft.so.1": calls}, needs),
    )
    mirror.add(private, "libucx0")
    with pytest.raises(HipifyError, match=r"libspfft\.so\.1 for HIP 6"):
        mirror.add(private, "libspfft1")
    assert os.listdir(private.prefix / LIBRARIES) == ["ucx"]


def test_a_package_that_conflicts_with_an_added_one_is_refused(mirror, private):
    mirror.add(private, "zlib1g-dev")
    rival = Deb("zlib-ng-dev", "1", {"include/zlib.h": "ng"}, "Conflicts: zlib1g-dev\n")
    mirror.publish("unstable", (6, 4), ZLIB, ZLIB_RUNTIME, rival)
    with pytest.raises(HipifyError, match="would replace zlib1g-dev"):
        mirror.add(private, "zlib-ng-dev")


def test_install_brings_a_toolchain_without_a_list_up_to_date(mirror, private, monkeypatch):
    (private.prefix / INVENTORY).unlink()
    assert "to bring it up to date" in hipify("toolchain", "show").stdout
    monkeypatch.setattr(packages, "TOOLS", ("git",))
    compilers = [Deb(f"g++-{gcc}", "1", {f"bin/g++-{gcc}": gcc}) for gcc in ("12", "14")]
    mirror.publish("unstable", (7, 9), Deb("git", "1", {"bin/git": ""}), *compilers)
    mirror.publish_only("experimental")
    updated = mirror.install()
    assert (updated.release, (updated.prefix / "bin/git").exists()) == ("7.2", True)
    assert (updated.prefix / "bin/g++").read_text() == "12"
    mirror.add(updated, "g++-14")
    assert (updated.prefix / "bin/g++").read_text() == "14"


def test_a_damaged_list_is_named_with_the_remedy(private):
    (private.prefix / INVENTORY).write_text("[")
    assert "delete it and run `hipify toolchain install`" in hipify("toolchain", "show").stderr


def test_nothing_is_unpacked_through_a_link_that_leaves_the_root(mirror, private, tmp_path):
    outside = tmp_path / "outside"
    outside.mkdir()
    (private.prefix / LIBRARIES).symlink_to(outside)
    mirror.add(private, "zlib1g")
    assert (os.listdir(outside), os.listdir(private.prefix / LIBRARIES)) == ([], ["libz.so.1"])


def test_an_install_script_makes_its_links_in_a_real_toolchain(toolchain, empty_mirror):
    if toolchain.root is None:
        pytest.skip("needs a private toolchain")
    script = (
        "#!/bin/sh\nset -e\nadduser nobody-at-all\nfolder=/usr/share/made-up\n"
        'if [ "$1" = configure ]; then\n'
        "  update-alternatives --install /usr/include/made-up.h made-up $folder/own.h 10\nfi\n"
    )
    empty_mirror.publish_only(
        "stable", Deb("made-up", "1", {"share/made-up/own.h": "7"}, "", script)
    )
    with tempfile.TemporaryDirectory(prefix=".test-", dir=toolchain.root.parent) as folder:
        copy = Toolchain(Path(folder, "root/usr"), Path(folder, "root"))
        staging.copy_root(toolchain.root, copy.root)
        replace(Inventory.read(copy.prefix), suites=["stable"]).write(copy.prefix)
        empty_mirror.add(copy, "made-up")
        assert copy.run(["cat", "/usr/include/made-up.h"]).stdout == "7"
    assert not (toolchain.root / "etc/alternatives/made-up").is_symlink()
