"""Puts a finished site in place of the old one, and deletes only files that a build made."""

from pathlib import Path

from dice_almanac.errors import AlmanacError

MANIFEST = ".dice-almanac-files"
# Git's placeholder, and what file managers leave behind.
HARMLESS = {".gitkeep", ".DS_Store", "Thumbs.db", MANIFEST}


def check_replaceable(site: Path) -> None:
    if site.is_file():
        raise AlmanacError(f"{site} is a file; move it, so that the site can go there")
    manifest = site / MANIFEST
    ours = manifest.read_text(encoding="utf-8").splitlines() if manifest.exists() else []
    if others := sorted(_files(site).difference(ours)):
        more = f" and {len(others) - 1} more" if len(others) > 1 else ""
        raise AlmanacError(
            f"{site} holds {others[0]}{more}, which no build made and this one would delete; "
            "move what you want to publish into content/"
        )


def replace(site: Path, fresh: Path) -> None:
    (fresh / MANIFEST).write_text("\n".join(sorted(_files(fresh))), encoding="utf-8")
    if (site / ".gitkeep").exists():
        (site / ".gitkeep").copy_into(fresh)
    check_replaceable(site)
    old = fresh.with_name("old")
    try:
        if site.exists():
            site.rename(old)
        fresh.rename(site)
    finally:
        if old.exists() and not site.exists():
            old.rename(site)


def _files(folder: Path) -> set[str]:
    return {
        (parent / name).relative_to(folder).as_posix()
        for parent, _, names in folder.walk()
        for name in names
        if name not in HARMLESS
    }
