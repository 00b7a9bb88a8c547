"""Runs a command line that was written for hipify-perl or hipify-clang."""

import json
import os
import re
import sys
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path

from hipify.base.errors import HipifyError
from hipify.base.files import write_atomically
from hipify.base.text import read_text
from hipify.base.version import __version__
from hipify.cli.outputs import STATISTICS, require_replaceable
from hipify.cli.printing import short_path
from hipify.compat.legacy import REFUSED, SWITCHES, WITH_VALUE
from hipify.diagnostics import Diagnostic
from hipify.diagnostics.grouping import terminal_lines
from hipify.project.discovery import is_within
from hipify.project.tree import ConvertedFile, convert_tree, find_input
from hipify.settings import Settings, load_settings
from hipify.syntax.languages import is_source
from hipify.syntax.source import Source
from hipify.tables import Tables, load_tables
from hipify.toolkit.command_line import parse

# With one of these the line is hipify-clang's, which writes FILE.hip where hipify-perl prints.
_ONLY_CLANG = {"--", "o-dir", "p", "I", "D", "cuda-path", "cuda-gpu-arch", "extra-arg"}
_ONLY_CLANG |= {"clang-resource-directory"}

Flags = dict[str, list[str]]


def run(argv: list[str]) -> int:
    flags, files = _parse(argv)
    if "help" in flags:
        accepted = " ".join(f"-{name}" for name in sorted(SWITCHES | WITH_VALUE))
        print(f"usage: hipify [FLAGS] FILE... [-- CLANG FLAGS]\n\nAccepted: {accepted}")
        print("\n`hipify --help` lists hipify's own commands.")
        return 0
    if "version" in flags or "versions" in flags:
        print(f"hipify {__version__}")
        return 0
    files = files or _files_in_database(flags)
    _check_usage(flags, files)
    files = [file for file in files if not _is_excluded(file, flags)]
    if not files:
        return 0
    settings = _settings(flags, files)
    settings = settings._replace(dual=False)
    tree = convert_tree(find_input(files), settings, renames_sources=False, inlines_support=True)
    by_source = {file.source: file for file in tree.files}
    status, statistics = 0, ""
    for name in dict.fromkeys(files):
        file = by_source[os.path.abspath(name)]
        original = Path(file.source).read_bytes()
        notes = (note for note in tree.notes if note.file == file.source)
        diagnostics = list(_shown([*file.diagnostics, *notes], flags))
        shown = (
            diagnostic._replace(file=short_path(diagnostic.file)) for diagnostic in diagnostics
        )
        sys.stderr.writelines(f"{line}\n" for line in terminal_lines(shown))
        status |= any(diagnostic.severity == "error" for diagnostic in diagnostics)
        converted = original if file.data is None else file.data
        if "no-output" not in flags:
            _write(file, original, converted, flags)
        if "print-stats" in flags or "o-stats" in flags:
            statistics += _statistics(name, original, converted, diagnostics, load_tables(settings))
        if "v" in flags:
            print(f"[HIPIFY] info: converted '{name}'", file=sys.stderr)
    if "o-stats" in flags:
        write_atomically(Path(flags["o-stats"][-1]), os.fsencode(statistics))
    else:
        sys.stderr.write(statistics)
    return status


def _parse(argv: Sequence[str]) -> tuple[Flags, list[str]]:
    flags: Flags = defaultdict(list)
    files = []
    remaining = iter(argv)
    for word in remaining:
        name, equals, value = word.lstrip("-").partition("=")
        if word == "--":
            flags["--"] = list(remaining)
        elif not word.startswith("-"):
            files.append(word)
        elif name in REFUSED:
            raise HipifyError(f"-{name} is not supported: {REFUSED[name]}")
        elif name in SWITCHES:
            if value not in ("0", "false"):
                flags[name] = []
        elif name in WITH_VALUE:
            if not (value := value if equals else next(remaining, "")):
                raise HipifyError(f"-{name} needs a value")
            flags[name].append(value)
        elif word[:2] in ("-I", "-D"):
            flags[word[1]].append(word[2:])
        else:
            raise HipifyError(f"{word} is not a flag of hipify-perl or hipify-clang")
    if "examine" in flags:
        flags.update({"no-output": [], "print-stats": []})
    return dict(flags), files


def _check_usage(flags: Flags, files: list[str]) -> None:
    if not files:
        raise HipifyError("no input files")
    for file in files:
        if not os.path.isfile(file):
            raise HipifyError(f"{file}: no such file; for a folder, use `hipify convert`")
    if "o" in flags and len(files) > 1:
        raise HipifyError("-o takes one input file; use -o-dir or -inplace for several")
    for first, second in (("o", "inplace"), ("o-dir", "inplace"), ("o", "no-output")):
        if first in flags and second in flags:
            raise HipifyError(f"-{first} and -{second} cannot be used together")
    if "o-stats" in flags and os.path.isfile(flags["o-stats"][-1]):
        require_replaceable(flags["o-stats"][-1], STATISTICS)
    names = Counter(os.path.basename(path) for path in set(map(os.path.abspath, files)))
    name, count = names.most_common(1)[0]
    if "o-dir" in flags and count > 1:
        raise HipifyError(f"-o-dir keeps only base names, and {count} inputs are named {name}")


