"""Compares the live run with a saved one, step by step, and finds the step to blame.

Values that agree within the tolerance are replaced with the saved ones, so rounding does not pile
up. What a library or the host leaves different may be scratch space, so it is only a suspect until
it reaches the host or spoils a launch. A launch that differs is run again to learn why.
"""

from collections.abc import Sequence
from dataclasses import replace
from fnmatch import fnmatchcase
from typing import NoReturn
from zlib import crc32

from hipify.verify.manifest import CompareSettings
from hipify.verify.trace import excuses
from hipify.verify.trace.addresses import Addresses
from hipify.verify.trace.differences import Difference, Pair
from hipify.verify.trace.findings import Comparison, Finding
from hipify.verify.trace.memory import Allocation, Snapshot
from hipify.verify.trace.naming import Names
from hipify.verify.trace.plan import OtherInputs
from hipify.verify.trace.reference import Reference
from hipify.verify.trace.remote import Call
from hipify.verify.trace.replays import UNKNOWN_TYPE, Replays
from hipify.verify.trace.session import Session
from hipify.verify.trace.steps import Kernel, Kind, Step, StopError
from hipify.verify.trace.tolerance import Criteria, Severity

_MOST_UNDECIDED = 100
_HOST_WROTE = "the host wrote other values"
_OTHER_GRID = "the program may have fitted its grid to each GPU"
_NOT_YET_USED = "the run was cut short before anything used these values"
_COARSE_SUM = "the difference is as small as the rounding of the call's largest term"


