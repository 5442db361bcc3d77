"""Works out what the names in a game's file stand for, without running it."""

import ast
import builtins
import inspect
from collections.abc import Callable, Iterator

from pentimer import rules

Function = ast.FunctionDef | ast.Lambda
Scope = Function | ast.ClassDef | ast.Module
# A definition or a value, an imported name such as "pentimer.rules.Clock", a member of something
# unknown such as ".end_turn", or None where there is any doubt.
Meaning = ast.AST | str | None

RULES = "pentimer.rules."
STEP, HELPER, VALUES = "a step", "a function that asks", "a function that yields something else"


def inside(node: ast.AST) -> Iterator[ast.AST]:
    """Its nodes, each after its own parts, but nothing from within a function that it defines."""
    for child in ast.iter_child_nodes(node):
        if not isinstance(child, Scope):
            yield from inside(child)
        yield child


def yields(function: Function) -> list[ast.Yield | ast.YieldFrom]:
    return [node for node in inside(function) if isinstance(node, ast.Yield | ast.YieldFrom)]


def outcomes(value: ast.expr | None) -> list[ast.expr | None]:
    """Both halves of `a if b else c`."""
    if isinstance(value, ast.IfExp):
        return outcomes(value.body) + outcomes(value.orelse)
    return [value]


class Names:
    """`read` gives the tree of a file beside the game, by its module's name, or None."""

    def __init__(self, tree: ast.Module, read: Callable[[str], ast.Module | None]) -> None:
        self.parents: dict[ast.AST, ast.AST] = {}
        self._read = read
        self._files: dict[str, ast.Module | None] = {}
        self._bound: dict[tuple[ast.AST, str], list[Meaning]] = {}
        self._stars: dict[ast.AST, list[str]] = {}
        self._made: dict[ast.AST, str | None] = {}
        self._following: set[ast.AST] = set()  # so that `a = b; b = a` ends
        self._take_in(tree)

    def _take_in(self, tree: ast.Module) -> None:
        for node in ast.walk(tree):
            self.parents.update(dict.fromkeys(ast.iter_child_nodes(node), node))
            for name, meaning in self._bindings(node):
                if name == "*":
                    self._stars.setdefault(tree, []).append(str(meaning).removesuffix("*"))
                else:
                    self._bound.setdefault((self.scope(node), name), []).append(meaning)

    def _bindings(self, node: ast.AST) -> Iterator[tuple[str, Meaning]]:
        match node, self.parents.get(node):
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name), _:
                yield name, None if node.decorator_list else node
            case ast.alias(name, asname), ast.ImportFrom(module):
                yield asname or name, f"{module}.{name}"
            case ast.alias(name, asname), _:
                top = name.partition(".")[0]
                yield asname or top, name if asname else top
            case ast.arg(name), _:
                yield name, None
            case ast.Name(name, ast.Store()), ast.Assign(value=value) | ast.AnnAssign(value=value):
                yield name, value
            case ast.Name(name, ast.Store()), ast.Tuple(targets) as left:
                match self.parents[left]:
                    case ast.Assign(value=ast.Tuple(values)) if len(values) == len(targets):
                        yield name, dict(zip(targets, values, strict=True)).get(node)
                    case _:
                        yield name, None
            case ast.Name(name, ast.Store()), _:
                yield name, None

    def scope(self, node: ast.AST) -> ast.AST:
        """The function, class or file that it stands in."""
        node = self.parents[node]
        return node if isinstance(node, Scope) else self.scope(node)

    def meaning(self, node: Meaning) -> Meaning:
        """What it stands for, once every other name for that has been followed."""
        if isinstance(node, str):
            return self._imported(node)
        if not isinstance(node, ast.Name | ast.Attribute):
            return node
        if node in self._following:
            return None
        self._following.add(node)
        if isinstance(node, ast.Name):
            found = self.look_up(self.scope(node), node.id)
        else:
            found = self._member(self.meaning(node.value), node.attr)
        self._following.remove(node)
        return found

    def look_up(self, scope: ast.AST, name: str) -> Meaning:
        if (scope, name) in self._bound:
            meanings = {self.meaning(bound) for bound in self._bound[scope, name]}
            return meanings.pop() if len(meanings) == 1 else None
        if not isinstance(scope, ast.Module):
            outer = self.scope(scope)
            return self.look_up(
                self.scope(outer) if isinstance(outer, ast.ClassDef) else outer, name
            )
        if RULES in self._stars.get(scope, ()) and hasattr(rules, name):
            return RULES + name
        return "builtins." + name if hasattr(builtins, name) else None

    def _member(self, owner: Meaning, name: str) -> Meaning:
        if isinstance(owner, ast.Module):
            return self.look_up(owner, name)
        if isinstance(owner, str) and not owner.startswith((".", RULES + "Table")):
            return self._imported(f"{owner}.{name}")
        return "." + name

    def _imported(self, dotted: str) -> Meaning:
        if not dotted.startswith("games."):
            return dotted
        file, _, name = dotted.removeprefix("games.").partition(".")
        if file not in self._files:
            tree = self._files[file] = self._read(file)
            if tree:
                self._take_in(tree)
        tree = self._files[file]
        if not (tree and name) or tree in self._following:
            return None if name else tree
        self._following.add(tree)
        found = self.look_up(tree, name)
        self._following.remove(tree)
        return found

    def made_by(self, call: ast.AST | None) -> str | None:
        """STEP, HELPER or VALUES, if this is a call that is sure to give one."""
        return self._makes(self.meaning(call.func)) if isinstance(call, ast.Call) else None

    def _makes(self, called: Meaning) -> str | None:
        if isinstance(called, str) and called.startswith(RULES):
            word = getattr(rules, called.removeprefix(RULES), None)
            if inspect.isgeneratorfunction(word):
                return HELPER
            return STEP if isinstance(word, type) and issubclass(word, rules.Step) else None
        if not isinstance(called, Function | ast.ClassDef):
            return None
        if called not in self._made:
            self._made[called] = None  # for a function that calls itself
            self._made[called] = self._own_makes(called)
        return self._made[called]

    def _own_makes(self, called: Function | ast.ClassDef) -> str | None:
        if isinstance(called, ast.ClassDef):
            bases = [self._makes(self.meaning(base)) for base in called.bases]
            return STEP if STEP in bases else None
        if yields(called):
            given = [value for node in yields(called) for value in outcomes(node.value)]
            return HELPER if {STEP, HELPER} & {self._kind(value) for value in given} else VALUES
        if isinstance(called, ast.Lambda):
            results: list[ast.expr | None] = [called.body]
        else:
            results = [node.value for node in inside(called) if isinstance(node, ast.Return)]
        kinds = {self._kind(value) for result in results for value in outcomes(result)}
        return kinds.pop() if len(kinds) == 1 else None

    def _kind(self, value: ast.expr | None) -> str | None:
        meaning = self.meaning(value)
        return None if isinstance(meaning, str) else self.made_by(meaning)
