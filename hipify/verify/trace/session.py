"""Follows a running program through its calls, and groups those into steps."""

import time
from collections.abc import Callable
from functools import cached_property

from hipify.verify.trace.calls import (
    Role,
    downloaded_argument,
    is_algorithm_search,
    is_library_kernel,
    kernel_name,
    role_of,
)
from hipify.verify.trace.findings import counted
from hipify.verify.trace.image import BlockStore
from hipify.verify.trace.memory import Memory
from hipify.verify.trace.remote import Call, Frame, Remote
from hipify.verify.trace.source_lines import SourceLines
from hipify.verify.trace.steps import Kernel, Kind, Listener, Step, StopError

# The larger of the vendors' alignments, so that rows lie at the same offsets in both runs.
_PITCH = 512
_FIXED_SEED = 20_260_101
_SECONDS_OF_DOUBT = 5
_ALLOCATING = (Role.ALLOCATE, Role.ALLOCATE_PITCHED, Role.ALLOCATE_MANAGED, Role.ALLOCATE_PINNED)
# Which argument of a launch is the kernel.
_KERNEL_ARGUMENTS = {Role.LAUNCH: 0, Role.MODULE_LAUNCH: 0, Role.CONFIGURED_LAUNCH: 1}


class Session:
    """Without a listener it only counts launches."""

    def __init__(
        self, remote: Remote, lines: SourceLines, store: BlockStore, most_launches: int | None
    ) -> None:
        self.remote = remote
        self.memory = Memory(remote, store)
        self.listener: Listener | None = None
        self.launches = 0
        self.threads: set[int] = set()
        self.has_asked_about_gpu = False
        self._lines = lines
        self._most_launches = most_launches
        self._kernels: dict[int, Kernel] = {}
        self._new_variables: list[tuple[Call, str]] = []
        self._open_step: Step | None = None
        self._opening_frames: list[Frame] = []
        self._captures = 0
        self._watches_exit = False
        self._handlers: dict[Role | None, Callable[[Call], None]] = {
            Role.REGISTER_KERNEL: self._register_kernel,
            Role.KERNEL_HANDLE: self._alias_kernel,
            Role.MODULE_KERNEL: self._load_kernel,
            Role.BEGIN_CAPTURE: self._count_capture,
            Role.END_CAPTURE: self._count_capture,
            Role.ASK_ABOUT_GPU: self._note_question,
        }

    def follow(self) -> None:
        for call in self.remote.calls():
            role = role_of(call.function)
            if role in self._handlers:
                self._handlers[role](call)
            elif self._captures:
                continue  # Nothing runs, and the device may not be waited for.
            elif role and role in (*_KERNEL_ARGUMENTS, Role.OPAQUE_LAUNCH, Role.LIBRARY):
                self._run(call, role)
            elif self.listener:
                self._track(call, role, self.listener)

    def _register_kernel(self, call: Call) -> None:
        name = self.remote.host_text(call.words[3])
        self._kernels[call.words[1]] = Kernel(name, self._lines.demangle(name))

    def _alias_kernel(self, call: Call) -> None:
        if self.remote.make_call() and call.words[1] in self._kernels:
            self._kernels[self.remote.host_word(call.words[0])] = self._kernels[call.words[1]]

    def _load_kernel(self, call: Call) -> None:
        if self.remote.make_call():
            name = self.remote.host_text(call.words[2])
            self._kernels[self.remote.host_word(call.words[0])] = Kernel(
                name, self._lines.demangle(name)
            )

    def _count_capture(self, call: Call) -> None:
        if role_of(call.function) is Role.END_CAPTURE:
            self._captures = max(self._captures - 1, 0)
        elif self.remote.make_call():
            self._captures += 1

    def _note_question(self, call: Call) -> None:
        self.has_asked_about_gpu = True

    @cached_property
    def has_own_kernels(self) -> bool:
        return not all(is_library_kernel(kernel.demangled) for kernel in self._kernels.values())

    def _run(self, call: Call, role: Role) -> None:
        self.threads.add(call.thread)
        index = _KERNEL_ARGUMENTS.get(role)
        kernel = None if index is None else self._kernels.get(call.words[index])
        is_own = kernel is not None and not is_library_kernel(kernel.demangled)
        if is_own or role is Role.OPAQUE_LAUNCH:
            self._close_step()
            self._count_launch()
        if not is_own:
            self._call_library(call, role)
        elif kernel and self.listener:
            self._launch(call, role, kernel, self.listener)

    def _call_library(self, call: Call, role: Role) -> None:
        before = self._open_step
        step = self._join_step(call, Kind.LIBRARY)
        if role is Role.OPAQUE_LAUNCH:
            step.is_opaque_launch = True
        elif step is not before and not self.has_own_kernels:
            self._count_launch()
        if (index := downloaded_argument(call.function)) is not None:
            source = call.words[index]
            if origin := self.memory.holding(source):
                step.downloads.append((origin, range(source - origin.address, origin.size)))

    def _count_launch(self) -> None:
        if self.launches == self._most_launches:
            self.remote.synchronize()  # Work that is late has yet to run, and may fault.
            raise StopError(f"cut short after {counted(self.launches, 'launch')}")
        self.launches += 1

    def _launch(self, call: Call, role: Role, kernel: Kernel, listener: Listener) -> None:
        words = call.words
        if role is Role.LAUNCH:
            parts = (words[1], words[1] >> 32, words[2], words[3], words[3] >> 32, words[4])
            shape, arguments = tuple(part % 2**32 for part in parts), words[5]
        elif role is Role.CONFIGURED_LAUNCH:
            pairs = [self.remote.host_word(words[0] + offset) for offset in (0, 8, 16)]
            shape = tuple(size for pair in pairs for size in (pair % 2**32, pair >> 32))
            arguments = words[2]
        else:
            shape, arguments = tuple(word % 2**32 for word in words[1:7]), words[9]
        self._finish(Step(Kind.HOST))
        listener.before_launch(kernel, arguments)
        self.remote.make_call()
        self._finish(Step(Kind.LAUNCH, kernel_name(kernel.demangled), shape=shape))

    def _track(self, call: Call, role: Role | None, listener: Listener) -> None:
        if role is Role.SEED:
            # A seed from the clock would give each run other inputs.
            if abs(call.words[0] % 2**32 - time.time()) < _SECONDS_OF_DOUBT:
                self.remote.set_argument(0, _FIXED_SEED)
        elif role in (Role.REGISTER_VARIABLE, Role.REGISTER_MANAGED):
            self._new_variables.append((call, self.remote.host_text(call.words[3])))
        elif role in _ALLOCATING:
            self._allocate(call, role, listener)
        elif role is Role.FREE:
            self._leave_statement(call)
            self.memory.remove(call.words[0])
        elif role in (Role.RESET, Role.EXIT):
            self._close_step()
            for allocation in list(self.memory):
                self.memory.remove(allocation.address)
            if role is Role.EXIT:
                listener.at_exit()
                self.listener = None
        else:
            self._copy(call, role)

    def _allocate(self, call: Call, role: Role | None, listener: Listener) -> None:
        label = self._leave_statement(call)
        size = call.words[1]
        if role is Role.ALLOCATE_PITCHED:
            width = -(-call.words[2] // _PITCH) * _PITCH
            self.remote.set_argument(2, width)
            size = width * call.words[3]
        if self.remote.make_call() and size:
            if "Async" in call.function:
                self.remote.synchronize()
            is_managed = role in (Role.ALLOCATE_MANAGED, Role.ALLOCATE_PINNED)
            allocation = self.memory.add(
                self.remote.host_word(call.words[0]), size, label, True, is_managed
            )
            listener.allocated(allocation, call)
            self._watch_for_exit()

    def _copy(self, call: Call, role: Role | None) -> None:
        to, source, size = call.words[:3]
        if role is Role.COPY_ROWS:
            source, size = call.words[2], call.words[3] * call.words[5]
        elif role is Role.COPY_FROM_SYMBOL:
            source = self.remote.symbol_address(source) + call.words[3]
        origin = None if role is Role.TRANSFER else self.memory.holding(source)
        destination = self.memory.holding(to)
        is_download = origin is not None and (destination is None or destination.is_managed)
        is_upload = "Memset" not in call.function and (origin is None or origin.is_managed)
        step = self._join_step(call, Kind.HOST if is_download or is_upload else Kind.LIBRARY)
        if origin and is_download:
            start = source - origin.address
            step.downloads.append((origin, range(start, start + size)))

    def _leave_statement(self, call: Call) -> str:
        """Closes the open step unless the call is a part of it. Returns the statement's text."""
        statement = self._lines.statement(call.frames)
        if self._open_step and self._open_step.location != statement.location:
            self._close_step()
        return statement.text

    def _join_step(self, call: Call, kind: Kind) -> Step:
        # A statement that comes back to the call with which it began is in a loop.
        if call.frames == self._opening_frames:
            self._close_step()
        self._leave_statement(call)
        if self._open_step is None:
            statement = self._lines.statement(call.frames)
            self._open_step = Step(kind, statement.text, statement.location, only_searches=True)
            self._opening_frames = call.frames
        if kind is Kind.LIBRARY:
            self._open_step.kind = kind
        self._open_step.only_searches &= is_algorithm_search(call.function)
        return self._open_step

    def _close_step(self) -> None:
        step, self._open_step = self._open_step, None
        if step:
            self._finish(step)

    def _finish(self, step: Step) -> None:
        if self.listener is None:
            return
        self._find_variables(self.listener)
        self.memory.refresh()
        self._watch_for_exit()
        self.listener.took(step)

    def _watch_for_exit(self) -> None:
        """Once the runtime has started, so that our handler runs before its clean-up."""
        if not self._watches_exit:
            self.remote.watch_for_exit()
            self._watches_exit = True

    def _find_variables(self, listener: Listener) -> None:
        """The runtime knows their addresses only once it has started."""
        for call, name in self._new_variables:
            # Thrust registers variables that its kernels lack, and ROCm aborts if asked for one.
            if is_library_kernel(self._lines.demangle(name)):
                continue
            is_managed = role_of(call.function) is Role.REGISTER_MANAGED
            symbol = call.words[1]
            address = (
                self.remote.host_word(symbol) if is_managed else self.remote.symbol_address(symbol)
            )
            size = call.words[4 if call.function == "__hipRegisterManagedVar" else 5]
            if address and size:
                listener.allocated(self.memory.add(address, size, name, False, is_managed), call)
        self._new_variables.clear()
