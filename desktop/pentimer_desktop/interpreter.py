"""Runs a drive's programs as CircuitPython would: its own modules, files and console."""

import __future__

import builtins
import io
import json
import os
import tokenize
import traceback
from collections.abc import Callable, Sequence
from functools import lru_cache
from importlib import import_module
from pathlib import Path
from types import CodeType, ModuleType
from typing import Any

from . import FIRMWARE, blinka, compiler, libraries, mistakes, mpy
from .game_files import GameFiles
from .pico.board import Pico, Restart
from .pico.modules import STANDARD, Module, built_ins

# What an import takes on the emulated chip, by the file and by the token of its source.
SOURCE_US, COMPILED_US = (16_000, 95), (9400, 7)


@lru_cache(maxsize=512)
def _compile(source: bytes, path: str) -> CodeType:
    """The board parses annotations and ignores them."""
    flags = __future__.annotations.compiler_flag
    code: CodeType = compile(source.decode("utf-8"), path, "exec", flags, True)
    return code


@lru_cache(maxsize=512)
def count_tokens(source: bytes) -> int:
    """Those of the code itself, without its layout. A file that cannot be read has none."""
    counted = (tokenize.NAME, tokenize.NUMBER, tokenize.STRING, tokenize.OP)
    try:
        tokens = tokenize.tokenize(io.BytesIO(source).readline)
        return sum(token.type in counted for token in tokens)
    except (SyntaxError, UnicodeError, tokenize.TokenError):
        return 0


def _dumps(value: object, *, separators: tuple[str, str] | None = None) -> str:
    """The board's takes no other option, and writes letters such as é as they are."""
    return json.dumps(value, separators=separators, ensure_ascii=False)


class Interpreter:
    """One run of one program. It can import only what a board could."""

    def __init__(
        self,
        pico: Pico,
        drive: Path,
        overlay: dict[str, Path],
        console: Callable[[str], None],
    ) -> None:
        """`overlay` puts other files at paths on the drive, such as "settings.toml"."""
        self.pico, self.drive, self.console = pico, drive, console
        self.overlay = overlay | {f"lib/{k}": v for k, v in libraries.sources(True).items()}
        self._games = GameFiles(self._find)
        self._game = ""  # the path of the last one that was loaded
        self.main = ModuleType("__main__")
        self.modules = {name: import_module(name) for name in STANDARD} | blinka.modules()
        self.modules |= built_ins(pico) | {
            "json": Module(loads=json.loads, load=json.load, dumps=_dumps),
            "os": Module(
                listdir=self._list,
                stat=lambda path: tuple(self._find(path).stat()),
            ),
            "sys": Module(
                implementation=Module(name="circuitpython", version=(10, 0, 0)),
                modules=self.modules,
            ),
            "traceback": Module(print_exception=self.print_exception),
        }
        self.builtins = vars(builtins) | {
            "__import__": self._import,
            "__spend__": pico.spend,
            "__giving__": self._games.giving,
            "compile": self._compile,
            "exec": self._exec,
            "open": self._open,
            "print": self._print,
        }

    def run(self, program: str) -> None:
        try:
            if self._find(program).is_file():
                self._execute(self.main, program)
        except Restart as restart:
            for line in self._blame(restart) if restart.args[0] == "watchdog" else ():
                self.console(line)
            raise

    def _blame(self, error: BaseException) -> list[str]:
        """The lines that tell a game's owner of this error, or none if it is not a game's."""
        return mistakes.report(error, self._games, self._game)

    def print_exception(self, error: BaseException) -> None:
        """A game's mistake, or else a traceback of the drive's files alone, as on a board."""
        if lines := self._blame(error):
            return self._print("\n".join(lines))
        self.console("Traceback (most recent call last):")
        for frame, line in traceback.walk_tb(error.__traceback__):
            if frame.f_builtins is self.builtins:
                code = frame.f_code
                self.console(f'  File "{code.co_filename}", line {line}, in {code.co_name}')
        self._print(f"{type(error).__name__}: {error}")

    def _find(self, path: str) -> Path:
        return self.overlay.get(path.lstrip("/")) or self.drive / path.lstrip("/")

    def _list(self, path: str = "") -> list[str]:
        places = [name.rpartition("/") for name in self.overlay]
        added = {name for folder, _, name in places if folder == path.strip("/")}
        return sorted(added.union(os.listdir(self._find(path))))

    def _open(self, path: str, mode: str = "r") -> Any:
        if mode not in ("r", "rb"):
            raise OSError(30, "Read-only filesystem")
        return self._find(path).open(mode)

    def _print(self, *values: object, sep: str = " ", end: str = "\n") -> None:
        text = io.StringIO()
        print(*values, sep=sep, end=end, file=text)
        for line in text.getvalue().splitlines():
            self.console(line)

    def _execute(self, module: ModuleType, path: str) -> None:
        source = self._find(path).read_bytes()
        is_compiled = path.endswith(".mpy")
        if is_compiled:
            source, path = mpy.source_of(path, source), path.removesuffix(".mpy") + ".py"
        elif self.drive == FIRMWARE:  # it stands for a drive as `deploy` would make it
            is_compiled = compiler.is_module(path)
        code = (self._games.compile if path.startswith("games/") else _compile)(source, "/" + path)
        is_built_in = path.removeprefix("lib/") in libraries.sources(True)
        if not (is_built_in or (is_compiled and compiler.is_bare_package(path, source))):
            file_us, token_us = COMPILED_US if is_compiled else SOURCE_US
            self.pico.spend(file_us + count_tokens(source) * token_us)
        vars(module).update(__builtins__=self.builtins, __file__="/" + path)
        exec(code, vars(module))

    def _compile(self, source: bytes, path: str, mode: str) -> CodeType:
        """The firmware compiles only games, which are proofread here, as they are on no board."""
        self._game = "/" + path
        code = self._games.compile(source, self._game)
        self.pico.spend(count_tokens(source) * SOURCE_US[1])
        return code

    def _exec(self, code: CodeType, names: dict[str, Any]) -> None:
        names["__builtins__"] = self.builtins
        exec(code, names)

    def _import(
        self, name: str, _g: Any = None, _l: Any = None, fromlist: Sequence[str] = (), _n: int = 0
    ) -> Any:
        module = self.load(name)
        for member in fromlist or ():
            if not hasattr(module, member) and hasattr(module, "__path__"):
                self.load(f"{name}.{member}")
            elif not hasattr(module, member) and member != "*":
                raise ImportError(f"{name} has no {member}", name=member)
        return module if fromlist else self.load(name.partition(".")[0])

    def load(self, name: str) -> Any:
        if name in self.modules:
            return self.modules[name]
        parent, _, child = name.rpartition(".")
        package = self.load(parent) if parent else None
        path = self._locate(name)
        module = self.modules[name] = ModuleType(name)
        if path.endswith(("/", "/__init__.py", "/__init__.mpy")):
            module.__path__ = []
        try:
            if not path.endswith("/"):
                self._execute(module, path)
        except BaseException:
            del self.modules[name]
            raise
        if package:
            setattr(package, child, module)
        return module

    def _locate(self, name: str) -> str:
        """A module's file, where a .py hides an .mpy, or else a package's bare folder."""
        stems = [place + name.replace(".", "/") for place in ("", "lib/")]
        for stem in stems:
            for ending in ("/__init__.py", "/__init__.mpy", ".py", ".mpy"):
                if self._find(stem + ending).is_file():
                    return stem + ending
        for stem in stems:
            if self._find(stem).is_dir():
                return stem + "/"
        raise ImportError(f"no module named '{name}'")
