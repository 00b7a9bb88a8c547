"""Proposes rows of a mapping table from the real headers of CUDA and ROCm.

    python tools/propose_mappings.py \\
        --cuda cusparse.h --cuda-include DIR --cuda-include /usr/local/cuda/include \\
        --hip hipsparse/hipsparse.h --hip-include /opt/rocm/include \\
        --only '(?i)^cusparse' --rename cusparse=hipsparse --rename CUSPARSE=HIPSPARSE

The output is a draft in YAML. A row whose signature, value or layout differs says how in a
comment, and names with no counterpart are listed under `absent`. A maintainer decides on those.
"""

import argparse
import json
import re
import sys
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from header_index import TAG_KEYWORD, Declaration, Signature, read_headers

_WORD = re.compile(r"[A-Za-z_]\w*")
_PERL_ROW = re.compile(r'subst\("(\w+)", "(\w+)", "(\w+)"\)')


@dataclass(frozen=True)
class Proposal:
    """A CUDA name, the ROCm name that exists for it, and how the two differ."""

    name: str
    section: str
    target: str | None
    differences: list[str]


def read_perl_rows(script: Path) -> dict[str, str]:
    """The renames of a hipify-perl script, without those of its --roc and --miopen modes."""
    text = script.read_text(encoding="utf-8")
    rows: dict[str, str] = {}
    for routine in ("experimentalSubstitutions", "simpleSubstitutions"):
        body = text.partition(f"sub {routine} {{")[2].partition("\n}")[0]
        rows.update((name, target) for name, target, _ in _PERL_ROW.findall(body))
    return rows


def find_target(
    name: str,
    hip: Mapping[str, Declaration],
    renames: Sequence[tuple[str, str]],
    perl: Mapping[str, str],
) -> str | None:
    """The first of hipify-perl's name and the renamed forms that ROCm declares."""
    stems = dict.fromkeys([name, re.sub(r"_v\d+$", "", name)])
    candidates = [perl.get(name, "")]
    candidates += [stem.replace(old, new, 1) for stem in stems for old, new in renames]
    return next((found for found in [*candidates, name] if found != name and found in hip), None)


def compare(cuda: Declaration, hip: Declaration, targets: Mapping[str, str]) -> Iterator[str]:
    """Describe each way in which the two declarations differ."""

    def shape(signature: Signature) -> list[str]:
        spellings = (signature.result, *signature.parameters)
        return [
            _WORD.sub(lambda word: targets.get(word[0], word[0]), TAG_KEYWORD.sub("", spelling))
            for spelling in spellings
        ]

    for signature in cuda.overloads:
        if not any(
            shape(signature) == shape(other) and signature.required >= other.required
            for other in hip.overloads
        ):
            yield f"CUDA {signature}; ROCm {' | '.join(map(str, hip.overloads)) or 'is a macro'}"
    if None not in (cuda.value, hip.value) and cuda.value != hip.value:
        yield f"value {cuda.value} becomes {hip.value}"
    if cuda.fields and cuda.fields != hip.fields:
        yield f"fields {', '.join(cuda.fields)} become {', '.join(hip.fields) or 'opaque'}"
    elif None not in (cuda.size, hip.size) and cuda.size != hip.size:
        yield f"size {cuda.size} becomes {hip.size}"


def propose(
    cuda: Mapping[str, Declaration],
    hip: Mapping[str, Declaration],
    renames: Sequence[tuple[str, str]],
    perl: Mapping[str, str],
    wanted: re.Pattern[str],
) -> Iterator[Proposal]:
    """One proposal per wanted name, including older names that only hipify-perl knows."""
    found = {name: find_target(name, hip, renames, perl) for name in {*cuda, *perl}}
    targets = {name: target for name, target in found.items() if target}
    for name in sorted(filter(wanted.search, found)):
        target = found[name]
        if name not in cuda:
            if target:
                yield Proposal(name, hip[target].section, target, ["not in these CUDA headers"])
        elif target:
            differences = list(compare(cuda[name], hip[target], targets))
            yield Proposal(name, cuda[name].section, target, differences)
        elif name not in hip:
            hint = [f"hipify-perl has {perl[name]}"] if name in perl else []
            yield Proposal(name, cuda[name].section, None, hint)


def format_draft(proposals: Sequence[Proposal]) -> Iterator[str]:
    """The proposals as YAML lines, with the differences as comments."""

    def comment(proposal: Proposal) -> str:
        return f"  # {'; '.join(proposal.differences)}" if proposal.differences else ""

    for section in ("types", "functions", "constants"):
        yield f"{section}:"
        for row in proposals:
            if row.target and row.section == section:
                yield f"  {row.name}: {row.target}{comment(row)}"
    yield "absent:"
    yield from (f"  - {row.name}{comment(row)}" for row in proposals if not row.target)


def _rename(text: str) -> tuple[str, str]:
    old, separator, new = text.partition("=")
    if not old or not separator:
        raise argparse.ArgumentTypeError(f"expected OLD=NEW, not {text!r}")
    return old, new


def _parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    for side in ("cuda", "hip"):
        parser.add_argument(f"--{side}", action="append", required=True, metavar="HEADER")
        parser.add_argument(
            f"--{side}-include", action="append", required=True, type=Path, metavar="DIR"
        )
        parser.add_argument(
            f"--{side}-flag", action="append", default=[], metavar="FLAG", help="passed to clang"
        )
    parser.add_argument("--only", type=re.compile, default="^[^_]", help="CUDA names to cover")
    parser.add_argument("--rename", action="append", type=_rename, default=[], metavar="OLD=NEW")
    parser.add_argument("--perl", type=Path, help="a hipify-perl script to take names from")
    parser.add_argument("--json", action="store_true", help="print JSON instead of YAML")
    return parser.parse_args()


def main() -> None:
    options = _parse_arguments()
    cuda, cuda_errors = read_headers(options.cuda, options.cuda_include, options.cuda_flag)
    hip, hip_errors = read_headers(
        options.hip, options.hip_include, ["-D__HIP_PLATFORM_AMD__", *options.hip_flag]
    )
    for error in [*cuda_errors, *hip_errors]:
        print(error, file=sys.stderr)
    perl = read_perl_rows(options.perl) if options.perl else {}
    renames = [*options.rename, ("cuda", "hip"), ("CUDA", "HIP"), ("cu", "hip"), ("CU", "HIP")]
    proposals = list(propose(cuda, hip, renames, perl, options.only))
    if options.json:
        print(json.dumps([asdict(proposal) for proposal in proposals], indent=1))
    else:
        print("\n".join(format_draft(proposals)))


if __name__ == "__main__":
    main()
