"""Makes a site of pages whose links are written for reading in the repository."""

import re
from pathlib import Path
from typing import Any

from mkdocs.structure.files import File, Files

ROOT = Path(__file__).resolve().parents[1]
FROM_THE_TOP = {"README.md": "index.md", "CHANGELOG.md": "changelog.md"}
LINK_OUT = re.compile(r"\]\(\.\./([^)#]+)\)")


def on_files(files: Files, config: Any) -> Files:
    """Adds the two pages at the top, and each source file that a page links to, as text."""

    def add(name: str, text: str) -> None:
        files.append(File.generated(config, name, content=text))

    for source, name in FROM_THE_TOP.items():
        text = (ROOT / source).read_text("utf-8").replace("](docs/", "](")
        add(name, text.replace("](CHANGELOG.md", "](changelog.md"))
    pages = (page.content_string for page in files.documentation_pages())
    for path in {path for text in pages for path in LINK_OUT.findall(text)}:
        if path not in FROM_THE_TOP:
            add(_on_site(path), (ROOT / path).read_text("utf-8"))
    return files


def on_page_markdown(markdown: str, **_: Any) -> str:
    return LINK_OUT.sub(lambda link: f"]({_on_site(link[1])})", markdown)


def _on_site(path: str) -> str:
    return FROM_THE_TOP.get(path, f"source/{path}.txt")
