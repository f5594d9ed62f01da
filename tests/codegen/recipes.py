"""The edits that the docs show, as functions of a spec's folder."""

import re
import textwrap

from gbx_common import bundled
from opcode_census import UNUSED

_SPEC_PAGE = (bundled.ROOT / "docs/spec.md").read_text().partition("## Add an opcode")[2]
_RECIPES = (bundled.ROOT / "docs/recipes.md").read_text()

MUL_ENTRY = re.search(r"```yaml\n(.*?)```", _SPEC_PAGE, re.DOTALL)[1]
MUL, MUL_CODE = "mul", 0xD3
if MUL_CODE not in UNUSED:  # someone has followed the recipe, so do it again under another name
    MUL, MUL_CODE = "times", UNUSED[0]
    MUL_ENTRY = MUL_ENTRY.replace("mul", MUL).replace("11010011", f"{MUL_CODE:b}")
    MUL_ENTRY = MUL_ENTRY.replace("x *= n", "x = n * x")  # or the two would share a stage


def append(path, text):
    with path.open("a", encoding="utf-8") as file:
        file.write(text)


def add_opcodes(spec, families):
    """Each takes the next unused opcode after the recipe's, and is written by its name."""
    free = [code for code in UNUSED if code != MUL_CODE]
    for code, (name, keys) in zip(free[: len(families)], families.items(), strict=True):
        body = f'pattern: "{code:b}"\nsyntax: {name}\n{keys}\n'
        append(spec / "sm83.yaml", f"  {name}:\n{textwrap.indent(body, '    ')}")


def follow(recipe, spec, page=_RECIPES):
    """Each part of a recipe's diff must fit in just one place."""
    diff = re.search(rf"## {recipe}\n.*?```diff\n(.*?)```", page, re.DOTALL)[1]
    for part in diff.split("--- ")[1:]:
        name, *lines = part.splitlines()
        old, new = (
            "".join(f"\n{line[1:]}" for line in lines if line[0] != sign) + "\n" for sign in "+-"
        )
        text = (spec / name).read_text() if (spec / name).exists() else "\n"
        assert text.count(old) == 1, f"docs/recipes.md no longer fits {name}: {old}"
        (spec / name).write_text(text.replace(old, new))
