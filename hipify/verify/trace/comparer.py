"""Compares the live run with a saved one, step by step, and finds the step to blame.

Values that agree within the tolerance are replaced with the saved ones, so rounding does not pile
up. What a library or the host leaves different may be scratch space, so it is only a suspect until
it reaches the host or spoils a launch. A launch that differs is run again to learn why.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import NoReturn

import numpy as np

from hipify.verify.manifest import CompareSettings
from hipify.verify.trace.differences import Difference, find_difference
from hipify.verify.trace.elements import Verdict, largest_float
from hipify.verify.trace.findings import Comparison, Finding
from hipify.verify.trace.memory import Allocation, Snapshot
from hipify.verify.trace.naming import Names
from hipify.verify.trace.reference import Reference
from hipify.verify.trace.remote import Call
from hipify.verify.trace.session import Session
from hipify.verify.trace.steps import Kernel, Kind, Step, StopError

_MOST_UNDECIDED = 100
_LARGEST_NUMBER = 8  # In bytes.
_UNKNOWN_TYPE = "the type is unknown, and as floats or addresses the values would agree"
_NOT_YET_USED = "the run was cut short before anything used these values"
_COARSE_SUM = "the difference is as small as the rounding of the call's largest result"


class Comparer:
    def __init__(
        self,
        session: Session,
        reference: Reference,
        names: Names,
        settings: CompareSettings,
        comparison: Comparison,
    ) -> None:
        self._session, self._memory, self._remote = session, session.memory, session.remote
        self._reference, self._names, self._settings = reference, names, settings
        self._comparison = comparison
        # Each run's bytes at the last comparison, by the live run's allocations.
        self._live: Snapshot = {}
        self._saved: Snapshot = {}
        self._suspects: dict[Allocation, Finding] = {}
        self._unpaired_steps: list[Step] = []
        # Why the host may since have passed other arguments, in which case nothing is certain.
        self._divergence = ""

    def allocated(self, allocation: Allocation, call: Call) -> None:
        self._names.note_allocation(allocation, call)

    def before_launch(self, kernel: Kernel, arguments: int) -> None:
        self._names.note_launch(kernel, arguments)
        self._reference.play_to_launch()
        self._compare_statements()
        # The parameters may have given a suspect its type.
        for allocation in self._suspects.keys() & self._names.parameters:
            difference = self._whole_difference(allocation)
            if difference.worst <= Verdict.ROUNDED:
                self._memory.restore({allocation: difference.mended()})
                del self._suspects[allocation]
        self._remember()

    def took(self, step: Step) -> None:
        if step.kind is Kind.LAUNCH:
            self._compare_launch(step)
        else:
            self._unpaired_steps.append(step)
            if step.label and self._reference.play_through(step):
                self._compare_statements()
            elif self._reference.upcoming() is None:
                self._require_complete_reference()

    def at_exit(self) -> None:
        if saved := self._reference.play_to_launch():
            finding = Finding(self._session.launches + 1, saved.label)
            self._end_on_other_path(finding, "The reference launches it, and this run has ended.")

    def at_cut(self) -> None:
        """A suspect that still differs might have reached the host later."""
        for allocation, suspect in self._suspects.items():
            if (
                allocation in self._reference.partners
                and self._whole_difference(allocation).worst > Verdict.ROUNDED
            ):
                self._note_undecided(replace(suspect, doubt=suspect.doubt or _NOT_YET_USED))

    def _compare_statements(self) -> None:
        steps, self._unpaired_steps = self._unpaired_steps, []
        self._reference.pair(self._memory)
        if not steps:
            return
        step = next((each for each in reversed(steps) if each.kind is Kind.LIBRARY), steps[0])
        here = Finding(self._session.launches, statement=step.label, location=step.location)
        doubt = self._divergence or next(
            (each.doubt for each in self._suspects.values() if each.doubt), ""
        )
        self._comparison.library_calls += step.kind is Kind.LIBRARY
        if step.kind is Kind.HOST:
            doubt = "the host wrote other values"
        downloads = [download for each in steps for download in each.downloads]
        for difference in self._changes():
            allocation = difference.allocation
            if all(each.only_searches for each in steps):
                self._memory.restore({allocation: difference.mended()})
                continue
            if step.kind is Kind.LIBRARY and difference.could_be_summed_otherwise:
                self._note_undecided(difference.describe(replace(here, doubt=_COARSE_SUM)))
                self._memory.restore({allocation: difference.mended()})
                continue
            self._memory.restore({allocation: difference.mended(Verdict.ROUNDED)})
            if difference.worst > Verdict.ROUNDED:
                own_doubt = doubt or (_UNKNOWN_TYPE if difference.worst is Verdict.UNSURE else "")
                self._suspects.setdefault(
                    allocation, difference.describe(replace(here, doubt=own_doubt))
                )
                if allocation.is_managed and step.kind is Kind.LIBRARY:
                    downloads.append((allocation, 0, len(allocation.data)))
        for allocation, start, end in downloads:
            if allocation in self._suspects and allocation in self._reference.partners:
                self._check_download(self._whole_difference(allocation).within(start, end))
        self._remember()

    def _check_download(self, difference: Difference) -> None:
        if difference.worst <= Verdict.ROUNDED:
            return
        suspect = self._suspects[difference.allocation]
        if not suspect.doubt:
            self._end_with(self._first_suspect())
        self._note_undecided(suspect)
        if difference.worst is Verdict.WRONG:
            self._divergence = "the host has read values that differ"

    def _compare_launch(self, step: Step) -> None:
        here = Finding(self._session.launches, step.label, location=self._names.kernel_location)
        saved = self._reference.upcoming()
        if saved is None:
            self._require_complete_reference()
            self._end_on_other_path(here, "The reference had ended before this launch.")
        if saved.label != step.label:
            self._end_on_other_path(here, f"The reference launches {saved.label} here.")
        self._reference.play_step()
        self._comparison.launches += 1
        self._note_what_is_unseen(here)
        differences = self._changes()
        if _any_beyond_rounding(differences) and not any(
            fnmatchcase(step.label, pattern) for pattern in self._settings.ignore
        ):
            if saved.shape != step.shape:
                self._divergence = (
                    f"launch {here.launch} has another grid or block size than in the reference"
                )
            differences = self._explain(here, differences)
        self._memory.restore({each.allocation: each.mended() for each in differences})
        self._remember()

    def _note_what_is_unseen(self, here: Finding) -> None:
        for name in self._names.unrecorded_outputs:
            self._note_undecided(
                replace(here, doubt=f"{name} points to memory that is not recorded")
            )
        # Not only the parameters: a surface leads to its array, which NVIDIA's traces lack.
        for allocation, before in self._live.items():
            if allocation not in self._reference.partners and allocation.data is not before:
                name = self._names.views(allocation)[0].name
                self._divergence = f"the reference has no allocation of the size of {name}"
                self._note_undecided(replace(here, doubt=self._divergence))

    def _explain(self, here: Finding, differences: list[Difference]) -> list[Difference]:
        """Ends the run, or returns what may be replaced with the reference's bytes."""
        if self._divergence:
            return self._suspect(differences, replace(here, doubt=self._divergence))
        inputs = self._live
        if self._suspects:
            result = self._memory.snapshot()
            inputs = self._inputs_of_the_reference()
            self._replay(inputs)
            if not _any_beyond_rounding(self._changes()):
                self._memory.restore(result)
                origin = self._first_suspect()
                if not origin.doubt:
                    self._end_with(origin)
                self._note_undecided(origin)
                return self._suspect(differences, origin)
            differences = self._changes()
        self._judge_kernel(here, differences, inputs)
        return differences

    def _judge_kernel(self, here: Finding, differences: list[Difference], inputs: Snapshot) -> None:
        views = [
            (inputs[each], view)
            for each in self._names.parameters
            for view in self._names.views(each)
        ]
        input_size = max((largest_float(data, view) for data, view in views), default=0.0)
        result = self._memory.snapshot()
        can_reorder = self._replay(inputs, is_reversed=True)
        reordered = self._memory.snapshot()
        self._memory.restore(result)
        for difference in differences:
            if difference.worst <= Verdict.ROUNDED:
                continue
            arrays, wrong = difference.arrays, difference.at_least(Verdict.UNSURE)
            again = arrays._replace(expected=reordered[difference.allocation])
            changed = (again.actual != again.expected).nonzero()[0]
            varying = changed[again.judge(changed) > Verdict.ROUNDED]
            if len(varying) and arrays.are_reordered(wrong):
                continue
            if np.isin(wrong // _LARGEST_NUMBER, varying // _LARGEST_NUMBER).any():
                doubt = "the result depends on the order of atomics, or on a clock"
            elif not can_reorder and arrays.are_reordered(wrong):
                doubt = "these are the same values in another order"
            elif difference.worst is Verdict.UNSURE:
                doubt = _UNKNOWN_TYPE
            elif (difference := difference.given_inputs_of(input_size)).worst is Verdict.UNSURE:
                doubt = "the difference is as small as the rounding of the kernel's inputs"
            else:
                self._end_with(self._with_writer(difference, here, inputs))
            self._note_undecided(difference.describe(replace(here, doubt=doubt)))

    def _with_writer(self, difference: Difference, here: Finding, inputs: Snapshot) -> Finding:
        finding = difference.describe(here)
        self._memory.restore(inputs)
        if not self._remote.replay_as(watched=difference.allocation.address + difference.first):
            return finding
        self._remote.make_call()
        location, thread = self._remote.last_writer()
        cause = "" if thread else "No thread of this launch wrote it."
        return replace(finding, writer_location=location, writer_thread=thread, cause=cause)

    def _replay(self, inputs: Snapshot, is_reversed: bool = False) -> bool:
        """Says whether the device could be told the order."""
        self._memory.restore(inputs)
        obeys = self._remote.replay_as(is_reversed)
        self._remote.make_call()
        self._memory.refresh()
        self._remote.replay_as()
        return obeys

    def _inputs_of_the_reference(self) -> Snapshot:
        partners, inputs = self._reference.partners, dict(self._live)
        for allocation in self._suspects.keys() & partners.keys():
            before = replace(allocation, data=self._live[allocation])
            saved = replace(partners[allocation], data=self._saved[allocation])
            others = {each: partner for each, partner in partners.items() if each is not allocation}
            views = self._names.views(allocation)
            inputs[allocation] = find_difference(
                before, {**others, before: saved}, views, None
            ).mended()
        return inputs

    def _changes(self) -> list[Difference]:
        """In what either run has changed since the last comparison. Parameters come first."""
        differences = []
        partners = self._reference.partners
        for allocation in sorted(partners, key=lambda each: each not in self._names.parameters):
            live, saved = self._live.get(allocation), self._saved.get(allocation)
            if allocation.data is not live or partners[allocation].data is not saved:
                earlier = None if live is None or saved is None else (live, saved)
                views = self._names.views(allocation)
                differences.append(
                    find_difference(allocation, partners, views, self._settings.tolerance, earlier)
                )
        return differences

    def _whole_difference(self, allocation: Allocation) -> Difference:
        views = self._names.views(allocation)
        return find_difference(
            allocation, self._reference.partners, views, self._settings.tolerance
        )

    def _remember(self) -> None:
        self._live = self._memory.snapshot()
        self._saved = {each: saved.data for each, saved in self._reference.partners.items()}
        self._suspects = {
            each: found for each, found in self._suspects.items() if each in self._saved
        }

    def _suspect(self, differences: Sequence[Difference], finding: Finding) -> list[Difference]:
        for difference in differences:
            if difference.worst > Verdict.ROUNDED:
                described = finding if finding.index is not None else difference.describe(finding)
                self._suspects.setdefault(difference.allocation, described)
                self._note_undecided(described)
        return [each for each in differences if each.worst <= Verdict.ROUNDED]

    def _first_suspect(self) -> Finding:
        """Scratch space has no type, and is the least likely cause."""
        return min(self._suspects.values(), key=lambda each: (bool(each.doubt), not each.type))

    def _note_undecided(self, finding: Finding) -> None:
        known = self._comparison.undecided
        is_new = all(
            (each.kernel, each.statement, each.doubt)
            != (finding.kernel, finding.statement, finding.doubt)
            for each in known
        )
        if is_new and len(known) < _MOST_UNDECIDED:
            known.append(finding)

    def _require_complete_reference(self) -> None:
        if not self._reference.reader.is_complete:
            raise StopError("cut short where the reference ends")

    def _end_on_other_path(self, finding: Finding, cause: str) -> NoReturn:
        self._end_with(replace(finding, cause=cause), self._divergence)

    def _end_with(self, finding: Finding, doubt: str = "") -> NoReturn:
        # Launches and allocations are paired by their order, which threads do not keep.
        if len(self._session.threads) > 1 or self._reference.count_threads() > 1:
            doubt = "several host threads launch kernels or call libraries"
        if doubt:
            self._note_undecided(replace(finding, doubt=doubt))
            raise StopError("cut short where the two runs part")
        self._comparison.difference = finding
        raise StopError


def _any_beyond_rounding(differences: Iterable[Difference]) -> bool:
    return any(each.worst > Verdict.ROUNDED for each in differences)
