import re

from gbx_common import bundled
from gbx_harness.conformance.results import load_known_failures

PAGE = (bundled.ROOT / "docs" / "accuracy.md").read_text()


def test_it_lists_every_spec_file_that_follows_pyboy():
    marked = {
        path.relative_to(bundled.SPEC).as_posix()
        for pattern in ("*.yaml", "*.py")
        for path in bundled.SPEC.rglob(pattern)
        if "# PyBoy:" in path.read_text()
    }
    assert marked == set(re.findall(r"^\| `(\S+\.(?:py|yaml))` ", PAGE, re.MULTILINE))


def test_its_tables_have_every_known_failure():
    for suite, reasons in load_known_failures().items():
        for name, reason in reasons.items():
            assert re.search(f"{suite} `{re.escape(name)}` .* {re.escape(reason)}", PAGE)
