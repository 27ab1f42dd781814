import subprocess
import sys

import pytest

from tests.models import TRAIN


@pytest.mark.parametrize("missing", [["nicegui", "merge3"], ["merge3"]])
def test_without_the_extra_serve_says_what_to_install(missing):
    script = f"import sys; sys.modules |= dict.fromkeys({missing}); from ilpalign.cli.main import main; main()"
    command = [sys.executable, "-c", script, "serve", *TRAIN, "--model", "en-fr"]
    done = subprocess.run(command, capture_output=True, text=True)
    assert done.stderr.startswith("The workbench needs") and 'pip install ".[workbench]"' in done.stderr
