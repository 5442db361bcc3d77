"""Builds site/: the page, MicroPython and the firmware in one file, and what installs it."""

import base64
import gzip
import hashlib
import html
import io
import json
import math
import subprocess
from importlib import metadata
from pathlib import Path

from PIL import Image, ImageDraw

from pentimer_desktop import FIRMWARE, UserError, deploy, drive_files, libraries
from pentimer_desktop.storage import write_whole

PACKAGE = FIRMWARE / "desktop/pentimer_desktop"
PAGE, STANDALONE = PACKAGE / "web/page", PACKAGE / "web/standalone"
MICROPYTHON = FIRMWARE / "node_modules/@micropython/micropython-webassembly-pyscript"
# The part of the desktop package that runs on MicroPython.
SHARED = ("frames", "insight", "names", "offers", "realtime", "scores", "sheet")
ENGINE = ("pico/", "web/standalone/", *(f"web/{name}.py" for name in SHARED))
LARGEST_PAGE = 1_000_000
ICON_SIZES = (192, 512)
PAPER, CASE, SUN, LIT, UNLIT = "#f6efe2", "#232a3a", "#ffc928", "#2bff5b", "#39435c"


def _bundle(script: str, *options: str) -> str:
    """A script or a style sheet, and all that it imports."""
    command = [str(FIRMWARE / "node_modules/.bin/esbuild"), script, "--bundle", "--format=esm"]
    command += ["--minify", "--log-level=error", *options]
    return subprocess.check_output(command, cwd=STANDALONE, encoding="utf-8")


def _files(drive: dict[str, bytes]) -> dict[str, bytes]:
    """MicroPython's file system, as worker.js expects it."""
    files = {f"/drive/{name}": data for name, data in drive.items()}
    for name, path in libraries.sources(built_in=True).items():
        files[f"/built-in/{name}"] = path.read_bytes()
    files["/built-in/__future__.py"] = b"annotations = True\n"
    # The engine imports parts of the firmware before there is a Pico to give them this.
    files["/built-in/traceback.py"] = b"from sys import print_exception\n"
    for name, data in drive_files.desktop_code(PACKAGE.parent).items():
        if name.removeprefix("pentimer_desktop/").startswith(ENGINE):
            files["/engine/" + name] = data
    return files


def _licences(drive: dict[str, bytes]) -> str:
    """Every notice, by what it covers. MicroPython's package has no copy of its own."""
    notices = [data.decode() for name, data in drive.items() if "licence" in name]
    for package in libraries.BUILT_IN:
        texts = [file for file in metadata.files(package) or () if file.name.startswith("LICENSE")]
        notices.append(f"== {package} ==\n\n{texts[0].read_text('utf-8')}")
    notices.append((STANDALONE / "notices.txt").read_text("utf-8"))
    return "\n\n".join(text.strip() for text in notices)


def _packed(name: str, data: bytes) -> str:
    text = base64.b64encode(gzip.compress(data, mtime=0)).decode()
    return f'<script type="application/gzip" id="{name}">{text}</script>\n'


def _allowed(source: str) -> str:
    return f"'sha256-{base64.b64encode(hashlib.sha256(source.encode()).digest()).decode()}'"


def _page(drive: dict[str, bytes]) -> bytes:
    style, script = _bundle("../page/style.css"), _bundle("main.js")
    # MicroPython's loader imports these only when it finds itself in Node.
    worker = _bundle(
        "worker.js", *(f"--external:{name}" for name in ("module", "fs", "path", "url"))
    )
    contents = {
        "files": {path: data.decode("latin-1") for path, data in _files(drive).items()},
        "defaults": drive["settings.toml"].decode(),
    }
    policy = (
        f"default-src 'none'; style-src {_allowed(style)}; "
        f"script-src {_allowed(script)} 'wasm-unsafe-eval'; worker-src data: 'self'; "
        "img-src data: 'self'; manifest-src 'self'"
    )
    parts = _packed("worker", f"{worker}//# sourceURL=worker.js".encode())
    parts += _packed("wasm", (MICROPYTHON / "micropython.wasm").read_bytes())
    parts += _packed("files", json.dumps(contents).encode())
    page = (PAGE / "index.html").read_text("utf-8")
    for mark, replacement in {
        "<title>": f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n  <title>',
        '<link rel="stylesheet" href="style.css">': f"<style>{style}</style>",
        '<pre id="licences">': '<pre id="licences">' + html.escape(_licences(drive)),
        "</body>": parts + "</body>",
        '<script type="module" src="served.js">': f'<script type="module">{script}',
    }.items():
        assert page.count(mark) == 1, mark
        page = page.replace(mark, replacement)
    return page.encode()


def _icon(size: int) -> bytes:
    """The button in its ring, small enough for a phone to crop the square to any shape."""
    image = Image.new("RGB", (2048, 2048), CASE)
    pen = ImageDraw.Draw(image)
    pen.circle((1024, 1024), 460, SUN)
    for pixel in range(16):
        angle = math.tau * pixel / 16
        centre = (1024 + 670 * math.sin(angle), 1024 - 670 * math.cos(angle))
        pen.circle(centre, 84, LIT if pixel < 11 else UNLIT)
    file = io.BytesIO()
    image.resize((size, size), Image.Resampling.BOX).save(file, "PNG")
    return file.getvalue()


def _manifest() -> bytes:
    icons = [
        {"src": f"icon-{size}.png", "sizes": f"{size}x{size}", "purpose": "any maskable"}
        for size in ICON_SIZES
    ]
    manifest = {"name": "Pen Timer", "start_url": "./", "display": "standalone", "icons": icons}
    return json.dumps(manifest | {"background_color": PAPER, "theme_color": PAPER}).encode()


def build(folder: Path, drive: dict[str, bytes]) -> None:
    """`drive` has the files of a CIRCUITPY drive, by path."""
    page = _page(drive)
    if len(page) > LARGEST_PAGE:
        raise SystemExit(f"The page would take {len(page):,} bytes, and may take {LARGEST_PAGE:,}.")
    beside = {f"icon-{size}.png": _icon(size) for size in ICON_SIZES}
    beside["manifest.webmanifest"] = _manifest()
    version = hashlib.sha256(page + b"".join(beside.values())).hexdigest()[:16]
    constants = {"FILES": ["./", *beside], "VERSION": version}
    defines = [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]
    beside["service-worker.js"] = _bundle("service-worker.js", *defines).encode()
    folder.mkdir(parents=True, exist_ok=True)
    for name, data in ({"index.html": page} | beside).items():
        write_whole(folder / name, data)


if __name__ == "__main__":
    try:
        published = deploy.published()
        build(FIRMWARE / "site", published)
    except UserError as error:
        raise SystemExit(f"make site: {error}") from None
    deploy.say_what_is_published(published)
    size = (FIRMWARE / "site/index.html").stat().st_size
    print(f"Wrote site/index.html ({size // 1000} kB). Open it, or put site/ on any static host.")
