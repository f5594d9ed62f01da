"""Brings the public ROMs of roms.tsv from their authors' repositories, with git."""

import argparse
import csv
import hashlib
import subprocess
import sys
import tempfile
from pathlib import Path

LIST = Path(__file__).with_name("roms.tsv")


def clone(repository: str, folder: Path) -> None:
    """Of the newest commit's names alone. A file's contents come when they are asked for."""
    sparing = ["--quiet", "--bare", "--depth=1", "--filter=blob:none"]
    if subprocess.call(["git", "clone", *sparing, f"https://github.com/{repository}", str(folder)]):
        sys.exit(f"Cannot clone {repository}. Check the network.")


def main() -> None:
    with LIST.open(newline="") as listing:
        rows = list(csv.DictReader(listing, delimiter="\t"))
    parser = argparse.ArgumentParser(description=__doc__)
    sets = sorted({row["file"].partition("/")[0] for row in rows})
    parser.add_argument("sets", nargs="+", choices=sets)
    parser.add_argument("--into", type=Path, default=Path("runs/roms"))
    given = parser.parse_args()

    changed = []
    with tempfile.TemporaryDirectory() as scratch:
        for row in rows:
            target, repository = given.into / row["file"], Path(scratch, row["repository"])
            if row["file"].partition("/")[0] not in given.sets or target.exists():
                continue
            if not repository.exists():
                clone(row["repository"], repository)
            show = ["git", "-C", str(repository), "show", f"HEAD:{row['path']}"]
            data = subprocess.run(show, stdout=subprocess.PIPE).stdout
            if hashlib.sha256(data).hexdigest() == row["sha256"]:
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(data)
            else:
                changed.append(f"{row['repository']} no longer has our {row['path']}.")
    if changed:
        sys.exit("\n".join(changed))


if __name__ == "__main__":
    main()
