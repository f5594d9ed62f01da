import json
import subprocess
import sys
from pathlib import Path

import pytest


@pytest.fixture
def metadata():
    return lambda bundle: json.loads(Path(bundle, "metadata.json").read_text())


@pytest.fixture
def base_install():
    """Runs `gbx-harness` in a Python where no extra can be imported."""
    program = (
        "import sys; sys.modules.update(dict.fromkeys(['pyboy', 'PIL', 'matplotlib', 'gymnasium']))"
        "; from gbx_harness.cli import main; main()"
    )

    def run(*arguments, cwd=None):
        command = [sys.executable, "-c", program, *arguments]
        return subprocess.run(command, cwd=cwd, capture_output=True, text=True)

    return run
