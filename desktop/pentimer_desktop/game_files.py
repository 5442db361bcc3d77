"""Compiles the files in games/ for the simulator, so that any mistake in one has its line."""

import __future__

import ast
import traceback
from collections.abc import Callable
from functools import lru_cache
from pathlib import Path
from types import CodeType
from typing import Any

from .proofreading import proofread

LARGEST_GAME = 100_000  # bytes, which is more than a board has free
LOOP_US = 35  # for a turn of a loop in a game, so that one that never ends meets the watchdog


class Mistake(ValueError):
    """One that is found without playing. Line 0 stands for the whole file."""

    def __init__(self, path: str, line: int, cause: str) -> None:
        super().__init__(f"line {line}: {cause}" if line else cause)
        self.path, self.line, self.cause = path, line, cause


def refuse_if_huge(path: str, size: int) -> None:
    if size > LARGEST_GAME:
        raise Mistake(path, 0, f"it is over {LARGEST_GAME // 1000} kB, too large for a board")


def parse(source: bytes | str, path: str) -> ast.Module:
    try:
        return ast.parse(source if isinstance(source, str) else source.decode("utf-8-sig"), path)
    except UnicodeDecodeError as error:
        line = error.object.count(b"\n", 0, error.start) + 1
        raise Mistake(path, line, "save the file as UTF-8") from None
    except SyntaxError as error:
        raise Mistake(path, error.lineno or 0, f"Python cannot read this: {error.msg}") from None
    except ValueError:  # a NUL, before Python 3.11.4
        raise Mistake(path, 0, "save the file as UTF-8") from None


class _Watched(ast.NodeTransformer):
    """Has each loop take time, and each `yield` and `return` say where it is."""

    def __init__(self, path: str) -> None:
        self._path = path

    def visit(self, node: ast.AST) -> ast.AST:
        self.generic_visit(node)
        spend = ast.Call(ast.Name("__spend__", ast.Load()), [ast.Constant(LOOP_US)], [])
        if isinstance(node, ast.While | ast.For):
            node.body.insert(0, ast.Expr(spend))
        elif isinstance(node, ast.comprehension):
            node.ifs.insert(0, ast.UnaryOp(ast.Not(), spend))
        elif isinstance(node, ast.Yield | ast.YieldFrom | ast.Return):
            place = [ast.Constant(self._path), ast.Constant(node.lineno)]
            given = [*place, node.value or ast.Constant(None)]
            node.value = ast.Call(ast.Name("__giving__", ast.Load()), given, [])
        return node


@lru_cache(maxsize=64)
def _watched(source: bytes | str, path: str) -> CodeType:
    tree: Any = ast.fix_missing_locations(_Watched(path).visit(parse(source, path)))
    try:
        code: CodeType = compile(tree, path, "exec", __future__.annotations.compiler_flag, True)
    except SyntaxError as error:  # such as a `break` outside any loop
        raise Mistake(path, error.lineno or 0, f"Python cannot read this: {error.msg}") from None
    return code


def _is_being_listed() -> bool:
    """A game is refused once it is chosen, where the screen has room for the cause."""
    callers = [frame.f_code.co_filename for frame, _ in traceback.walk_stack(None)]
    return "/lib/pentimer/game/folder.py" in callers


class GameFiles:
    """`find` gives the file at a path on the drive."""

    def __init__(self, find: Callable[[str], Path]) -> None:
        self.find = find
        self.last_given: tuple[str, int, object] | None = None  # a file, a line and the value

    def compile(self, source: bytes | str, path: str) -> CodeType:
        """Raises Mistake. The code needs `__spend__`, and `giving` as `__giving__`."""
        refuse_if_huge(path, len(source))
        try:
            found = None if _is_being_listed() else proofread(parse(source, path), self._beside)
            code = _watched(source, path)
        except (RecursionError, MemoryError):
            raise Mistake(path, 0, "one of its statements is too long for a board") from None
        if found:
            raise Mistake(path, *found)
        return code

    def giving(self, path: str, line: int, value: object) -> object:
        self.last_given = path, line, value
        return value

    def _beside(self, name: str) -> ast.Module | None:
        path = f"/games/{name}.py"
        if not self.find(path).is_file():
            return None
        refuse_if_huge(path, self.find(path).stat().st_size)
        return parse(self.find(path).read_bytes(), path)
