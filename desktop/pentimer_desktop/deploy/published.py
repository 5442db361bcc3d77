"""The files for a bundle or the page, which other people will read."""

from .. import drive_files
from . import releases, source


def published() -> dict[str, bytes]:
    """What `deploy` would copy, less stray files and other programs' settings."""
    return source.with_libraries(drive_files.public(source.own_files()))


def say_what_is_published(files: dict[str, bytes]) -> None:
    """Name what was left out of these, and what in them no release has shipped."""
    source.name_misnamed_games()
    own = source.own_files()
    for name in own:
        if name not in files:
            print(f"{name} is left out: it is not a game, and nothing imports it")
    yours = [name for name in own if name in files and not releases.is_shipped(name, files[name])]
    if yours:
        print("Whoever gets this can read these files, which are yours or newer than any release:")
        print("\n".join(f"  {name}" for name in yours))
