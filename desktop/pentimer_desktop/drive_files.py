"""Finds the drive's files in a checkout or a wheel, and says which files may be handed on.

The wheel's build hook uses this before any dependency is installed, so it imports none.
"""

import ast
from collections.abc import Iterator
from pathlib import Path, PurePosixPath

from . import UserError
from .public_settings import SETTINGS, public_settings

FONT_LICENCE = "lib/pentimer/output/font-licence.txt"
SCREENS = "pentimer.screens."  # a screen may be asked for by its module's short name
DESKTOP_PROGRAMS = ["pentimer_desktop/__main__.py", "pentimer_desktop/web/standalone/engine.py"]
PATTERNS = (
    "boot.py",
    "safemode.py",
    SETTINGS,
    "games/**/*.py",
    "hardware/**/*.py",
    "lib/pentimer/**/*.py",
    "lib/pentimer/output/*.bin",
    "code.py",
)


def found_in(root: Path) -> dict[str, bytes]:
    """By path, in the order to write them: code.py last. Hidden ones are editors' backups."""
    paths = [path for pattern in PATTERNS for path in sorted(root.glob(pattern))]
    names = [path.relative_to(root).as_posix() for path in paths]
    return {name: (root / name).read_bytes() for name in names if "/." not in name}


def public(files: dict[str, bytes]) -> dict[str, bytes]:
    """The programs, the games, what they import, and the timer's own settings."""
    code = {name: data for name, data in files.items() if name.endswith(".py")}
    used = _reached(code, [name for name in code if "/" not in name or _is_game(name, code[name])])
    used += [name.removesuffix(".py") + ".bin" for name in used]  # as font.py has font.bin
    kept = {name: files[name] for name in files if name in used}
    return kept | {SETTINGS: public_settings(files.get(SETTINGS, b""))}


def desktop_code(folder: Path) -> dict[str, bytes]:
    """This package's modules in that folder, as far as the command or the page imports them."""
    paths = sorted(folder.glob("pentimer_desktop/**/[!.]*.py"))
    code = {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}
    return {name: code[name] for name in sorted(_reached(code, DESKTOP_PROGRAMS))}


def _reached(code: dict[str, bytes], programs: list[str]) -> list[str]:
    """Those programs, and the files that they import, however indirectly."""
    modules = {_module(name): name for name in code}
    used = list(programs)
    for name in used:  # which grows
        imported = {modules.get(module) for module in _imports(name, code[name])}
        used += [other for other in imported if other and other not in used]
    return used


def _module(name: str) -> str:
    return name.removeprefix("lib/").removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def _is_game(name: str, source: bytes) -> bool:
    """Whether the menu would list it, and it has a title or a `play` of its own."""
    path = PurePosixPath(name)
    if str(path.parent) != "games" or path.name.startswith("_"):
        return False
    return any(
        (isinstance(node, ast.Name) and node.id == "TITLE")
        or (isinstance(node, ast.FunctionDef) and node.name == "play")
        for node in _nodes(name, source)
    )


def _imports(name: str, source: bytes) -> Iterator[str]:
    """The packages that it lies in, and each module that an import or a string may name."""
    package = PurePosixPath(name.removeprefix("lib/")).parent.parts
    paths = [package]
    for node in _nodes(name, source):
        if isinstance(node, ast.Import):
            paths += [tuple(alias.name.split(".")) for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            start = package[: len(package) + 1 - node.level] if node.level else ()
            start += tuple(node.module.split(".")) if node.module else ()
            paths += [(*start, alias.name) for alias in node.names]
        elif isinstance(node, ast.Constant) and isinstance(node.value, str):
            yield from (node.value, SCREENS + node.value)
    yield from (".".join(path[: end + 1]) for path in paths for end in range(len(path)))


def _nodes(name: str, source: bytes) -> Iterator[ast.AST]:
    try:
        return ast.walk(ast.parse(source, name))
    except (SyntaxError, ValueError) as error:
        raise UserError(f"mend or move {name} before you publish: {error}") from None
