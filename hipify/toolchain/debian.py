"""Fetches and unpacks Debian's packages with a private apt, as any user.

apt checks the archive's signature and each package's hash. The host's packages, lists and hooks
are left alone; only its network options are used.
"""

import email
import os
import platform
import re
import shutil
import subprocess
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.toolchain.inventory import Record

KEYRING = Path("/usr/share/keyrings/debian-archive-keyring.gpg")
# Left out of the host's network options: they add indexes or would weaken the signature check.
IGNORED_OPTIONS = re.compile(r"Acquire::(IndexTargets|Languages|Allow)", re.IGNORECASE)


# What apt has to know of an installed package.
RECORDED_FIELDS = (
    *("Package", "Version", "Architecture", "Multi-Arch", "Installed-Size"),
    *("Pre-Depends", "Depends", "Provides", "Breaks", "Conflicts", "Replaces"),
)


@dataclass(frozen=True)
class Package:
    record: Record
    download_bytes: int

    @property
    def name(self) -> str:
        return self.record["Package"]

    @property
    def version(self) -> str:
        return self.record["Version"]

    @property
    def installed_bytes(self) -> int:
        return 1024 * int(self.record.get("Installed-Size", 0))

    @property
    def dependencies(self) -> list[str]:
        return re.findall(r"(?:^|[,|]) *([^ ,|:]+)", self.record.get("Depends", ""))

    @property
    def file_name(self) -> str:
        return f"{self.name}_{self.version.replace(':', '%3a')}_{self.record['Architecture']}.deb"


class Solution(NamedTuple):
    """`installs` are new packages and upgrades."""

    installs: list[str]
    removals: list[str]


class Archive:
    """A Debian mirror, with its lists and downloads kept in `folder`."""

    def __init__(self, folder: Path, mirror: str, keyring: Path = KEYRING) -> None:
        self.downloads = folder / "downloads"
        for name in ("downloads", "etc/apt/apt.conf.d", "etc/apt/preferences.d", "var/cache/apt"):
            (folder / name).mkdir(parents=True, exist_ok=True)
        (folder / "var/lib/apt/lists/partial").mkdir(parents=True, exist_ok=True)
        self._status = folder / "status"
        self.assume_installed([])
        self._source = f"deb [signed-by={keyring}] {mirror}"
        self._settings = folder / "etc/apt"
        configuration = folder / "apt.conf"
        configuration.touch(mode=0o600)  # a proxy's address may hold a password
        configuration.write_text(_configuration(folder))
        self._environment = {**os.environ, "APT_CONFIG": str(configuration), "LC_ALL": "C"}

    def use(self, suites: Sequence[str]) -> None:
        """Fetches the lists of these suites, and forgets any others."""
        sources = "".join(f"{self._source} {suite} main\n" for suite in suites)
        (self._settings / "sources.list").write_text(sources)
        self._apt("apt-get", "update", "--error-on=any")

    def pin(self, patterns: Sequence[str], version: str) -> None:
        """Prefers `version` for the packages that match, even over a newer one."""
        rule = f"Package: {' '.join(patterns)}\nPin: version {version}\nPin-Priority: 990\n"
        (self._settings / "preferences").write_text(rule)

    def assume_installed(self, records: Iterable[Record]) -> None:
        fields = ({"Status": "install ok installed", **record}.items() for record in records)
        stanzas = ("".join(f"{name}: {value}\n" for name, value in stanza) for stanza in fields)
        self._status.write_text("\n".join(stanzas))

    def versions(self, names: Sequence[str]) -> dict[str, list[str]]:
        """For those of `names` that the archive has."""
        listing = self._apt("apt-cache", "madison", *names)
        found: dict[str, list[str]] = {}
        for name, version in re.findall(r"^ *(\S+) \| +(\S+)", listing, re.MULTILINE):
            if name in names:
                found.setdefault(name, []).append(version)
        return found

    def knows(self, name: str) -> bool:
        """Whether `name` is a package, or something that packages provide."""
        return f"Package: {name}" in self._apt("apt-cache", "showpkg", name).splitlines()

    def solve(self, names: Sequence[str]) -> Solution:
        plan = self._apt("apt-get", "install", "--simulate", "--no-upgrade", *names)
        installs, removals = (re.findall(rf"(?m)^{step} (\S+)", plan) for step in ("Inst", "Remv"))
        return Solution(installs, removals)

    def describe(self, names: Sequence[str]) -> list[Package]:
        """The packages among `names` that the archive has."""
        if not names:
            return []
        stanzas = self._apt("apt-cache", "show", "--no-all-versions", *names).strip().split("\n\n")
        return [
            Package(
                {name: fields[name] for name in RECORDED_FIELDS if name in fields},
                int(fields["Size"]),
            )
            for fields in map(email.message_from_string, stanzas)
        ]

    def download(self, packages: Sequence[Package], report: Callable[[int], None]) -> None:
        """Fetches what is not yet here, calling `report` with the bytes that are."""
        command = ["apt-get", "download", "-qq", *(f"{p.name}={p.version}" for p in packages)]
        with tempfile.TemporaryFile("w+") as log:
            process = subprocess.Popen(
                command, cwd=self.downloads, env=self._environment, stdout=log, stderr=log
            )
            try:
                while process.poll() is None:
                    with suppress(subprocess.TimeoutExpired):
                        process.wait(0.3)
                    report(sum(self.bytes_present(package) for package in packages))
            finally:
                process.terminate()
                process.wait()
            if process.returncode:
                log.seek(0)
                raise HipifyError(f"the download failed; run this again to resume\n{log.read()}")

    def bytes_present(self, package: Package) -> int:
        try:
            return (self.downloads / package.file_name).stat().st_size
        except FileNotFoundError:
            return 0

    def unpack(self, package: Package, root: Path, members: Sequence[str] = ()) -> None:
        """Extracts the package's files, or only the folders named in `members`."""
        read = ["dpkg-deb", "--fsys-tarfile", str(self.downloads / package.file_name)]
        extract = ["tar", "-x", "--no-same-owner", "--keep-directory-symlink"]
        extract += ["--exclude=./usr/share/man/*", "--exclude=./usr/share/locale/*", *members]
        with subprocess.Popen(read, stdout=subprocess.PIPE) as reader:
            tar = subprocess.run(
                extract, cwd=root, stdin=reader.stdout, capture_output=True, text=True
            )
        if tar.returncode or reader.returncode:
            raise HipifyError(f"cannot unpack {package.file_name}: {tar.stderr.strip()}")

    def install_script(self, package: Package) -> str:
        """Empty if the package has none."""
        command = ["dpkg-deb", "--info", str(self.downloads / package.file_name), "postinst"]
        return subprocess.run(command, capture_output=True, text=True, errors="replace").stdout

    def _apt(self, *command: str) -> str:
        result = subprocess.run(command, env=self._environment, capture_output=True, text=True)
        if result.returncode:
            # apt-get explains a conflict, or a choice of providers, on its standard output.
            reasons = re.findall(r"(?m)^ +\S.*\n", result.stdout) if "install" in command else []
            said = "".join([*reasons, result.stderr]).rstrip()
            raise HipifyError(f"{command[0]} {command[1]} failed:\n{said}")
        return result.stdout


