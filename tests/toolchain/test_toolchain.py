"""Choosing a ROCm, and running commands in it."""

import json
import random

import pytest
from helpers.debian_mirror import rocm_files
from helpers.verifying import hipify, write_files

from hipify.base.errors import HipifyError
from hipify.toolchain import (
    Toolchain,
    find_toolchain,
    finding,
    install,
    require_toolchain,
)
from hipify.toolchain.releases import Release


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    for name in ("ROCM_PATH", "ROCM_HOME", "HIP_PATH", "HIPIFY_TOOLCHAIN", "HIPIFY_ROCM"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(finding, "STANDARD_PREFIX", tmp_path / "opt")
    monkeypatch.setattr(finding, "SYSTEM_PREFIX", tmp_path / "usr")
    return tmp_path


def test_the_users_rocm_comes_first_unless_a_private_one_is_named(bare_machine, monkeypatch):
    private = write_files(bare_machine / "data/hipify/rocm-6.4/usr", rocm_files(6, 4))
    assert find_toolchain().prefix == private
    write_files(bare_machine / "opt", rocm_files(7, 1))
    assert (find_toolchain().release, find_toolchain().root) == ("7.1", None)
    monkeypatch.setenv("HIPIFY_TOOLCHAIN", str(private.parent))
    assert find_toolchain().prefix == private


def test_a_damaged_toolchain_is_named_with_the_remedy(bare_machine):
    prefix = write_files(bare_machine / "data/hipify/rocm-7.2/usr", rocm_files(7, 2))
    generator = random.Random(1)
    for size in range(40):
        (prefix / "include/hip/hip_version.h").write_bytes(generator.randbytes(size))
        with pytest.raises(HipifyError, match=r"rocm-7\.2 is damaged.*delete that folder"):
            require_toolchain()


def test_private_releases_stand_side_by_side(bare_machine, monkeypatch):
    for folder, release in {"rocm-6.4": (6, 4), "rocm-7.2": (7, 2), "rocm-7.9": (7, 9)}.items():
        write_files(bare_machine / "data/hipify" / folder / "usr", rocm_files(*release))
    assert find_toolchain().release == "7.2"
    assert find_toolchain(Release(6, 4)).root.name == "rocm-6.4"
    monkeypatch.setenv("HIPIFY_ROCM", "7.9")
    assert find_toolchain().release == "7.9"
    monkeypatch.setenv("HIPIFY_ROCM", "7.0")
    with pytest.raises(HipifyError, match=r"no ROCm 7\.0; run .* --rocm 7\.0"):
        require_toolchain()


def test_rocm_home_and_versioned_folders_count(bare_machine, monkeypatch):
    write_files(bare_machine / "opt-6.4.1", rocm_files(6, 4))
    newest = write_files(bare_machine / "opt-7.2.0", rocm_files(7, 2))
    assert find_toolchain().prefix == newest
    own = write_files(bare_machine / "own", rocm_files(7, 15) | {".info/version": "10.0.0\n"})
    monkeypatch.setenv("ROCM_HOME", str(own))
    assert (find_toolchain().prefix, find_toolchain().release) == (own, "10.0")


def test_the_launcher_of_amds_wheels_leads_to_its_sdk(bare_machine, monkeypatch):
    sdk = write_files(bare_machine / "venv/lib/site-packages/_rocm_sdk_devel", rocm_files(7, 2))
    script = f'#!/bin/sh\n[ "$*" = "path --root" ] && echo "{sdk}"\n'
    scripts = write_files(bare_machine / "venv/bin", {"rocm-sdk": script})
    for path in scripts.iterdir():
        path.chmod(0o755)
    monkeypatch.setenv("PATH", str(scripts))
    assert find_toolchain().prefix == sdk


def test_an_old_rocm_is_named_and_not_used(bare_machine):
    write_files(bare_machine / "opt", rocm_files(5, 7))
    with pytest.raises(HipifyError, match=r"ROCm 5\.7 .* too old.*toolchain install"):
        require_toolchain()


def test_missing_prerequisites_are_named(bare_machine):
    with pytest.raises(HipifyError, match="bubblewrap debian-archive-keyring"):
        install.install(keyring=bare_machine / "absent.gpg")


def test_exec_keeps_the_folder_the_words_the_status_and_hipify(toolchain, tmp_path):
    script = 'printf %s "$1" > said; hipify toolchain show --format json; exit 7'
    done = hipify("toolchain", "exec", "sh", "-c", script, "sh", "a 'b' $c", cwd=tmp_path)
    assert done.returncode == 7, done.stderr
    assert (tmp_path / "said").read_text() == "a 'b' $c"
    assert json.loads(done.stdout)["rocm"] == toolchain.release


def test_install_does_nothing_the_second_time(toolchain):
    assert hipify("toolchain", "install").stdout.startswith("Nothing to do")


@pytest.mark.parametrize(
    ("clang", "bitcode", "others"),
    [
        ("lib/llvm/bin", "amdgcn/bitcode", ["bin/amdclang++"]),
        ("lib/llvm/bin", "lib/llvm/amdgcn/bitcode", []),
        ("lib/llvm-9/bin", "lib/llvm-9/lib/clang/9/amdgcn/bitcode", ["lib/llvm-23/bin/clang++"]),
        ("lib64/rocm/llvm/bin", "lib64/rocm/llvm/lib/clang/20/amdgcn/bitcode", ["bin/clang++"]),
        ("bin", "lib/amdgcn/bitcode", []),
    ],
    ids=["AMD", "wheel", "Debian", "Fedora", "conda"],
)
def test_each_layout_has_its_own_clang(tmp_path, clang, bitcode, others):
    files = dict.fromkeys([f"{clang}/clang++", f"{bitcode}/ocml.bc", *others], "")
    toolchain = Toolchain(write_files(tmp_path, files))
    assert toolchain.compiler == f"{tmp_path}/{clang}/clang++"
    assert toolchain.hip_flags == (
        f"--rocm-path={tmp_path}",
        f"--rocm-device-lib-path={tmp_path}/{bitcode}",
    )


def test_only_a_rocm_outside_usr_needs_a_run_path(tmp_path):
    prefix = write_files(tmp_path / "usr", {"lib/libamdhip64.so": ""})
    assert Toolchain(prefix).link_flags[-1] == f"-rpath={prefix}/lib"
    assert Toolchain(prefix, tmp_path).link_flags == ()


def test_amdclang_on_the_path_leads_to_its_rocm(bare_machine, monkeypatch):
    prefix = write_files(bare_machine / "own", rocm_files(7, 2))
    (prefix / "lib/llvm/bin/clang++").chmod(0o755)
    (bare_machine / "amdclang++").symlink_to(prefix / "lib/llvm/bin/clang++")
    monkeypatch.setenv("PATH", str(bare_machine))
    assert find_toolchain().prefix == prefix


def test_a_rocm_of_the_machines_own_takes_no_packages(bare_machine):
    write_files(bare_machine / "opt", rocm_files(7, 2))
    with pytest.raises(HipifyError, match="sudo apt install zlib1g-dev"):
        install.add(find_toolchain(), ["zlib1g-dev"])
