"""Choosing a ROCm, running commands in it, and installing one from a small made-up mirror."""

import hashlib
import json
import random
import shutil
import subprocess
import tempfile

import pytest
from helpers.verifying import hipify, write_files

from hipify.base.errors import HipifyError
from hipify.cli.toolchain import _TerminalProgress
from hipify.toolchain import find_toolchain, finding, install, packages, require_toolchain
from hipify.toolchain.releases import Release


def rocm_files(major, minor):
    parts = {"MAJOR": major, "MINOR": minor, "PATCH": 0}
    header = "".join(f"#define HIP_VERSION_{name} {value}\n" for name, value in parts.items())
    return {"include/hip/hip_version.h": header, "lib/llvm/bin/clang++": ""}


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


class Log(install.Progress):
    def __init__(self, interrupt_at=None):
        self.events, self.interrupt_at = [], interrupt_at

    def planned(self, plan):
        self.events.append("planned")

    def advanced(self, step, done_bytes, total_bytes):
        self.events.append(step)
        if step == self.interrupt_at:
            raise KeyboardInterrupt


@pytest.mark.skipif(
    not all(map(shutil.which, ("apt-get", "bwrap", "gpg"))), reason="needs apt, bubblewrap and gpg"
)
class TestInstall:
    @pytest.fixture
    def mirror(self, tmp_path, monkeypatch):
        """ROCm 6.4 in unstable and 7.2 in experimental."""
        monkeypatch.delenv("HIPIFY_ROCM", raising=False)
        monkeypatch.setenv("HIPIFY_TOOLCHAIN", str(tmp_path / "root"))
        monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
        monkeypatch.setattr(packages, "TOOLS", ("hipcc",))
        monkeypatch.setattr(packages, "LIBRARIES", ())
        # These packages hold no C library, so nothing could start in the root.
        monkeypatch.setattr(install, "_try_out", lambda toolchain, release: None)
        publish(tmp_path / "mirror", "unstable", (6, 4), rccl="5.4.3-1")
        publish(tmp_path / "mirror", "experimental", (7, 2), rccl="7.2.4-1")
        return tmp_path / "mirror"

    def install(self, mirror, progress=None, release=None):
        return install.install(f"copy://{mirror}", progress, mirror / "keys.gpg", release)

    def test_both_releases_install_from_the_suite_that_has_them(self, mirror, monkeypatch):
        monkeypatch.delenv("HIPIFY_TOOLCHAIN")
        old, new = self.install(mirror, release=Release(6, 4)), self.install(mirror)
        assert (old.release, old.has_header("rccl.h"), old.has_library("rccl")) == (
            "6.4",
            True,
            False,
        )
        assert (new.release, new.has_library("rccl")) == ("7.2", True)
        assert finding.private_toolchains() == [new, old]

    def test_a_release_is_found_after_it_has_moved(self, mirror):
        publish(mirror, "experimental", (7, 9))
        publish(mirror, "unstable", (7, 3))
        publish(mirror, "testing", (7, 2))
        assert self.install(mirror).release == "7.2"

    def test_an_untested_release_is_the_last_resort_and_is_named(self, mirror, capsys):
        shutil.rmtree(mirror / "dists")
        publish(mirror, "unstable", (7, 9))
        with pytest.raises(HipifyError, match=r"no ROCm 7\.2, only 7\.9"):
            self.install(mirror, release=Release(7, 2))
        assert self.install(mirror, _TerminalProgress()).release == "7.9"
        assert "not been tested with ROCm 7.9" in capsys.readouterr().err

    def test_a_named_folder_holds_one_release(self, mirror):
        self.install(mirror)
        with pytest.raises(HipifyError, match="name another folder"):
            self.install(mirror, release=Release(6, 4))

    def test_an_interrupted_install_leaves_no_toolchain_and_resumes(self, mirror):
        with pytest.raises(KeyboardInterrupt):
            self.install(mirror, Log(interrupt_at="Unpacking"))
        assert find_toolchain() is None
        for package in mirror.glob("*.deb"):
            package.unlink()
        log = Log()
        toolchain = self.install(mirror, log)
        assert list(dict.fromkeys(log.events)) == ["planned", "Downloading", "Unpacking"]
        assert find_toolchain() == toolchain
        assert "-isystem" in (toolchain.prefix / "bin/clang++-21").read_text()
        assert not (mirror.parent / "root.partial").exists()

    def test_a_damaged_package_is_refused(self, mirror):
        package = mirror / "hipcc_experimental.deb"
        package.write_bytes(package.read_bytes()[::-1])
        with pytest.raises(HipifyError, match="download failed"):
            self.install(mirror)

    def test_an_unsigned_mirror_is_refused(self, mirror):
        (mirror / "dists/unstable/InRelease").unlink()
        with pytest.raises(HipifyError, match="not signed"):
            self.install(mirror)

    def test_a_folder_with_other_files_is_left_alone(self, mirror):
        write_files(mirror.parent / "root", {"thesis.tex": "years of work"})
        with pytest.raises(HipifyError, match="holds files but no toolchain"):
            self.install(mirror)
        assert (mirror.parent / "root/thesis.tex").exists()