class Comparer:
    """`is_other_gpu` says that the two runs are on different GPUs, or devices."""

    def __init__(
        self,
        session: Session,
        reference: Reference,
        names: Names,
        settings: CompareSettings,
        comparison: Comparison,
        is_other_gpu: bool,
    ) -> None:
        self.other_inputs: OtherInputs | None = None
        self._session, self._memory = session, session.memory
        self._reference, self._names, self._settings = reference, names, settings
        self._comparison, self._is_other_gpu = comparison, is_other_gpu
        # Each run's bytes at the last comparison, by the live run's allocations.
        self._live: Snapshot = {}
        self._saved: Snapshot = {}
        self._suspects: dict[Allocation, Finding] = {}
        # Where the host wrote other values, by the allocations' numbers, and all of those values.
        self._host_writes: dict[int, Finding] = {}
        self._host_checksum = 0
        self._unpaired_steps: list[Step] = []
        # Why the host may since have passed other arguments, in which case nothing is certain.
        self._divergence = ""

    def allocated(self, allocation: Allocation, call: Call) -> None:
        self._names.note_allocation(allocation, call)

    def before_launch(self, kernel: Kernel, arguments: int) -> None:
        self._names.note_launch(kernel, arguments)
        self._compare_statements(self._reference.play_to_launch())
        # The parameters may have given a suspect its type.
        for allocation in self._suspects.keys() & self._names.parameters:
            if not (difference := self._difference(allocation)).matters:
                self._take_over(difference)
                del self._suspects[allocation]
        self._remember()

    def took(self, step: Step) -> None:
        if step.kind is Kind.LAUNCH:
            self._compare_launch(step)
            return
        self._unpaired_steps.append(step)
        if step.label and (played := self._reference.play_through(step)):
            self._compare_statements(played)
        elif self._reference.upcoming() is None:
            self._require_complete_reference()

    def at_exit(self) -> None:
        played, launches = self._reference.play_to_launch(), self._session.launches
        saved_name, live_name = self._comparison.saved_name, self._comparison.live_name
        if saved := self._reference.upcoming():
            cause = f"{saved_name} launches it, and {live_name} has ended"
            self._end_on_other_path(Finding(launches + 1, saved.label), cause)
        calls = [step for step in played if step.kind is Kind.LIBRARY and step.has_changed_memory]
        unpaired = [s for s in self._unpaired_steps if s.kind is Kind.LIBRARY or s.downloads]
        if unpaired:
            here = Finding(launches, statement=unpaired[0].label, location=unpaired[0].location)
            self._note_undecided(replace(here, doubt=f"{saved_name} has no such statement here"))
        elif calls:
            cause = f"{saved_name} makes this call, and {live_name} has ended"
            self._end_on_other_path(Finding(launches, statement=calls[0].label), cause)

    def at_cut(self) -> None:
        """A suspect that still differs might have reached the host later."""
        for allocation, suspect in self._suspects.items():
            if allocation in self._reference.partners and self._difference(allocation).matters:
                self._note_undecided(replace(suspect, doubt=suspect.doubt or _NOT_YET_USED))

    @property
    def _may_fit_the_gpu(self) -> bool:
        return self._is_other_gpu and self._session.has_asked_about_gpu

    def _compare_statements(self, played: Sequence[Step]) -> None:
        steps, self._unpaired_steps = self._unpaired_steps, []
        self._reference.pair(self._memory)
        if not steps:
            return
        here, kind = self._place_of_statements(steps, played)
        downloads = [download for step in steps for download in step.downloads]
        for difference in self._changes():
            allocation = difference.allocation
            if all(step.only_searches for step in steps):
                self._take_over(difference)
            elif doubt := _doubt_of_rounding(difference, kind):
                self._note_undecided(difference.describe(replace(here, doubt=doubt)))
                self._take_over(difference)
            else:
                self._take_over(difference, Severity.ROUNDED)
                if not difference.matters:
                    continue
                self._suspect_statement(difference, here, kind)
                # The host reads managed memory unseen, and a graph may copy its results itself.
                is_typed = bool(self._suspects[allocation].type)
                is_launched = any(step.is_opaque_launch for step in steps)
                if kind is Kind.LIBRARY and (allocation.is_managed or (is_launched and is_typed)):
                    downloads.append((allocation, range(allocation.size)))
        for allocation, span in downloads:
            if allocation in self._suspects and allocation in self._reference.partners:
                self._check_download(replace(self._difference(allocation), span=span))
        self._remember()

    def _place_of_statements(
        self, steps: Sequence[Step], played: Sequence[Step]
    ) -> tuple[Finding, Kind]:
        """Of several statements, the last call of a library gets the blame."""
        launch = self._session.launches
        if calls := [step for step in steps if step.kind is Kind.LIBRARY]:
            if calls[-1].is_opaque_launch:
                self._comparison.launches += 1
            else:
                self._comparison.library_calls += 1
            return Finding(launch, "", calls[-1].label, calls[-1].location), Kind.LIBRARY
        labels = {step.label for step in steps}
        if calls := [s for s in played if s.kind is Kind.LIBRARY and s.label not in labels]:
            cause = f"Only {self._comparison.saved_name} makes this call."
            return Finding(launch, "", calls[-1].label, cause=cause), Kind.LIBRARY
        return Finding(launch, "", steps[0].label, steps[0].location), Kind.HOST

    def _suspect_statement(self, difference: Difference, here: Finding, kind: Kind) -> None:
        allocation = difference.allocation
        if kind is Kind.HOST:
            for mismatch in difference.mismatches():
                bits = mismatch.values.bits(mismatch.actual)
                self._host_checksum = crc32(bits.tobytes(), self._host_checksum)
        known = self._suspects.get(allocation)
        if known and (kind is Kind.HOST or not known.doubt):
            return
        doubt = _HOST_WROTE if kind is Kind.HOST else self._doubt_of_inputs()
        self._suspects[allocation] = difference.describe(replace(here, doubt=doubt))
        if kind is Kind.HOST:
            self._host_writes[allocation.number] = self._suspects[allocation]

    def _doubt_of_inputs(self) -> str:
        """A library may have read any memory that differed for a good reason."""
        if self._divergence:
            return self._divergence
        for allocation, suspect in self._suspects.items():
            was_compared = allocation in self._saved and allocation in self._reference.partners
            # Memory that has been freed since may still have been read.
            if suspect.doubt and (
                not was_compared or self._difference_before_step(allocation).matters
            ):
                return suspect.doubt
        return ""

    def _check_download(self, difference: Difference) -> None:
        if not difference.matters:
            return
        allocation = difference.allocation
        suspect = self._suspects[allocation]
        if not suspect.doubt:
            self._end_with(self._first_suspect())
        self._note_undecided(suspect)
        if difference.worst is Severity.WRONG:
            is_result = suspect is not self._host_writes.get(allocation.number)
            if suspect.doubt == _HOST_WROTE and is_result:
                self._note_other_inputs()
            self._divergence = "the host has read values that differ"

    def _note_other_inputs(self) -> None:
        """Inputs excuse a result only if they are random, which another run will show."""
        has_threads = len(self._session.threads) > 1
        if self.other_inputs or self._divergence or self._may_fit_the_gpu or has_threads:
            return
        parameters = {allocation.number for allocation in self._names.parameters}
        likeliest = min(self._host_writes, key=lambda number: number not in parameters)
        self.other_inputs = OtherInputs(self._host_writes[likeliest], self._host_checksum)

    def _compare_launch(self, step: Step) -> None:
        here = Finding(self._session.launches, step.label, location=self._names.kernel_location)
        saved, saved_name = self._reference.upcoming(), self._comparison.saved_name
        if saved is None:
            self._require_complete_reference()
            self._end_on_other_path(here, f"{saved_name} had ended before this launch")
        if saved.label != step.label:
            self._end_on_other_path(here, f"{saved_name} launches {saved.label} here")
        self._reference.play_step()
        self._comparison.launches += 1
        self._note_what_is_unseen(here)
        differences = self._changes()
        is_ignored = any(fnmatchcase(step.label, pattern) for pattern in self._settings.ignore)
        if is_ignored:
            self._comparison.ignored_launches += 1
        elif any(difference.matters for difference in differences):
            if saved.shape != step.shape:
                here = replace(here, cause=self._other_shape(step, saved))
            differences = self._explain(here, differences, saved.shape != step.shape)
        for difference in differences:
            self._take_over(difference)
        self._remember()

    def _other_shape(self, step: Step, saved: Step) -> str:
        names = self._comparison
        return names.sentence(
            f"{names.live_name} launches it with {step.configuration},"
            f" and {names.saved_name} with {saved.configuration}"
        )

    def _note_what_is_unseen(self, here: Finding) -> None:
        for name in self._names.unrecorded_outputs:
            self._note_undecided(
                replace(here, doubt=f"{name} points to memory that is not recorded")
            )
        # Not only the parameters: a surface leads to its array, which NVIDIA's traces lack.
        for allocation, before in self._live.items():
            if allocation not in self._reference.partners and allocation.image is not before:
                name = self._names.views(allocation)[0].name
                doubt = f"{self._comparison.saved_name} has no allocation of the size of {name}"
                self._note_undecided(replace(here, doubt=doubt))
                # Another GPU's rounding piles up there, since we cannot replace those values.
                if self._is_other_gpu:
                    self._divergence = doubt

    def _explain(
        self, here: Finding, differences: list[Difference], has_other_shape: bool
    ) -> list[Difference]:
        """Ends the run, or returns what may be replaced with the reference's values."""
        if self._divergence:
            return self._suspect(differences, replace(here, doubt=self._divergence))
        reads_fitted_results = any(
            suspect.doubt == _OTHER_GRID and allocation in self._names.parameters
            for allocation, suspect in self._suspects.items()
        )
        if reads_fitted_results:
            return self._suspect(differences, replace(here, doubt=_OTHER_GRID))
        if has_other_shape and self._may_fit_the_gpu:
            return self._suspect_other_grid(differences, here)
        replays = Replays(self._session.remote, self._memory, self._names, self._saved_inputs())
        if self._suspects:
            own_result = self._memory.snapshot()
            replays.run()
            with_saved_inputs = self._changes()
            if not any(difference.matters for difference in with_saved_inputs):
                self._memory.restore(own_result)
                return self._blame_inputs(differences)
            differences = with_saved_inputs
        self._judge_kernel(here, differences, replays)
        return differences

    def _suspect_other_grid(self, differences: list[Difference], here: Finding) -> list[Difference]:
        """Each block may have a result of its own. But no grid may leave out one that is used."""
        for difference in differences:
            if difference.matters and excuses.is_written_in_one_run(difference):
                self._suspects.setdefault(difference.allocation, difference.describe(here))
                if difference.allocation.is_managed:
                    self._check_download(difference)
        return self._suspect(differences, replace(here, doubt=_OTHER_GRID))

    def _blame_inputs(self, differences: list[Difference]) -> list[Difference]:
        origin = self._first_suspect()
        if not origin.doubt:
            self._end_with(origin)
        if origin.doubt == _HOST_WROTE:
            self._note_other_inputs()
        return self._suspect(differences, origin)

    def _judge_kernel(self, here: Finding, differences: list[Difference], replays: Replays) -> None:
        result = self._memory.snapshot()
        for difference in differences:
            if not difference.matters:
                continue
            # The difference stands if a replay ends the program, or outlasts its time.
            finding = self._comparison.difference = difference.describe(here)
            doubt = replays.excuse_for(difference, self._is_other_gpu)
            if doubt is None:
                address = difference.allocation.address + difference.first_position
                self._end_with(replays.with_writer(finding, address))
            self._comparison.difference = None
            if doubt:
                self._note_undecided(replace(finding, doubt=doubt))
        self._memory.restore(result)

    def _saved_inputs(self) -> Snapshot:
        """Memory before this launch, with the reference's values in place of the suspects'."""
        inputs = dict(self._live)
        for allocation in self._suspects.keys() & self._reference.partners.keys():
            inputs[allocation] = self._difference_before_step(allocation).mended(self._memory.store)
        return inputs

    def _difference_before_step(self, allocation: Allocation) -> Difference:
        before = Pair(self._live[allocation], self._saved[allocation])
        return replace(self._difference(allocation), images=before)

    def _changes(self) -> list[Difference]:
        """In what either run has changed since the last comparison. Parameters come first."""
        differences = []
        partners = self._reference.partners
        addresses = Addresses(partners, self._session.remote)
        for allocation in sorted(partners, key=lambda own: own not in self._names.parameters):
            live, saved = self._live.get(allocation), self._saved.get(allocation)
            if allocation.image is not live or partners[allocation].image is not saved:
                earlier = None if live is None or saved is None else Pair(live, saved)
                differences.append(
                    replace(self._difference(allocation, addresses), earlier=earlier)
                )
        return differences

    def _difference(self, allocation: Allocation, addresses: Addresses | None = None) -> Difference:
        partners = self._reference.partners
        addresses = addresses or Addresses(partners, self._session.remote)
        return Difference(
            allocation,
            Pair(allocation.image, partners[allocation].image),
            self._names.views(allocation),
            Criteria(self._settings.tolerance, addresses.are_foreign),
            addresses.relocated,
        )

    def _take_over(self, difference: Difference, up_to: Severity = Severity.WRONG) -> None:
        self._memory.restore({difference.allocation: difference.mended(self._memory.store, up_to)})

    def _remember(self) -> None:
        self._live = self._memory.snapshot()
        self._saved = {own: saved.image for own, saved in self._reference.partners.items()}
        self._suspects = {own: found for own, found in self._suspects.items() if own in self._saved}

    def _suspect(self, differences: Sequence[Difference], finding: Finding) -> list[Difference]:
        """Returns the differences that do not matter."""
        for difference in differences:
            if difference.matters:
                described = finding if finding.index is not None else difference.describe(finding)
                self._suspects.setdefault(difference.allocation, described)
                self._note_undecided(described)
        return [difference for difference in differences if not difference.matters]

    def _first_suspect(self) -> Finding:
        """Scratch space has no type, and is the least likely cause."""
        return min(self._suspects.values(), key=lambda found: (bool(found.doubt), not found.type))

    def _note_undecided(self, finding: Finding) -> None:
        known = self._comparison.undecided
        is_new = all(
            (other.kernel, other.statement, other.doubt)
            != (finding.kernel, finding.statement, finding.doubt)
            for other in known
        )
        if is_new and len(known) < _MOST_UNDECIDED:
            known.append(finding)

    def _require_complete_reference(self) -> None:
        if not self._reference.reader.is_complete:
            raise StopError(f"cut short where {self._comparison.saved_name} ends")

    def _end_on_other_path(self, finding: Finding, cause: str) -> NoReturn:
        self._end_with(replace(finding, cause=self._comparison.sentence(cause)), self._divergence)

    def _end_with(self, finding: Finding, doubt: str = "") -> NoReturn:
        # Launches and allocations are paired by their order, which threads do not keep.
        if len(self._session.threads) > 1 or self._reference.count_threads() > 1:
            doubt = "several host threads launch kernels or call libraries"
        if doubt:
            self._comparison.difference, self._comparison.has_parted = None, True
            self._note_undecided(replace(finding, doubt=doubt))
            raise StopError("cut short where the two runs part")
        self._comparison.difference = finding
        raise StopError


def _doubt_of_rounding(difference: Difference, kind: Kind) -> str:
    """Such values are taken over, so that they neither pile up nor excuse what follows."""
    if difference.worst is Severity.UNSURE:
        return UNKNOWN_TYPE
    if kind is Kind.LIBRARY and excuses.could_be_summed_otherwise(difference):
        return _COARSE_SUM
    return ""
