"""A small signed Debian mirror in a folder, with made-up packages."""

import gzip
import hashlib
import subprocess
import tempfile
from typing import NamedTuple

from helpers.verifying import write_files

from hipify.toolchain import install


def rocm_files(major, minor):
    parts = {"MAJOR": major, "MINOR": minor, "PATCH": 0}
    header = "".join(f"#define HIP_VERSION_{name} {value}\n" for name, value in parts.items())
    return {"include/hip/hip_version.h": header, "lib/llvm/bin/clang++": ""}


class Deb(NamedTuple):
    """`files` lie under usr, and `fields` are further lines of the control file."""

    name: str
    version: str
    files: dict[str, str]
    fields: str = ""
    script: str = ""


class Log(install.Progress):
    def __init__(self, interrupt_at=None):
        self.events, self.interrupt_at = [], interrupt_at

    def planned(self, plan):
        self.events.append("planned")

    def advanced(self, step, done_bytes, total_bytes):
        self.events.append(step)
        if step == self.interrupt_at:
            raise KeyboardInterrupt


class Mirror:
    def __init__(self, folder):
        self.folder = folder
        self._address, self._keyring = f"copy://{folder}", folder / "keys.gpg"

    def install(self, progress=None, release=None):
        return install.install(self._address, progress, self._keyring, release)

    def add(self, toolchain, *names, progress=None):
        install.add(toolchain, names, self._address, progress, self._keyring)

    def publish(self, suite, release, *others, rccl="1.0"):
        """A suite whose hipcc depends on the package that holds the headers."""
        version = "{}.{}.4-1".format(*release)
        compilers = {"bin/hipcc": "", "bin/clang++-21": ""}
        self.publish_only(
            suite,
            Deb("hipcc", version, compilers, "Depends: libamdhip64-dev\n"),
            Deb("libamdhip64-dev", version, rocm_files(*release)),
            Deb("librccl-dev", rccl, {"include/rccl.h": "", "lib/librccl.so": ""}),
            *others,
        )

    def publish_only(self, suite, *packages):
        index = "\n".join(map(self._build, packages))
        write_files(self.folder / "dists" / suite, {"main/binary-amd64/Packages": index})
        sign(self.folder / "dists" / suite, index, self._keyring)

    def _build(self, package):
        name, version = package.name, package.version
        control = f"Package: {name}\nVersion: {version}\nArchitecture: all\nDescription: x\n"
        control += package.fields
        tree = write_files(self.folder / f"{name}_{version}", {"DEBIAN/control": control})
        (tree / "DEBIAN").chmod(0o755)
        if package.script:
            write_files(tree, {"DEBIAN/postinst": package.script})
            (tree / "DEBIAN/postinst").chmod(0o755)
        write_files(tree / "usr", package.files)
        log = tree / f"usr/share/doc/{name}/changelog.Debian.gz"
        log.parent.mkdir(parents=True, exist_ok=True)
        log.write_bytes(gzip.compress(f"{name} ({version}) unstable\n".encode(), mtime=0))
        subprocess.run(["dpkg-deb", "-Znone", "--build", tree], check=True, capture_output=True)
        data = tree.with_name(f"{tree.name}.deb").read_bytes()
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
