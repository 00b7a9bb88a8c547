"""How a value differs between the threads of a block, through assignments and calls."""

from collections.abc import Iterator
from enum import IntEnum
from itertools import dropwhile, islice

from hipify.semantics import kinds
from hipify.semantics.budget import Check
from hipify.semantics.nodes import Node
from hipify.semantics.tree import Tree
from hipify.semantics.values import bindings, callee_of, returned, variable_of, writes_to

_WARP = 32
_SAME_IN_A_WARP = frozenset(
    {"__ballot_sync", "__any_sync", "__all_sync", "__ballot", "__any", "__all", "__activemask"}
    | {f"__reduce_{name}_sync" for name in ("add", "min", "max", "and", "or", "xor")}
    | {"ballot", "any", "all", "reduce", "meta_group_rank"}
)
_SAME_IN_A_BLOCK = frozenset({"__syncthreads_and", "__syncthreads_or", "__syncthreads_count"})
_EXITS = (kinds.RETURN, kinds.CONTINUE, kinds.BREAK, kinds.GOTO)
_MOST_FRAMES_EACH = 16
# How many operators, assignments and calls may lie between a value and its source.
DEEPEST = 1500


class Variation(IntEnum):
    """Where values combine, the highest applies."""

    # The same for the whole block, or unknown.
    NONE = 0
    BY_WARP = 1
    # The thread's number in the block or the grid.
    INDEX = 2
    BY_LANE = 3
    # A condition that at most one thread of a block meets, and the opposite.
    ONLY_ONE = 4
    ALL_BUT_ONE = 5

    @property
    def negated(self) -> "Variation":
        if self is Variation.ONLY_ONE:
            return Variation.ALL_BUT_ONE
        return Variation.ONLY_ONE if self in (Variation.INDEX, Variation.ALL_BUT_ONE) else self

    @property
    def after_arithmetic(self) -> "Variation":
        """After arithmetic that keeps nothing but the dependence."""
        return Variation.BY_LANE if self >= Variation.INDEX else self


