"""Adds this commit's files to those that `deploy` knows a release shipped. Run it for a release."""

import json
import subprocess
import sys

from pentimer_desktop import FIRMWARE, compiler
from pentimer_desktop.deploy import contents, releases
from pentimer_desktop.deploy.drives import fat_name
from pentimer_desktop.drive_files import PATTERNS


def record(files: dict[str, bytes]) -> None:
    """Earlier releases stay in the record: their files are on somebody's drive."""
    shipped = dict(releases.shipped())
    for name, data in files.items():
        name = fat_name(name)
        shipped[name] = sorted({*shipped.get(name, ()), releases.checksum(data)})
    lines = [f"{json.dumps(name)}: {json.dumps(shipped[name])}" for name in sorted(shipped)]
    releases.RECORD.write_text("{\n" + ",\n".join(lines) + "\n}\n", "utf-8")


if __name__ == "__main__":
    firmware = {pattern.partition("/")[0] for pattern in PATTERNS}
    status = ["git", "status", "--porcelain", "--", *firmware]
    if changed := subprocess.check_output(status, cwd=FIRMWARE, text=True):
        sys.exit(f"These are not committed, so they may be nobody's but yours:\n{changed}")
    record(contents() | compiler.compiled(contents()))
