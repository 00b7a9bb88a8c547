"""Which arrays lie in each allocation, as far as the program's types tell."""

from collections.abc import Sequence
from pathlib import Path

from hipify.verify.trace.calls import Role, role_of
from hipify.verify.trace.debug_types import DeviceTypes, HostTypes, Signature
from hipify.verify.trace.layouts import BYTES, pointers_in_signature
from hipify.verify.trace.memory import Allocation, Memory
from hipify.verify.trace.remote import Call, Remote
from hipify.verify.trace.steps import Kernel
from hipify.verify.trace.values import View


class Names:
    """An allocation is named after the last parameter that led to it, or else its variable."""

    def __init__(
        self, executable: Path, modules: Sequence[Path], remote: Remote, memory: Memory
    ) -> None:
        self._host, self._device = HostTypes(executable), DeviceTypes([executable, *modules])
        self._remote, self._memory = remote, memory
        self._signatures: dict[Kernel, Signature] = {}
        self._views: dict[int, list[View]] = {}
        # These three describe the last launch.
        self.kernel_location = ""
        self.parameters: list[Allocation] = []
        self.unrecorded_outputs: list[str] = []

    def views(self, allocation: Allocation) -> list[View]:
        return self._views.get(allocation.number) or [
            View(f"the memory of `{allocation.label}`", 0, BYTES)
        ]

    def note_allocation(self, allocation: Allocation, call: Call) -> None:
        if role_of(call.function) in (Role.REGISTER_VARIABLE, Role.REGISTER_MANAGED):
            name, layout = self._device.variable(allocation.label) or (allocation.label, BYTES)
            self._views[allocation.number] = [View(name, 0, layout)]
        elif pointer := self._host.pointer_at(
            call.words[0], self._remote.load_address, call.frames
        ):
            self._views[allocation.number] = [View(pointer.name, 0, pointer.target)]

    def note_launch(self, kernel: Kernel, arguments: int) -> None:
        self.kernel_location, pointers = self._signature(kernel)
        self.unrecorded_outputs = []
        found: dict[Allocation, dict[int, View]] = {}
        for index, in_parameter in enumerate(pointers if arguments else ()):
            value = self._remote.host_word(arguments + 8 * index) if in_parameter else 0
            for pointer in in_parameter:
                address = self._remote.host_word(value + pointer.offset)
                if allocation := self._memory.holding(address):
                    origin = address - allocation.address
                    views = found.setdefault(allocation, {})
                    # Of an input and an output at one place, the output is what will differ.
                    if origin not in views or not pointer.is_to_constant:
                        views[origin] = self._typed(
                            View(pointer.name, origin, pointer.target), allocation
                        )
                elif (
                    address
                    and not pointer.is_to_constant
                    and pointer.target != BYTES
                    and "." not in pointer.name
                ):
                    self.unrecorded_outputs.append(pointer.name)
        for allocation, views in found.items():
            self._views[allocation.number] = [views[origin] for origin in sorted(views)]
        self.parameters = list(found)

    def _typed(self, view: View, allocation: Allocation) -> View:
        """A `void *` says less than is known."""
        known = self.views(allocation)
        if view.layout == BYTES and len(known) == 1 and known[0].origin == view.origin:
            return view._replace(layout=known[0].layout)
        return view

    def _signature(self, kernel: Kernel) -> Signature:
        if kernel not in self._signatures:
            known = self._device.signature(kernel.mangled)
            self._signatures[kernel] = known or Signature(
                "", pointers_in_signature(kernel.demangled)
            )
        return self._signatures[kernel]