class Frame:
    """A function as one chain of calls reaches it."""

    def __init__(
        self, frames: "Frames", function: Node, given: dict[Node, Variation], is_alone: bool
    ) -> None:
        self._frames = frames
        self.function = function
        self._given = given
        self._is_alone = is_alone
        self._known: dict[Node, Variation] = {}
        self._alone: dict[Node, bool] = {}
        # For each block, the statements that follow the exit of all threads but one.
        self._after_exit: dict[Node, set[Node]] = {}

    def called_at(self, call: Node) -> "Frame | None":
        if (callee := callee_of(call)) is None:
            return None
        given = {
            parameter: self.variation(value) for parameter, value in bindings(call, callee).items()
        }
        return self._frames.frame(callee, given, self.is_alone(call))

    def is_alone(self, node: Node) -> bool:
        """Whether at most one thread of a block gets here."""
        path = []
        while node.parent and node not in self._alone:
            path.append(node)
            node = node.parent
        is_alone = self._alone.get(node, self._is_alone)
        for inner in reversed(path):
            is_alone = self._alone[inner] = is_alone or self._admits_one(node, inner)
            node = inner
        return is_alone

    def _admits_one(self, outer: Node, inner: Node) -> bool:
        if outer.kind == kinds.IF:
            condition, then, otherwise = parts_of_if(outer)
            return inner in (then, otherwise) and self._selects_one(condition, inner is then)
        if outer.kind != kinds.BLOCK:
            return False
        if outer not in self._after_exit:
            rest = dropwhile(
                lambda statement: not self._sends_others_away(statement), outer.children
            )
            self._after_exit[outer] = set(islice(rest, 1, None))
        return inner in self._after_exit[outer]

    def _selects_one(self, condition: Node, outcome: bool) -> bool:
        variation = self.variation(condition)
        return (variation if outcome else variation.negated) is Variation.ONLY_ONE

    def _sends_others_away(self, statement: Node) -> bool:
        if statement.kind != kinds.IF:
            return False
        condition, then, _ = parts_of_if(statement)
        last = then.children[-1] if then.kind == kinds.BLOCK and then.children else then
        return last.kind in _EXITS and self._selects_one(condition, False)

    def variation(self, expression: Node) -> Variation:
        node = expression.ignore_paren_casts
        if node not in self._known:
            self._known[node] = Variation.NONE  # For a variable that is computed from itself.
            if self._frames.depth < DEEPEST:
                self._frames.depth += 1
                self._known[node] = self._compute(node)
                self._frames.depth -= 1
            else:
                node.tree.budget.skip(Check.THREADS, node)
        return self._known[node]

    def _compute(self, node: Node) -> Variation:
        if node.kind in kinds.VARIABLES:
            return self._of_variable(node)
        if node.kind in (kinds.NAME, kinds.MEMBER):
            return self._of_name(node)
        if node.kind == kinds.CALL:
            return self._of_call(node)
        if node.kind in (kinds.SIZEOF, kinds.LAMBDA) or not node.operands:
            return Variation.NONE
        if node.kind in kinds.CASTS or node.operator in (",", "=", "++", "--"):
            return self.variation(node.operands[-1])
        if node.operator == "!":
            return self.variation(node.operands[0]).negated
        if node.kind in (kinds.BINARY, kinds.COMPOUND_ASSIGNMENT):
            return self._of_operator(node)
        if node.kind == kinds.SUBSCRIPT and (array := variable_of(node)) and array.is_local:
            return max(self.variation(array), *map(self.variation, node.operands)).after_arithmetic
        return max(map(self.variation, node.operands)).after_arithmetic

    def _of_name(self, node: Node) -> Variation:
        whole = (
            self.variation(node.children[0])
            if node.kind == kinds.MEMBER and node.operands
            else Variation.NONE
        )
        if node.cuda_name == "threadIdx":
            return Variation.INDEX
        if whole is Variation.INDEX and node.cuda_name:
            # Rows mostly hold whole warps.
            return Variation.INDEX if node.name == "x" else Variation.BY_WARP
        variable = variable_of(node)
        own = self.variation(variable) if variable and variable.place else Variation.NONE
        return own or whole.after_arithmetic

    def _of_variable(self, variable: Node) -> Variation:
        is_private = variable.kind != kinds.VARIABLE or variable.is_local
        if not is_private or variable.has(kinds.SHARED_QUALIFIER):
            return Variation.NONE
        values = (write.value or write.place for write in writes_to(variable))
        found = {
            self.variation(value)
            for value in values
            if value.kind != kinds.CALL or value.type.name != "void"
        }
        found.add(self._given.get(variable, Variation.NONE))
        if function := variable.function:
            found.update(variable.tree.remembered(_read_by_assembly, function).get(variable, ()))
        return max(found) if len(found - {Variation.NONE}) < 2 else max(found).after_arithmetic

    def _of_call(self, call: Node) -> Variation:
        name = call.cuda_name
        if name in _SAME_IN_A_WARP or name in _SAME_IN_A_BLOCK:
            return Variation(name in _SAME_IN_A_WARP)
        if name in ("thread_rank", "thread_index") and call.referenced:
            is_tile = call.referenced.owner.name == "coalesced_group"
            return Variation.BY_LANE if is_tile else Variation.INDEX
        if name.startswith(("atomic", "curand")):
            return Variation.BY_LANE
        values = [self.variation(argument) for argument in call.arguments]
        if name in ("__shfl_sync", "__shfl", "shfl") and len(values) > 1:
            lane, *width = call.arguments[2 if name == "__shfl_sync" else 1 :]
            if self.variation(lane) <= Variation.BY_WARP and all(
                size.value == _WARP for size in width
            ):
                return min(max(values), Variation.BY_WARP)
        if (callee := callee_of(call)) and (results := returned(callee)):
            given = {
                parameter: self.variation(value)
                for parameter, value in bindings(call, callee).items()
            }
            return max(map(self._frames.frame(callee, given, False).variation, results))
        highest = max(values, default=Variation.NONE)
        is_copy = call.referenced is not None and call.referenced.kind == kinds.CONSTRUCTOR
        return highest if is_copy else highest.after_arithmetic

    def _of_operator(self, node: Node) -> Variation:
        symbol = node.operator.removesuffix("=") if node.kind != kinds.BINARY else node.operator
        left, right = map(self.variation, node.children)
        highest, lowest = max(left, right), min(left, right)
        if symbol in ("&&", "||"):
            sides = (left, right) if symbol == "&&" else (left.negated, right.negated)
            if Variation.ONLY_ONE in sides:
                return Variation.ONLY_ONE if symbol == "&&" else Variation.ALL_BUT_ONE
        if highest is not Variation.INDEX or lowest is Variation.INDEX:
            return highest.after_arithmetic
        if symbol in ("+", "-"):
            return Variation.INDEX
        if symbol in ("==", "!="):
            return Variation.ONLY_ONE if symbol == "==" else Variation.ALL_BUT_ONE
        number = node.children[1 if left is Variation.INDEX else 0].value
        if right is Variation.INDEX:
            symbol = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "&": "&"}.get(symbol, "")
        return _index_with_number(symbol, int(number)) if number is not None else Variation.BY_LANE


