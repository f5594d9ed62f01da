"""`python -m gbxcule.pyboy`: runs a program with `import pyboy` giving ours."""

import os
import runpy
import sys
from pathlib import Path

from gbxcule.pyboy.borrowed import take_pyboys_name

_USAGE = (
    "usage: python -m gbxcule.pyboy SCRIPT [ARG...], or python -m gbxcule.pyboy -m MODULE [ARG...]"
)


def run_program(arguments: list[str]) -> None:
    """As Python itself runs a script, or `-m` and a module."""
    if arguments[0] == "-m":
        sys.argv, sys.path[0] = arguments[1:], str(Path.cwd())
        runpy.run_module(arguments[1], run_name="__main__", alter_sys=True)
    else:
        sys.argv, sys.path[0] = arguments[:], str(Path(arguments[0]).resolve().parent)
        runpy.run_path(arguments[0], run_name="__main__")


def main(arguments: list[str]) -> None:
    first = arguments[0] if arguments else ""
    if first in ("-h", "--help"):
        return print(_USAGE)
    if not (len(arguments) > 1 if first == "-m" else first and Path(first).exists()):
        print(
            f"There is no script at {first}.\n" * (first not in ("", "-m")) + _USAGE,
            file=sys.stderr,
        )
        sys.exit(2)
    # A new Python finds the stand-in by the variable, and one of `multiprocessing` by the list.
    folder = str(Path(__file__).with_name("stand_in"))
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [folder, os.getenv("PYTHONPATH")]))
    sys.path.insert(1, folder)
    take_pyboys_name()
    run_program(arguments)


if __name__ == "__main__":
    main(sys.argv[1:])
