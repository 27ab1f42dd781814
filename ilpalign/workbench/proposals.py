"""A relearned model waits beside a copy of the one that it came from, until the user accepts or discards it."""

import shutil
from dataclasses import dataclass, replace
from pathlib import Path

import msgspec

from ilpalign.formats.together import checksum, reading_together
from ilpalign.model.folder import RULES, model_files, replacing_model
from ilpalign.model.model import Model
from ilpalign.workbench.history import OvertakenError

BEFORE, AFTER, PENDING, PROGRESS = "before", "after", "pending", "progress.log"
TRIAL = "trial.json"


@dataclass(frozen=True)
class Trial:
    """The error rates of the earlier model, and of one learned like the new, on gold pairs that neither was taught."""

    pairs: int
    before: float
    after: float


@dataclass(frozen=True)
class Proposal:
    """The folder of one learning run: the model before it, the model after it, and its progress."""

    folder: Path

    @classmethod
    def begin(cls, models_folder: Path, model: Path) -> "Proposal":
        number = max((int(path.name) for path in models_folder.glob("[0-9]*")), default=0) + 1
        proposal = cls(models_folder / str(number))
        (proposal.folder / BEFORE).mkdir(parents=True)
        copy_model(model, proposal.folder / BEFORE)
        (proposal.folder / PROGRESS).write_text("Starting\n")
        return proposal

    @classmethod
    def pending(cls, models_folder: Path) -> "Proposal | None":
        return next((cls(path.parent) for path in models_folder.glob(f"*/{PENDING}")), None)

    def progress(self) -> str:
        return (self.folder / PROGRESS).read_text("utf-8", "replace").splitlines()[-1]

    def trial(self) -> Trial | None:
        path = self.folder / TRIAL
        return msgspec.json.decode(path.read_bytes(), type=Trial) if path.exists() else None

    def finish(self, model: Model, trial: Trial | None) -> None:
        """Store the result. The model's gold must be kept already, beside the folder that it is meant for."""
        replace(model, gold=()).save(self.folder / AFTER)
        if trial:
            (self.folder / TRIAL).write_bytes(msgspec.json.encode(trial))
        (self.folder / PENDING).touch()

    def mark_accepted(self) -> None:
        """End the wait for review. Both models stay, for undoing and redoing."""
        (self.folder / PENDING).unlink(missing_ok=True)

    def discard(self) -> None:
        shutil.rmtree(self.folder)


def copy_model(folder: Path, destination: Path) -> None:
    with reading_together(folder) as whole:
        for path in model_files(whole):
            shutil.copyfile(path, destination / path.name)


def swap_model(folder: Path, old: Path, new: Path, rules: str) -> None:
    """Put `new` with these rules in the folder, provided that all but its rule file is still as in `old`."""
    if not (old.exists() and new.exists()):
        raise OvertakenError(f"{old.parent} has been deleted.")
    with replacing_model(folder) as staging:
        now, then = ({path.name: checksum(path) for path in model_files(each)} for each in (folder, old))
        if changed := sorted({name for name, _ in now.items() ^ then.items()} - {RULES}):
            raise OvertakenError(f"{changed[0]} has changed since, and would be overwritten.")
        copy_model(new, staging)
        (staging / RULES).write_bytes(rules.encode())
