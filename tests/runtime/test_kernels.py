import os
import subprocess
import sys

from tests.models import STORED, UNSEEN

# The text is joined into long sentences, since only their sums take several vectors.
POSTERIORS = """
import sys, ilpalign
sides = ilpalign.read_bitext(*sys.argv[2:]).sides
long = ilpalign.as_bitext(*([side.form.strings(0, words) for words in range(20, 200, 10)] for side in sides))
found = ilpalign.Model.load(sys.argv[1]).sources["hmm"].posteriors(long)
print(found.forward.tolist(), found.reverse.tolist())
"""


def test_the_run_that_compiles_the_kernels_rounds_as_the_later_ones_do(tmp_path):
    command, environment = [sys.executable, "-c", POSTERIORS, STORED, *UNSEEN], {"NUMBA_CACHE_DIR": str(tmp_path)}
    first, second = (subprocess.check_output(command, env=os.environ | environment) for _ in range(2))
    assert any(tmp_path.rglob("*.nbc"))
    assert first == second
