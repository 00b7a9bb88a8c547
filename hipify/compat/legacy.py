"""The flags of hipify-perl and hipify-clang. Each takes one dash or two."""

import os

SWITCHES = frozenset(
    {
        *("inplace", "no-output", "print-stats", "examine", "quiet-warnings", "no-backup"),
        *("cuda-kernel-execution-syntax", "hip-kernel-execution-syntax"),
        *("miopen", "experimental", "help", "version", "versions", "v"),
    }
)
WITH_VALUE = frozenset(
    {
        *("o", "o-dir", "o-stats", "exclude-dirs", "exclude-files", "whitelist"),
        *("p", "I", "D", "extra-arg", "extra-arg-before"),
        # These set up hipify-clang's parse, and change nothing here.
        *("cuda-path", "cuda-gpu-arch", "clang-resource-directory", "temp-dir"),
    }
)
_GENERATORS = (
    *("perl", "python", "md", "csv", "doc-format", "doc-roc"),
    *("o-hipify-perl-dir", "o-python-map-dir"),
)
REFUSED = {
    "roc": "hipify converts to the hip* libraries and MIOpen; leave it out",
    "amap": "`hipify explain NAME` shows what a name becomes",
    "print-stats-csv": "`hipify report` gives statistics for a whole project",
    "save-temps": "there are no temporary files to keep",
    "use-hip-data-types": "the tables choose each type; see `hipify convert --table`",
    **dict.fromkeys(
        ("default-preprocessor", "skip-excluded-preprocessor-conditional-blocks"),
        "hipify converts every preprocessor branch; leave it out",
    ),
    **dict.fromkeys(
        ("no-undocumented-features", "no-warnings-on-undocumented-features"),
        "the tables do not mark names as undocumented; leave it out",
    ),
    **dict.fromkeys(
        ("local-headers", "local-headers-recursive"),
        "`hipify convert FOLDER -o OUT` converts a project with its headers",
    ),
    **dict.fromkeys(_GENERATORS, "it generates that tool's own scripts and documents"),
}

_ALSO_OURS = frozenset({"o", "p", "I", "D", "help", "version"})


def is_legacy(argv: list[str]) -> bool:
    """Whether a command line with no command word was written for one of those tools."""
    if "--" in argv or "-help" in argv or "-version" in argv:
        return True
    names = [word.lstrip("-").partition("=")[0] for word in argv if word.startswith("-")]
    if (SWITCHES | WITH_VALUE | REFUSED.keys()).intersection(names) - _ALSO_OURS:
        return True
    # `hipify convert` has -p too, but those tools take no folders and none of our other flags.
    folders = [
        word
        for previous, word in zip(["", *argv], argv, strict=False)
        if previous not in ("-p", "-I") and os.path.isdir(word)
    ]
    return (
        "p" in names
        and not folders
        and all(name[:1] in "ID" or name in ("p", "o") for name in names)
    )
