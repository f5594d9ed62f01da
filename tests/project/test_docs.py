"""The manual's examples run, and its links lead somewhere."""

import re
import shlex
import subprocess
import sys
from importlib.util import find_spec

import pytest

from gbx_common.bundled import ROOT

README = ROOT / "README.md"
PAGES = [README, *sorted(ROOT.glob("docs/*.md"))]
FENCED = re.compile(r"^(<!-- not run -->\n)?```(\w*)\n(.*?)^```$", re.DOTALL | re.MULTILINE)
OPTIONAL = ("torch", "stable_baselines3", "jax")


def text_of(page):
    return page.read_text(encoding="utf-8")


def script(page):
    """A page's Python as one program, each line at its own number."""
    text, lines = text_of(page), []
    for block in FENCED.finditer(text):
        if block[2] == "python" and not block[1]:
            lines += [""] * (text.count("\n", 0, block.start(3)) - len(lines))
            lines += block[3].splitlines()
    return "\n".join(lines)


def prose(page):
    return FENCED.sub("", text_of(page))


def anchors(page):
    headings = re.findall(r"^#+ (.*)$", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page):
    targets = re.findall(r"\]\(([^)\s]+)\)", re.sub(r"`[^`]*`", "", prose(page)))
    return [target for target in targets if "://" not in target]


@pytest.mark.parametrize("page", list(filter(script, PAGES)), ids=lambda page: page.name)
def test_the_examples_run(page, tmp_path):
    program = script(page)
    for package in OPTIONAL:
        if re.search(rf"^(import|from) {package}\b", program, re.M) and not find_spec(package):
            pytest.skip(f"{page.name} uses {package}, which is not installed")
    (tmp_path / "page.py").write_text(program, encoding="utf-8")
    (tmp_path / "empty").mkdir()
    command = [sys.executable, tmp_path / "page.py"]
    done = subprocess.run(command, cwd=tmp_path / "empty", capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_resolve(page):
    def resolves(link):
        file, _, anchor = link.partition("#")
        path = page.parent / file if file else page
        return path.exists() and (not anchor or anchor in anchors(path))

    assert [link for link in links(page) if not resolves(link)] == []


def test_the_readme_lists_every_page():
    assert {f"docs/{page.name}" for page in PAGES[1:]} <= set(links(README))


def test_ci_runs_the_readmes_test_command():
    commands = FENCED.search(text_of(README))[3].splitlines()
    (command,) = [line for line in commands if "pytest" in shlex.split(line, comments=True)]
    assert command.partition("#")[0].strip() in text_of(ROOT / ".ci/run").splitlines()
