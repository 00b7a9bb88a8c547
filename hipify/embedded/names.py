"""What a module's names stand for, where that is plain without running it."""

import ast
from collections.abc import Iterator

_SCOPES = (ast.Module, ast.FunctionDef, ast.AsyncFunctionDef, ast.Lambda, ast.ClassDef)


class Names:
    def __init__(self, module: ast.Module) -> None:
        self.parents = {
            child: node for node in ast.walk(module) for child in ast.iter_child_nodes(node)
        }
        self.imports: dict[str, str] = {}
        # The modules of `from module import *`.
        self._wildcards: list[str] = []
        self._stores: dict[tuple[ast.AST, str], list[ast.Name | ast.arg]] = {}
        self._members: dict[str, list[ast.expr]] = {}
        for node in self.parents:
            self._note(node)

    def _note(self, node: ast.AST) -> None:
        match node:
            case ast.Import(names=names):
                for alias in names:
                    top = alias.name.partition(".")[0]
                    self.imports[alias.asname or top] = alias.name if alias.asname else top
            case ast.ImportFrom(module=str(module), names=[ast.alias(name="*")]):
                self._wildcards.append(module)
            case ast.ImportFrom(module=module, names=names, level=level):
                for alias in names:
                    origin = "." * level + (module or "")
                    self.imports[alias.asname or alias.name] = f"{origin}.{alias.name}"
            case ast.Name(id=name, ctx=ast.Store()) | ast.arg(arg=name):
                scope = next(self._scopes_around(node))
                self._stores.setdefault((scope, name), []).append(node)
                if isinstance(scope, ast.ClassDef) and isinstance(node, ast.Name):
                    self._members.setdefault(name, []).append(node)
            case ast.Attribute(attr=name, ctx=ast.Store()):
                self._members.setdefault(name, []).append(node)

    def full_names(self, node: ast.expr) -> list[str]:
        """Such as `cupy.RawKernel`, whatever the module calls it. Wildcards give several."""
        match node:
            case ast.Name(id=name) if name in self.imports and not self._is_parameter(node):
                return [self.imports[name]]
            case ast.Name(id=name):
                values = self.parts_of(node)
                if len(values) == 1 and values[0].lineno < node.lineno:
                    return self.full_names(values[0])
                return [name, *(f"{module}.{name}" for module in self._wildcards)]
            case ast.Call(func=ast.Name(id="with_rocm_headers"), args=[wrapped]):
                return self.full_names(wrapped)  # In a tree for both vendors.
            case ast.Attribute(value=owner, attr=name):
                return [f"{full}.{name}" for full in self.full_names(owner) or [""]]
        return []

    def _is_parameter(self, use: ast.Name) -> bool:
        return any(isinstance(store, ast.arg) for store in self._stores_for(use)[0])

    def parts_of(self, use: ast.Name | ast.Attribute) -> list[ast.expr]:
        """The value that was assigned, and those that `+=` has added. Empty if it is unknown."""
        if isinstance(use, ast.Attribute):
            members = self._members.get(use.attr, [])
            return self._values(members) if len(members) == 1 else []
        stores, is_local = self._stores_for(use)
        if is_local:
            stores = [store for store in stores if self._is_before(store, use)]
        starts = [n for n, store in enumerate(stores) if not self._adds(store)]
        if not starts or (len(starts) > 1 and not is_local):
            return []
        stores = stores[starts[-1] :]
        # An assignment under a condition may leave an earlier value in place.
        blocks = {self._block_of(store) for store in stores}
        is_sure = len(starts) == 1 or blocks <= set(map(self._block_at, self.ancestors(use)))
        return self._values(stores) if is_sure and len(blocks) == 1 else []

    def statements_about(self, use: ast.Name) -> Iterator[ast.AST]:
        """Those that assign the variable, or call one of its methods."""
        stores, _ = self._stores_for(use)
        yield from (self.parents[store] for store in stores if isinstance(store, ast.Name))
        for node in self.parents:
            match node:
                case ast.Call(func=ast.Attribute(value=ast.Name(id=use.id) as owner)):
                    if stores and self._stores_for(owner)[0] == stores:
                        yield node

    def makers_of(self, use: ast.Name | ast.Attribute) -> Iterator[ast.AST]:
        """The statements that shape a list of that name, or the function of that name."""
        if isinstance(use, ast.Attribute):
            yield from (self.parents[member] for member in self._members.get(use.attr, ()))
            return
        shaping = ast.Assign | ast.AnnAssign | ast.AugAssign | ast.Call
        yield from (node for node in self.statements_about(use) if isinstance(node, shaping))
        functions = (node for node in self.parents if isinstance(node, ast.FunctionDef))
        yield from (function for function in functions if function.name == use.id)

    def ancestors(self, node: ast.AST) -> Iterator[ast.AST]:
        while node in self.parents:
            yield node
            node = self.parents[node]
        yield node

    def _scopes_around(self, node: ast.AST) -> Iterator[ast.AST]:
        return (above for above in self.ancestors(node) if isinstance(above, _SCOPES))

    def _stores_for(self, use: ast.Name) -> tuple[list[ast.Name | ast.arg], bool]:
        """In the order of the text, and whether they are in the scope of the use itself."""
        for depth, scope in enumerate(self._scopes_around(use)):
            is_visible = depth == 0 or not isinstance(scope, ast.ClassDef)
            if is_visible and (stores := self._stores.get((scope, use.id))):
                return sorted(stores, key=lambda node: (node.lineno, node.col_offset)), depth == 0
        return [], False

    def _is_before(self, store: ast.Name | ast.arg, use: ast.Name) -> bool:
        is_own_value = self.parents[store] in self.ancestors(use) and isinstance(store, ast.Name)
        is_assignment = isinstance(self.parents[store], ast.Assign | ast.AnnAssign | ast.AugAssign)
        is_earlier = (store.lineno, store.col_offset) < (use.lineno, use.col_offset)
        return is_earlier and not (is_own_value and is_assignment)

    def _adds(self, store: ast.AST) -> bool:
        return isinstance(self.parents[store], ast.AugAssign)

    def _block_of(self, store: ast.AST) -> object:
        return self._block_at(self.parents[store])

    def _block_at(self, statement: ast.AST) -> object:
        """What the statements of one body share."""
        parent = self.parents.get(statement)
        others = getattr(parent, "orelse", None)
        return parent, isinstance(others, list) and statement in others

    def _values(self, stores: "list[ast.expr] | list[ast.Name | ast.arg]") -> list[ast.expr]:
        values = []
        for store in stores:
            match self.parents[store]:
                case (
                    ast.Assign(value=value)
                    | ast.AnnAssign(value=ast.expr() as value)
                    | ast.AugAssign(op=ast.Add(), value=value)
                ):
                    values.append(value)
                case _:
                    return []
        return values