def _configuration(folder: Path) -> str:
    options = {
        "Dir": folder,
        "Dir::State::status": folder / "status",
        "APT::Cmd::Pattern-Only": "true",  # or an unknown name is tried as a regular expression
        "APT::Install-Recommends": "false",
        "APT::Sandbox::User": "root",  # apt's own user cannot write under a home folder
        "Acquire::Languages": "none",
        "Acquire::Retries": "3",
    }
    host = _output("apt-config", "dump", "--no-empty", "Acquire").splitlines()
    lines = [f'{name} "{value}";' for name, value in options.items()]
    return "\n".join(lines + [line for line in host if not IGNORED_OPTIONS.match(line)]) + "\n"


def default_mirror() -> str | None:
    return _host_mirror() or _bootstrap_mirror()


def _bootstrap_mirror() -> str | None:
    """The mirror that Debian's own bootstrap tool would use, for other distributions."""
    if shutil.which("mmdebstrap") is None:
        return None
    mode = "root" if os.geteuid() == 0 else "chrootless"
    # The hook fails on purpose, before anything is fetched.
    hook = '--setup-hook=cat "$1/etc/apt/sources.list"; false'
    command = ["mmdebstrap", f"--mode={mode}", "--variant=extract", hook, "unstable", os.devnull]
    log = subprocess.run(command, capture_output=True, text=True).stderr
    mirror = re.search(r"(\S+) unstable main", log)
    return mirror[1] if mirror else None


def _host_mirror() -> str | None:
    """The mirror that this machine gets its own packages from, if it runs Debian."""
    system = platform.freedesktop_os_release()
    if system["ID"] != "debian":
        return None
    suites = {system.get("VERSION_CODENAME"), "oldstable", "stable", "testing", "unstable", "sid"}
    targets = _output(
        "apt-get", "indextargets", "--no-release-info", "--format", "$(REPO_URI) $(RELEASE)"
    )
    for line in targets.splitlines():
        mirror, _, suite = line.rpartition(" ")
        if suite in suites and "debian" in mirror.rstrip("/").rpartition("/")[2]:
            return mirror
    return None


def _output(*command: str) -> str:
    return subprocess.run(command, capture_output=True, text=True).stdout
