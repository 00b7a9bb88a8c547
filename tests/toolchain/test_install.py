"""Installing a toolchain from a small made-up mirror."""

import shutil

import pytest
from helpers.debian_mirror import Deb, Log, rocm_files
from helpers.verifying import write_files

from hipify.base.errors import HipifyError
from hipify.cli.installing import TerminalProgress
from hipify.toolchain import find_toolchain, finding, packages
from hipify.toolchain.releases import Release


def test_both_releases_install_from_the_suite_that_has_them(mirror, monkeypatch):
    monkeypatch.delenv("HIPIFY_TOOLCHAIN")
    old, new = mirror.install(release=Release(6, 4)), mirror.install()
    assert (old.release, old.has_header("rccl.h"), old.has_library("rccl")) == (
        "6.4",
        True,
        False,
    )
    assert (new.release, new.has_library("rccl")) == ("7.2", True)
    assert finding.private_toolchains() == [new, old]


def test_a_release_is_found_after_it_has_moved(mirror):
    mirror.publish("experimental", (7, 9))
    mirror.publish("unstable", (7, 3))
    mirror.publish("testing", (7, 2))
    assert mirror.install().release == "7.2"


def test_an_untested_release_is_the_last_resort_and_is_named(mirror, capsys):
    shutil.rmtree(mirror.folder / "dists")
    mirror.publish("unstable", (7, 9))
    with pytest.raises(HipifyError, match=r"no ROCm 7\.2, only 7\.9"):
        mirror.install(release=Release(7, 2))
    assert mirror.install(TerminalProgress()).release == "7.9"
    assert "not been tested with ROCm 7.9" in capsys.readouterr().err


def test_a_release_without_hipcc_gets_the_clang_of_its_runtime(mirror):
    shutil.rmtree(mirror.folder / "dists")
    headers = {name: text for name, text in rocm_files(7, 2).items() if name.endswith(".h")}
    mirror.publish_only(
        "unstable",
        Deb("libamdhip64-dev", "7.2.5-1", headers, "Depends: libllvm23\n"),
        Deb("libllvm23", "1", {"lib/llvm-23/bin/clang++": ""}),
        *(Deb(name.format(23), "1", {f"share/{name.format(23)}": ""}) for name in packages.LLVM),
    )
    toolchain = mirror.install()
    assert toolchain.compiler == "/usr/lib/llvm-23/bin/clang++"
    assert (toolchain.prefix / "share/rocm-device-libs-23").exists()


def test_a_named_folder_holds_one_release(mirror):
    mirror.install()
    with pytest.raises(HipifyError, match="name another folder"):
        mirror.install(release=Release(6, 4))


def test_an_interrupted_install_leaves_no_toolchain_and_resumes(mirror):
    with pytest.raises(KeyboardInterrupt):
        mirror.install(Log(interrupt_at="Unpacking"))
    assert find_toolchain() is None
    for package in mirror.folder.glob("*.deb"):
        package.unlink()
    log = Log()
    toolchain = mirror.install(log)
    assert list(dict.fromkeys(log.events)) == ["planned", "Downloading", "Unpacking"]
    assert find_toolchain() == toolchain
    assert "-isystem" in (toolchain.prefix / "bin/clang++-21").read_text()
    assert not (mirror.folder.parent / "root.partial").exists()


def test_a_damaged_package_is_refused(mirror):
    package = mirror.folder / "hipcc_7.2.4-1.deb"
    package.write_bytes(package.read_bytes()[::-1])
    with pytest.raises(HipifyError, match="download failed"):
        mirror.install()


def test_an_unsigned_mirror_is_refused(mirror):
    (mirror.folder / "dists/unstable/InRelease").unlink()
    with pytest.raises(HipifyError, match="not signed"):
        mirror.install()


def test_a_folder_with_other_files_is_left_alone(mirror):
    write_files(mirror.folder.parent / "root", {"thesis.tex": "years of work"})
    with pytest.raises(HipifyError, match="holds files but no toolchain"):
        mirror.install()
    assert (mirror.folder.parent / "root/thesis.tex").exists()
