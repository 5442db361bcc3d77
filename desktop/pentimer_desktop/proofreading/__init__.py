"""Reads a game's file for the mistakes that playing it would pass over. In doubt, it lets be."""

import ast
from collections.abc import Callable, Iterator

from .breaks import Breaks
from .names import STEP, VALUES, Function, Names, inside, outcomes, yields

Finding = tuple[int, str]  # a line, and what to do about it
OPTIONAL = ("options", "WINNING", "VERSION", "SECONDS", "TEAMS")
# Where a value is used as an answer would be, and so cannot be on its way to a `yield`.
USES = (ast.Expr, ast.If, ast.While, ast.Assert, ast.UnaryOp, ast.BinOp, ast.AugAssign)


def proofread(tree: ast.Module, read: Callable[[str], ast.Module | None]) -> Finding | None:
    """The first mistake, if there is one. `read` gives a file that stands beside this one."""
    names = Names(tree, read)
    found = [*_unasked(tree, names), *_misused(tree, names), *_near_misses(tree)]
    found += [(line, "write table.end_turn() before break") for line in Breaks(tree, names).lines]
    return min(found, default=None)


def _unasked(tree: ast.Module, names: Names) -> Iterator[Finding]:
    """Steps with no `yield`, and functions that ask with no `yield from`."""
    is_plain = _yields_only_calls(tree, names)
    for call in ast.walk(tree):
        if not (isinstance(call, ast.Call) and (kind := names.made_by(call))):
            continue
        user, called = _user(call, names), ast.unparse(call.func)
        right = "yield" if kind == STEP else "yield from"
        if isinstance(user, ast.Yield | ast.YieldFrom):
            written = "yield" if isinstance(user, ast.Yield) else "yield from"
            if written != right and kind != VALUES:
                yield call.lineno, f"write {right} before {called}, not {written}"
        elif isinstance(user, ast.Expr) or (kind != VALUES and _is_lost(call, names, is_plain)):
            yield call.lineno, f"write {right} before {called}"


def _user(value: ast.AST, names: Names) -> ast.AST:
    """What takes this value, looking past any `if ... else`, `and` or `or` that hands it on."""
    user = names.parents[value]
    is_handed_on = isinstance(user, ast.IfExp) and value is not user.test
    return _user(user, names) if is_handed_on or isinstance(user, ast.BoolOp) else user


def _yields_only_calls(tree: ast.Module, names: Names) -> bool:
    """In such a game, a step that is put anywhere else can never be asked."""
    play = names.look_up(tree, "play")
    if not (isinstance(play, Function) and yields(play)):
        return False
    given = [node.value for node in ast.walk(tree) if isinstance(node, ast.Yield | ast.YieldFrom)]
    calls = [call for value in given for call in outcomes(value)]
    return all(isinstance(call, ast.Call) and _is_asked_here(call, tree, names) for call in calls)


def _is_asked_here(call: ast.Call, tree: ast.Module, names: Names) -> bool:
    """A function that returns a step, or one in another file, may ask what it was handed."""
    called = names.meaning(call.func)
    if isinstance(called, Function):
        return bool(yields(called)) and called in ast.walk(tree)
    return names.made_by(call) == STEP


def _is_lost(call: ast.Call, names: Names, is_plain: bool) -> bool:
    user = _user(call, names)
    if is_plain:
        return not isinstance(user, ast.Return | ast.Lambda) and not _is_returned(user, names)
    match user, names.scope(call):
        case ast.Assign([ast.Name(name)]), ast.FunctionDef() as function:
            reads = list(_reads(function, name))
            is_shared = any(isinstance(n, ast.Global | ast.Nonlocal) for n in ast.walk(function))
            return not is_shared and all(_is_used_up(read, names) for read in reads)
    return _is_used_up(call, names)


def _is_returned(user: ast.AST, names: Names) -> bool:
    match user:
        case ast.Assign([ast.Name(name)]):
            reads = _reads(names.scope(user), name)
            return any(isinstance(_user(read, names), ast.Return) for read in reads)
    return False


def _reads(scope: ast.AST, name: str) -> Iterator[ast.Name]:
    for node in ast.walk(scope):
        if isinstance(node, ast.Name) and node.id == name and isinstance(node.ctx, ast.Load):
            yield node


def _is_used_up(value: ast.AST, names: Names) -> bool:
    user = _user(value, names)
    if isinstance(user, ast.Dict):
        call = names.parents[user]
        return isinstance(call, ast.Call) and names.meaning(call.func) == ".award"
    return isinstance(user, (*USES, ast.Compare, ast.IfExp, ast.FormattedValue))


def _misused(tree: ast.Module, names: Names) -> Iterator[Finding]:
    for node in ast.walk(tree):
        match node:
            case ast.Call(
                ast.Attribute(ast.Attribute(attr="scores") | ast.Name() as owner, "sort")
            ):
                if names.meaning(owner) == ".scores":  # it would deal the totals to other seats
                    yield node.lineno, "write sorted(table.scores)"
            case ast.Expr(value) if names.meaning(value) == ".end_turn":
                yield node.lineno, f"write {ast.unparse(value)}(), with its brackets"


def definitions(tree: ast.Module) -> dict[str, ast.Name | ast.FunctionDef]:
    """Where each of the file's own names is last given its value."""
    found: dict[str, ast.Name | ast.FunctionDef] = {}
    for node in inside(tree):
        if isinstance(node, ast.FunctionDef):
            found[node.name] = node
        elif isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
            found[node.id] = node
    return found


def _near_misses(tree: ast.Module) -> Iterator[Finding]:
    """A name that nothing uses, and that is nearly one which the game lacks."""
    defined = definitions(tree)
    for name, node in defined.items() if "play" in defined else ():
        meant = _meant(name.lower(), isinstance(node, ast.FunctionDef))
        if meant and meant not in defined and not any(_reads(tree, name)):
            yield node.lineno, f"{name} does nothing: did you mean {meant}?"


def _meant(name: str, is_function: bool) -> str:
    for right in OPTIONAL[:1] if is_function else OPTIONAL:
        if name[0] == right[0].lower() and len(set(name) ^ set(right.lower())) < 2:
            return right
    return "WINNING" if name in ("winner", "winners", "wins") and not is_function else ""