def _files_in_database(flags: Flags) -> list[str]:
    if "p" not in flags:
        return []
    path = Path(flags["p"][-1])
    path = path / "compile_commands.json" if path.is_dir() else path
    try:
        entries = json.loads(read_text(path))
        return [
            os.path.join(path.parent, entry.get("directory", ""), entry["file"])
            for entry in entries
        ]
    except (ValueError, KeyError, TypeError, AttributeError) as error:
        raise HipifyError(f"{path}: not a compilation database") from error


def _listed(flags: Flags, name: str) -> list[str]:
    return [item for value in flags.get(name, ()) for item in value.split(",") if item]


def _is_excluded(file: str, flags: Flags) -> bool:
    path = os.path.abspath(file)
    excluded = _listed(flags, "exclude-dirs") + _listed(flags, "exclude-files")
    return any(is_within(path, os.path.abspath(other)) for other in excluded)


def _settings(flags: Flags, files: list[str]) -> Settings:
    own = load_settings(os.path.commonpath([os.path.abspath(file) for file in files]))
    passed_on = ("extra-arg-before", "--", "extra-arg")
    clang = parse([word for name in passed_on for word in flags.get(name, ())])
    folders = [folder for _, folder in clang.search]
    syntax = "chevrons" if "cuda-kernel-execution-syntax" in flags else own.launch_syntax
    return own._replace(
        include_dirs=(*flags.get("I", ()), *folders, *own.include_dirs),
        defines=(*flags.get("D", ()), *clang.defines, *own.defines),
        compile_commands=flags["p"][-1] if "p" in flags else own.compile_commands,
        launch_syntax="macro" if "hip-kernel-execution-syntax" in flags else syntax,
    )


def _shown(diagnostics: list[Diagnostic], flags: Flags) -> Iterator[Diagnostic]:
    accepted = set(_listed(flags, "whitelist"))
    for diagnostic in diagnostics:
        is_quiet = "quiet-warnings" in flags and diagnostic.severity != "error"
        if not is_quiet and accepted.isdisjoint(re.findall(r"\w+", diagnostic.message)):
            yield diagnostic


def _write(file: ConvertedFile, original: bytes, converted: bytes, flags: Flags) -> None:
    source = Path(file.source)
    is_clang = not _ONLY_CLANG.isdisjoint(flags)
    folder = Path(flags.get("o-dir", ["."])[-1])
    if "inplace" in flags:
        # hipify-perl would start again from an old backup, and lose the edits made since.
        backup = Path(f"{source}.prehip")
        if not is_clang and "no-backup" not in flags and not backup.exists():
            write_atomically(backup, original, source.stat().st_mode, durable=True)
        if converted != original:
            write_atomically(source.resolve(), converted, durable=True)
    elif "o" in flags and flags["o"][-1] not in ("-", "/dev/stdout"):
        output = folder / flags["o"][-1]
        if output.resolve() in (Path(path).resolve() for path in (file.source, *file.headers)):
            raise HipifyError(f"{output}: the output would replace the input; use -inplace")
        if output.exists() and not output.is_file():
            output.write_bytes(converted)
        else:
            _write_source(output, converted)
    elif is_clang and "o" not in flags:
        beside = folder if "o-dir" in flags else source.parent
        _write_source(beside / f"{source.name}.hip", converted)
    else:
        sys.stdout.buffer.write(converted)


def _write_source(output: Path, converted: bytes) -> None:
    old = output.read_bytes() if output.is_file() else b""
    is_plain_source = is_source(str(output)) and not re.search(rb"(?i)cuda|__global__", old)
    if old not in (b"", converted) and not is_plain_source and not re.search(rb"\bhip[A-Z/]", old):
        raise HipifyError(f"{output} exists and is not converted code, so it was not replaced")
    write_atomically(output, converted)


def _statistics(
    name: str, original: bytes, converted: bytes, diagnostics: list[Diagnostic], tables: Tables
) -> str:
    before, after = (
        Counter(Source(name, data.decode("latin-1")).tokens) for data in (original, converted)
    )
    rows = [
        (row, count)
        for word, count in sorted((before - after).items())
        if (row := tables.row(word))
    ]
    lines = [
        f"\n[HIPIFY] info: file '{name}' statistics:",
        f"  CONVERTED refs count: {sum(count for _, count in rows)}",
        f"  TOTAL lines of code: {len(original.splitlines())}",
        f"  WARNINGS: {sum(diagnostic.severity != 'note' for diagnostic in diagnostics)}",
        "[HIPIFY] info: CONVERTED refs by names:",
        *(f"  {row.name} => {row.to or 'rewritten'}: {count}" for row, count in rows),
    ]
    return "\n".join(lines) + "\n"