def publish(mirror, suite, release, rccl="1.0"):
    """A signed suite whose hipcc depends on the package that holds the headers."""
    version = "{}.{}.4-1".format(*release)
    headers = rocm_files(*release)
    contents = [
        ("hipcc", version, "Depends: libamdhip64-dev\n", {"bin/hipcc": "", "bin/clang++-21": ""}),
        ("libamdhip64-dev", version, "", headers),
        ("librccl-dev", rccl, "", {"include/rccl.h": "", "lib/librccl.so": ""}),
    ]
    index = "\n".join(build_package(mirror, suite, *package) for package in contents)
    write_files(mirror / "dists" / suite, {"main/binary-amd64/Packages": index})
    sign(mirror / "dists" / suite, index, mirror / "keys.gpg")


def build_package(mirror, suite, name, version, fields, files):
    control = f"Package: {name}\nVersion: {version}\nArchitecture: all\nDescription: x\n{fields}"
    tree = write_files(mirror / f"{name}_{suite}", {"DEBIAN/control": control})
    (tree / "DEBIAN").chmod(0o755)
    write_files(tree / "usr", files)
    subprocess.run(["dpkg-deb", "--build", tree], check=True, capture_output=True)
    data = tree.with_suffix(".deb").read_bytes()
    checksum = hashlib.sha256(data).hexdigest()
    return f"{control}Filename: {tree.name}.deb\nSize: {len(data)}\nSHA256: {checksum}\n"


def sign(suite, index, keyring):
    checksum = hashlib.sha256(index.encode()).hexdigest()
    (suite / "Release").write_text(
        f"Suite: {suite.name}\nComponents: main\nArchitectures: amd64\n"
        f"NotAutomatic: {'yes' if suite.name == 'experimental' else 'no'}\n"
        f"Date: Mon, 01 Jan 2024 00:00:00 UTC\n"
        f"SHA256:\n {checksum} {len(index)} main/binary-amd64/Packages\n"
    )
    # The agent's socket needs a short path.
    with tempfile.TemporaryDirectory() as home:
        gpg = ["gpg", "--homedir", home, "--batch", "--yes", "--passphrase", ""]
        for arguments in (
            ["--quick-generate-key", "test archive", "ed25519", "sign"],
            ["--output", suite / "key", "--export"],
            ["--output", suite / "InRelease", "--clearsign", suite / "Release"],
        ):
            subprocess.run([*gpg, *arguments], check=True, capture_output=True)
        subprocess.run(["gpgconf", "--homedir", home, "--kill", "gpg-agent"], check=True)
    with keyring.open("ab") as keys:
        keys.write((suite / "key").read_bytes())
