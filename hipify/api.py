"""The library's two entry points. Neither prints, exits or keeps state between calls."""

import os
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from hipify.base.errors import HipifyError
from hipify.base.files import StrPath
from hipify.diagnostics import Diagnostic
from hipify.project.output import write_tree
from hipify.project.text import convert_text
from hipify.project.tree import convert_tree, find_input
from hipify.settings import Settings, load_settings


class Translation(NamedTuple):
    """Converted text, which stands alone: the support code that it needs is pasted in."""

    text: str
    diagnostics: tuple[Diagnostic, ...]


class FileResult(NamedTuple):
    """What became of one file. `converted` is false for a file that was copied as it is."""

    source: Path
    output: Path
    converted: bool
    diagnostics: tuple[Diagnostic, ...]


def translate(
    source: str | bytes, filename: StrPath = "input.cu", *, settings: Settings | None = None
) -> Translation:
    """Convert one text. `filename` gives its language, and the folder where its headers are.

    Bytes that are not UTF-8 come back escaped, as by `errors="surrogateescape"`.
    """
    data = source.encode("utf-8", "surrogateescape") if isinstance(source, str) else source
    path = os.path.abspath(filename)
    conversion = convert_text(path, data, settings or Settings())
    if conversion.text is not None:
        data = conversion.text.encode("latin-1")
    diagnostics = (
        diagnostic._replace(file=os.fspath(filename)) if diagnostic.file == path else diagnostic
        for diagnostic in conversion.diagnostics
    )
    return Translation(data.decode("utf-8", "surrogateescape"), tuple(diagnostics))


def translate_project(
    source_dir: StrPath,
    output_dir: StrPath,
    *,
    settings: Settings | None = None,
    force: bool = False,
    configure: bool = False,
    build_system: str | None = None,
    build_arguments: Sequence[str] = (),
) -> list[FileResult]:
    """Convert a tree into `output_dir`, as `hipify convert -o` does.

    Without `settings`, the project's `hipify.toml` or `[tool.hipify]` applies. A file that cannot
    be read, ported or written has an error among its diagnostics, and does not stop the others.
    `configure` takes each file's flags from the project's own build, and so runs its code.
    """
    if not os.path.isdir(source_dir):
        raise HipifyError(f"{source_dir}: not a folder")
    settings = settings or load_settings(source_dir)
    if configure:
        from hipify.configure.project import Project
        from hipify.configure.settings import configured

        project = Project.at(source_dir, build_system, build_arguments, output_dir)
        settings = configured(project, settings)
    elif build_system or build_arguments:
        raise HipifyError("build_system and build_arguments go with configure=True")
    tree = convert_tree(find_input([source_dir], output_dir), settings)
    folder = Path(os.path.abspath(output_dir))
    troubles: dict[str, list[Diagnostic]] = {}
    for diagnostic in (*tree.notes, *write_tree(tree, str(folder), force).diagnostics):
        troubles.setdefault(diagnostic.file, []).append(diagnostic)
    results = []
    for file in tree.files:
        output = folder / file.output
        own = (*troubles.pop(file.source, ()), *troubles.pop(str(output), ()))
        results.append(
            FileResult(Path(file.source), output, file.data is not None, file.diagnostics + own)
        )
    # What remains concerns support headers, and earlier output whose source is gone.
    return results + [
        FileResult(Path(name), Path(name), False, tuple(rest)) for name, rest in troubles.items()
    ]