def _index_with_number(symbol: str, number: int) -> Variation:
    if symbol in ("<=", ">"):
        symbol, number = "<" if symbol == "<=" else ">=", number + 1
    if symbol in ("<", ">=") and number == 1:
        return Variation.ONLY_ONE if symbol == "<" else Variation.ALL_BUT_ONE
    if symbol == ">>":
        symbol, number = "/", 1 << min(max(number, 0), _WARP)
    keeps_warps = symbol in ("<", ">=", "/", "&") and number % _WARP == 0
    return Variation.BY_WARP if keeps_warps else Variation.BY_LANE


def _read_by_assembly(function: Node) -> dict[Node | None, set[Variation]]:
    found: dict[Node | None, set[Variation]] = {}
    for statement in function.walk(kinds.ASSEMBLY):
        text = "".join(statement.text.words) if statement.text else ""
        if "%lane" in text or "%warpid" in text:
            variation = Variation.BY_LANE if "%lane" in text else Variation.BY_WARP
            for operand in statement.operands:
                found.setdefault(variable_of(operand), set()).add(variation)
    return found


def parts_of_if(statement: Node) -> tuple[Node, Node, Node | None]:
    """The condition and the two arms."""
    parts = statement.children
    source = statement.token.file.source if statement.token else None
    start = statement.tree.places.start_of(parts[-1])
    # A declaration may come first, so the number of parts does not tell whether there is an `else`.
    starts_plainly = parts[0].kind in kinds.EXPRESSION_KINDS
    follows_else = source is not None and start is not None and source[start.first - 1] == "else"
    if len(parts) > 2 and (starts_plainly or follows_else):
        return parts[-3], parts[-2], parts[-1]
    return parts[max(len(parts) - 2, 0)], parts[-1], None


class Frames:
    def __init__(self, tree: Tree) -> None:
        self._tree = tree
        self._frames: dict[Node, dict[object, Frame]] = {}
        self.depth = 0

    def frame(self, function: Node, given: dict[Node, Variation], is_alone: bool) -> Frame:
        frames = self._frames.setdefault(function, {})
        key = (is_alone, *given.values()) if len(frames) < _MOST_FRAMES_EACH else None
        if key not in frames:
            frames[key] = Frame(self, function, given, is_alone)
        return frames[key]

    def all(self, with_uncalled: bool) -> Iterator[Frame]:
        """From each kernel down. `with_uncalled` adds device code whose callers are unseen."""
        functions = [function for function in self._tree.nodes(*kinds.FUNCTIONS) if function.body]
        calls: dict[Node | None, list[Node]] = {}
        for call in self._tree.nodes(kinds.CALL):
            calls.setdefault(call.referenced, []).append(call)
        pending = []
        for function in (function for function in functions if not is_pattern(function)):
            if function.has(kinds.GLOBAL_QUALIFIER):
                launches = calls.get(function, [])
                is_alone = bool(launches) and all(map(_has_one_thread, launches))
                pending.append(self.frame(function, {}, is_alone))
            elif (with_uncalled and function not in calls) or not function.runs_on_device:
                pending.append(self.frame(function, {}, False))
        seen = set(pending)
        while pending:
            frame = pending.pop()
            yield frame
            on_device = (call for call in frame.function.walk(kinds.CALL) if call.runs_on_device)
            for inner in filter(None, map(frame.called_at, on_device)):
                if inner not in seen:
                    seen.add(inner)
                    pending.append(inner)


def is_pattern(function: Node) -> bool:
    """Whether it is a template that has an instantiation, which then stands for it."""
    tree = function.tree
    return function.place in tree.remembered(_instantiated, tree.root) and not tree.pattern_of(
        function
    )


def _instantiated(root: Node) -> set[object]:
    functions = root.tree.nodes(*kinds.FUNCTIONS)
    return {function.place for function in functions if root.tree.pattern_of(function)}


def configuration_of(call: Node) -> Node | None:
    """For a launch, the call that takes the values between `<<<` and `>>>`."""
    names = ("__cudaPushCallConfiguration", "cudaConfigureCall")
    return next((part for part in call.children if part.name in names), None)


def _has_one_thread(launch: Node) -> bool:
    configuration = configuration_of(launch)
    if configuration is None or len(configuration.arguments) < 2:
        return False
    sizes = configuration.arguments[1].ignore_paren_casts.arguments
    return bool(sizes) and all(size.value == 1 for size in sizes)
