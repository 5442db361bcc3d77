"""Compiles the firmware's modules to the .mpy files that CircuitPython 9.2 and 10 load."""

import ast
import re
import subprocess
import tempfile
from functools import cache
from importlib import metadata
from pathlib import Path

from . import UserError

# MicroPython's compiler of this version writes the same code as CircuitPython's own, which is not
# on PyPI. Later ones do not. pyproject.toml pins it.
MPY_CROSS = "1.23.0.post2"
CIRCUITPYTHON_MARK = b"C"  # a file's first byte, where MicroPython has M
# Line numbers take 3 to 4 kB of the heap. With them, the longest games leave under 20 on the
# emulated chip, and an evening of 24 people has no 500 bytes in one piece.
WITHOUT_LINES = "-O3"
FOLDERS = ("lib/", "hardware/")  # games and the top-level files stay text, for owners to edit
FOR_MYPY = re.compile(rb"(?m)^(from __future__ import annotations|TYPE_CHECKING = False)")


def is_installed() -> bool:
    return any(found.version == MPY_CROSS for found in metadata.distributions(name="mpy-cross"))


def is_module(name: str) -> bool:
    """Whether this path on the drive is one that gets compiled."""
    return name.startswith(FOLDERS) and name.endswith(".py")


def compiled_name(name: str) -> str:
    return name.removesuffix(".py") + ".mpy"


def compiled(files: dict[str, bytes]) -> dict[str, bytes]:
    """A drive's files, in the same order, with its modules compiled."""
    result = {}
    for name, data in files.items():
        if is_bare_package(name, data):
            continue
        if is_module(name) and not _uses_async(name, data):
            result[compiled_name(name)] = compile_module(name, data)
        else:
            result[name] = data
    return result


def is_bare_package(name: str, source: bytes) -> bool:
    """An __init__.py with only a docstring. The board needs none, and each file costs a load."""
    if not name.endswith("/__init__.py"):
        return False
    tree = _parse(name, source)
    return len(tree.body) == (ast.get_docstring(tree) is not None)


@cache
def compile_module(name: str, source: bytes) -> bytes:
    """Its tracebacks name the file and the function, and give line 1 for each."""
    import mpy_cross  # there is none for some computers

    _parse(name, source)
    source = FOR_MYPY.sub(b"", source.replace(b"if TYPE_CHECKING:", b"if False:"))  # no line moves
    with tempfile.TemporaryDirectory() as scratch:  # on Windows its pipes would alter line ends
        given, made = Path(scratch, "module.py"), Path(scratch, "module.mpy")
        given.write_bytes(source)
        place = compiled_name(name).replace("lib/", "/lib/")  # as the board names it anyway
        command = [mpy_cross.mpy_cross, WITHOUT_LINES, "-s", place, "-o", str(made), str(given)]
        done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace")
        if done.returncode:
            cause = " ".join(done.stderr.replace(str(given), name).split("\n")[1:]).strip()
            raise UserError(f"a board could not run {name}: {cause}")
        return CIRCUITPYTHON_MARK + made.read_bytes()[1:]


def _uses_async(name: str, source: bytes) -> bool:
    """The two compilers differ there, so such a file is left for the board to compile."""
    nodes = ast.walk(_parse(name, source)) if b"async" in source else ()
    return any(isinstance(node, ast.AsyncFunctionDef) for node in nodes)


def _parse(name: str, source: bytes) -> ast.Module:
    try:
        return ast.parse(source, name)
    except SyntaxError as error:
        raise UserError(f"a board could not run {name}: line {error.lineno}: {error.msg}") from None
