"""Finds a `break` that leaves a turn's points uncounted. The board cannot see one happen."""

import ast
from dataclasses import dataclass, replace

from .names import Function, Names, inside

NO, MAYBE, SURELY = range(3)
ENDS, READS, ASKS = "may end the turn", "reads the totals", "waits for the table"
MEMBERS = {".end_turn": ENDS, ".turns": ENDS, "builtins.getattr": ENDS, ".scores": READS}


@dataclass(frozen=True)
class Points:
    """What is known at one place in a function. None stands for a place that is never reached."""

    awarded: int = NO  # since the turn began
    break_line: int = 0  # of a break that has left them waiting


def _either(before: Points, ways: list[Points | None]) -> Points | None:
    """Where several ways meet. If any has counted what a break left, the doubt is the game's."""
    reached = [way for way in ways if way]
    if not reached:
        return None
    if broken := [way for way in reached if way.break_line]:
        return Points() if before.break_line and broken != reached else broken[0]
    return reached[0] if len(set(reached)) == 1 else Points(MAYBE)


class Breaks:
    """Follows each way through a file's functions. `lines` has those of the breaks to blame."""

    def __init__(self, tree: ast.Module, names: Names) -> None:
        self.lines: list[int] = []
        self._names = names
        self._does: dict[Function, tuple[set[str], int]] = {}
        self._exits: list[list[tuple[ast.stmt, Points]]] = []  # of each loop and function entered
        functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
        self._own = set(functions)
        self._methods = {
            "." + node.name for node in functions if isinstance(names.scope(node), ast.ClassDef)
        }
        for function in functions:
            self._follow(function)

    def _follow(self, function: Function) -> tuple[set[str], int]:
        """All that a call of it may do, and whether that awards points."""
        if function not in self._does:
            self._does[function] = {ENDS}, NO  # for one that calls itself
            deeds = {deed for node in inside(function) for deed in self._deeds(node)[0]}
            self._exits.append([])
            body = function.body
            known = len(self.lines)
            end = self._block(body if isinstance(body, list) else [ast.Expr(body)], Points())
            if isinstance(function, ast.FunctionDef) and function not in self._own:
                del self.lines[known:]  # they are another file's
            end = _either(Points(), [end, *(points for _, points in self._exits.pop())])
            self._does[function] = deeds, end.awarded if end else NO
        return self._does[function]

    def _deeds(self, node: ast.AST) -> tuple[set[str], int]:
        """Whatever cannot be followed may end the turn."""
        if isinstance(node, ast.Yield):
            return {ASKS}, NO
        if isinstance(node, ast.Call):
            called = self._names.meaning(node.func)
            if isinstance(called, Function):
                return self._follow(called)
            if not isinstance(called, str) or called in self._methods:
                return {ENDS}, NO
            is_now = len(node.args) > 1 or any(word.arg == "now" for word in node.keywords)
            return set(), SURELY if called == ".award" and not is_now else NO
        if isinstance(node, ast.Name | ast.Attribute) and isinstance(node.ctx, ast.Load):
            meaning = self._names.meaning(node)
            if isinstance(meaning, Function):  # it may be handed to something that calls it
                return self._follow(meaning)[0] & {ENDS}, NO
            if isinstance(meaning, str) and meaning in MEMBERS:
                return {MEMBERS[meaning]}, NO
        return set(), NO

    def _evaluate(self, code: ast.AST, points: Points) -> Points:
        for node in [*inside(code), code]:
            deeds, awards = self._deeds(node)
            if ENDS in deeds:
                points = Points()
            elif not points.break_line:
                points = replace(points, awarded=max(points.awarded, awards))
            elif READS in deeds or (ASKS in deeds and points.awarded == SURELY):
                self.lines.append(points.break_line)
        return points

    def _block(self, statements: list[ast.stmt], points: Points | None) -> Points | None:
        for statement in statements:
            points = points and self._statement(statement, points)
        return points

    def _statement(self, node: ast.stmt, points: Points) -> Points | None:
        match node:
            case ast.FunctionDef() | ast.ClassDef():
                return points
            case ast.If(test, body, orelse):
                points = self._evaluate(test, points)
                return _either(points, [self._block(body, points), self._block(orelse, points)])
            case ast.For(iter=head) | ast.While(test=head):
                return self._loop(node, head, self._evaluate(head, points))
            case ast.Try(body, handlers, orelse, finalbody):
                ways = [body + orelse, *(handler.body for handler in handlers)]
                ended = self._block(finalbody, Points(SURELY)) == Points()
                self._exits.append([])
                after = _either(points, [self._block(way, points) for way in ways])
                exits = self._exits.pop()
                self._exits[-1] += [(by, Points() if ended else at) for by, at in exits]
                return self._block(finalbody, after)
            case ast.Break() | ast.Continue() | ast.Return():
                self._exits[-1].append((node, self._evaluate(node, points)))
                return None
            case ast.Raise():
                return None
        return self._evaluate(node, points)

    def _loop(self, node: ast.For | ast.While, head: ast.expr, points: Points) -> Points | None:
        is_turns = isinstance(node, ast.For) and self._gives_turns(head)
        self._exits.append([])
        end = self._block(node.body, Points() if is_turns else points)
        exits = self._exits.pop()
        self._exits[-1] += [(by, at) for by, at in exits if isinstance(by, ast.Return)]
        breaks = [(by.lineno, at) for by, at in exits if isinstance(by, ast.Break)]
        if is_turns:
            owing = [replace(at, break_line=line) for line, at in breaks if at.awarded]
            ways = [*owing, self._block(node.orelse, Points()), Points() if breaks else None]
            return _either(Points(), ways)
        again = [at for by, at in exits if isinstance(by, ast.Continue)]
        ran_out = self._block(node.orelse, _either(points, [points, end, *again]))
        return _either(points, [ran_out, *(at for _, at in breaks)])

    def _gives_turns(self, head: ast.expr) -> bool:
        match self._names.meaning(head):
            case ast.Call(ast.Name("enumerate"), [first, *_]) if first is not head:
                return self._gives_turns(first) if isinstance(first, ast.Call) else False
            case ast.Call(called):
                return self._names.meaning(called) == ".turns"
        return False
