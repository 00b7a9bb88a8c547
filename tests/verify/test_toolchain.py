"""Choosing a ROCm, running commands in it, and installing one from a small made-up mirror."""

import hashlib
import json
import shutil
import subprocess
import tempfile

import pytest
from helpers.verifying import hipify, write_files

from hipify.errors import HipifyError
from hipify.verify.toolchain import debian, find_toolchain, install, require_toolchain, rocm


def rocm_files(major, minor):
    parts = {"MAJOR": major, "MINOR": minor, "PATCH": 0}
    header = "".join(f"#define HIP_VERSION_{name} {value}\n" for name, value in parts.items())
    return {"include/hip/hip_version.h": header, "bin/hipcc": ""}


@pytest.fixture
def bare_machine(tmp_path, monkeypatch):
    for name in ("ROCM_PATH", "HIP_PATH", "HIPIFY_TOOLCHAIN"):
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path / "data"))
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(rocm, "STANDARD_PREFIX", tmp_path / "opt")
    return tmp_path


def test_the_users_rocm_comes_first_unless_a_private_one_is_named(bare_machine, monkeypatch):
    private = write_files(bare_machine / "data/hipify/rocm/usr", rocm_files(6, 4))
    assert find_toolchain().prefix == private
    write_files(bare_machine / "opt", rocm_files(7, 1))
    assert (find_toolchain().release, find_toolchain().root) == ("7.1", None)
    monkeypatch.setenv("HIPIFY_TOOLCHAIN", str(private.parent))
    assert find_toolchain().prefix == private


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
        """A signed archive whose hipcc depends on a package that holds the headers."""
        monkeypatch.setenv("HIPIFY_TOOLCHAIN", str(tmp_path / "root"))
        monkeypatch.setattr(install, "TOOLS", ("hipcc",))
        monkeypatch.setattr(install, "LIBRARIES", ())
        # These packages hold no C library, so nothing could start in the root.
        monkeypatch.setattr(install, "_try_out", lambda toolchain: None)
        files = rocm_files(6, 4)
        packages = [
            ("hipcc", "Depends: headers\n", {"bin/hipcc": "", "bin/clang++-21": ""}),
            ("headers", "", {name: files[name] for name in files if name.endswith(".h")}),
            ("librccl-dev", "Depends: absent\n", {"include/rccl.h": "", "lib/librccl.so": ""}),
        ]
        folder = tmp_path / "mirror"
        index = "\n".join(build_package(folder, *package) for package in packages)
        write_files(folder / "dists" / debian.SUITE, {"main/binary-amd64/Packages": index})
        sign(folder / "dists" / debian.SUITE, index, tmp_path / "key.gpg")
        return folder

    def install(self, mirror, progress=None):
        return install.install(f"copy://{mirror}", progress, mirror.parent / "key.gpg")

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
        assert (toolchain.has_header("rccl.h"), toolchain.has_library("rccl")) == (True, False)
        assert "-isystem" in (toolchain.prefix / "bin/clang++-21").read_text()
        assert not (mirror.parent / "root.partial").exists()

    def test_a_damaged_package_is_refused(self, mirror):
        package = mirror / "hipcc.deb"
        package.write_bytes(package.read_bytes()[::-1])
        with pytest.raises(HipifyError, match="download failed"):
            self.install(mirror)

    def test_an_unsigned_mirror_is_refused(self, mirror):
        suite = mirror / "dists" / debian.SUITE
        (suite / "InRelease").unlink()
        with pytest.raises(HipifyError, match="not signed"):
            self.install(mirror)

    def test_a_folder_with_other_files_is_left_alone(self, mirror):
        write_files(mirror.parent / "root", {"thesis.tex": "years of work"})
        with pytest.raises(HipifyError, match="holds files but no toolchain"):
            self.install(mirror)
        assert (mirror.parent / "root/thesis.tex").exists()


def build_package(mirror, name, fields, files):
    control = f"Package: {name}\nVersion: 1:1\nArchitecture: all\nDescription: made up\n{fields}"
    tree = write_files(mirror / name, {"DEBIAN/control": control})
    (tree / "DEBIAN").chmod(0o755)
    write_files(tree / "usr", files)
    subprocess.run(["dpkg-deb", "--build", tree], check=True, capture_output=True)
    data = (mirror / f"{name}.deb").read_bytes()
    checksum = hashlib.sha256(data).hexdigest()
    return f"{control}Filename: {name}.deb\nSize: {len(data)}\nSHA256: {checksum}\n"


def sign(suite, index, keyring):
    checksum = hashlib.sha256(index.encode()).hexdigest()
    (suite / "Release").write_text(
        f"Suite: {suite.name}\nComponents: main\nArchitectures: amd64\n"
        f"Date: Mon, 01 Jan 2024 00:00:00 UTC\n"
        f"SHA256:\n {checksum} {len(index)} main/binary-amd64/Packages\n"
    )
    # The agent's socket needs a short path.
    with tempfile.TemporaryDirectory() as home:
        gpg = ["gpg", "--homedir", home, "--batch", "--passphrase", ""]
        for arguments in (
            ["--quick-generate-key", "test archive", "ed25519", "sign"],
            ["--output", keyring, "--export"],
            ["--output", suite / "InRelease", "--clearsign", suite / "Release"],
        ):
            subprocess.run([*gpg, *arguments], check=True, capture_output=True)
        subprocess.run(["gpgconf", "--homedir", home, "--kill", "gpg-agent"], check=True)
