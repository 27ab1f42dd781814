"""The user's work: a corpus, a model whose rules are being edited, corrections, and the history of all three.

Each change is on disk before its method returns.
"""

from functools import cached_property
from pathlib import Path
from typing import Any

from ilpalign.corpus.bitext import Bitext
from ilpalign.corpus.errors import InputError
from ilpalign.corpus.links import Gold
from ilpalign.model.folder import BACKGROUND, RULES
from ilpalign.model.manifest import MANIFEST
from ilpalign.model.model import Model
from ilpalign.model.preparation import prepare_model
from ilpalign.reading.options import Reading
from ilpalign.rules.syntax import RuleSet
from ilpalign.workbench.corrections import Corrections, Marks, gold_of, words_of
from ilpalign.workbench.edits import merge
from ilpalign.workbench.history import History, Step
from ilpalign.workbench.proposals import exchange_model
from ilpalign.workbench.rereading import reread
from ilpalign.workbench.rulefile import RuleFile, stamp_of
from ilpalign.workbench.runs import Observer, Run, Sample

SAMPLE = 500  # pairs that each edit is tried on
MAX_SAMPLE = 2000  # the sample grows to take in the gold file, but edits must still be answered within a second
STATE = "{}.workbench"  # beside the model, so that deleting or sharing a model takes no corrections with it
CORRECTIONS = "corrections"
UNJUDGED = Marks(frozenset(), frozenset())


class Session:
    """`shown` is the run of the last draft that had no error, and `before` is what its changes are measured from."""

    def __init__(
        self,
        folder: Path,
        corpus: Bitext,
        gold: Gold | None = None,
        corrections: Path | None = None,
        reading: Reading | None = None,
    ) -> None:
        self.folder, self.corpus, self.gold, self.reading = folder, corpus, gold, reading or Reading()
        self.state = folder.resolve().with_name(STATE.format(folder.resolve().name))
        self.history = History(self.state / "history")
        self.file = RuleFile(folder / RULES, self.state / "draft.json")
        self.corrections = Corrections(corrections or self.state / CORRECTIONS, corpus)
        self.error: InputError | None = None
        self._load()

    def observer_of(self, folder: Path) -> Observer:
        model, _ = prepare_model(Model.load(folder, RuleSet()), self.corpus, self.reading)
        return Observer(model, self.corpus)

    def run_of(self, text: str, observer: Observer) -> Run:
        earlier = self.shown.rules if self.shown.observer is observer else RuleSet()
        run = Run(observer, reread(text, earlier, observer.model))
        run.links(self.sample)
        return run

    def _load(self) -> None:
        self.stamps = self._model_stamps()
        self.observer = self.observer_of(self.folder)
        self.file.refresh()
        self.saved = self.before = self.shown = Run(self.observer, RuleSet())
        self._take_saved()
        self.before = self.saved

    def _model_stamps(self) -> list[object]:
        return [stamp_of(self.folder / name) for name in (MANIFEST, BACKGROUND)]

    def _take_saved(self) -> None:
        self._show(self.file.saved)
        self.before, self.saved = self.saved, self.shown
        if self.file.edited:
            self._show(self.file.draft)
            self.before = self.saved

    def _show(self, text: str) -> None:
        try:
            self.shown, self.error = self.run_of(text, self.observer), None
        except InputError as error:
            self.error = error

    def refresh(self) -> str | None:
        """Take in what other programs have changed, and say what that was."""
        if self._model_stamps() != self.stamps:
            self._load()
            return "The model changed on disk, and was read again."
        if self.file.refresh():
            self._take_saved()
            return f"{RULES} changed on disk" + (", and was merged into your draft." if self.file.edited else ".")
        if self.corrections.refresh():
            self.__dict__.pop("sample", None)
            return "The corrections changed on disk, and were read again."
        return None

    # Rules

    def edit(self, text: str) -> None:
        """Try a draft. The rule file stays as it is."""
        self.file.edit(text)
        self.before = self.saved
        self._show(text)
        if not self.file.edited:
            self.before = self.saved = self.shown

    def save(self, label: str = "the edit of the rules") -> None:
        if self.error:
            raise InputError("The rules have an error, so they were not saved. Your draft is kept.")
        if self.file.edited:
            earlier = self.file.saved
            self.file.save(self.file.draft)
            self.saved = self.shown
            self.history.record(Step(label, {"rules": earlier}, {"rules": self.file.saved}))

    def discard(self) -> None:
        if self.file.edited:
            before, after = ({"draft": text} for text in (self.file.draft, self.file.saved))
            self.history.record(Step("discarding the draft", before, after))
            self.edit(self.file.saved)

    def exchange(self, old: Path, new: Path, old_rules: str, new_rules: str) -> None:
        """Take the model in `new`, keeping what was done to the rules since they were `old_rules`."""
        before = {"model": str(old.relative_to(self.state)), "rules": old_rules}
        step = Step("the learning", before, {"model": str(new.relative_to(self.state)), "rules": new_rules})
        self._apply(step.before, step.after)
        self.history.record(step)

    # Gold

    def marks(self, pair: int) -> Marks | None:
        """A pair's gold links. Corrections come before the gold file."""
        corrected = self.corrections.get(pair)
        return Marks.of(self.gold, pair) if corrected is None and self.gold and pair < self.gold_pairs else corrected

    @property
    def gold_pairs(self) -> int:
        return self.gold.sure.pairs if self.gold else 0

    @cached_property
    def sample(self) -> Sample:
        opening = range(min(len(self.corpus), max(SAMPLE, min(self.gold_pairs, MAX_SAMPLE))))
        found = [self.corrections.pairs(words).tolist() for words in self.corrections.marks]
        first, every = {pairs[0] for pairs in found if pairs}, {pair for pairs in found for pair in pairs}
        further = tuple(sorted(pair for pair in first if pair not in opening))
        pairs = [*opening, *further]
        corrected = [place for place, pair in enumerate(pairs) if pair in first]
        given = [pair for pair in opening[: self.gold_pairs] if pair not in every]
        judged = {*corrected, *given}
        marks = [(place in judged and self.marks(pair)) or UNJUDGED for place, pair in enumerate(pairs)]
        return Sample(opening, further, gold_of(marks), corrected, given)

    def correct(self, pair: int, marks: Marks | None) -> None:
        self.refresh()
        if (earlier := self.corrections.get(pair)) != marks:
            words = words_of(self.corpus, pair)
            before, after = ({"words": words, "marks": each and [sorted(s) for s in each]} for each in (earlier, marks))
            self._apply(before, after)
            self.history.record(Step(f"the correction of pair {pair + 1:,}", before, after))

    # History

    def undo(self) -> Step | None:
        if step := self.history.last():
            self._apply(step.after, step.before)
            self.history.go_back()
        return step

    def redo(self) -> Step | None:
        if step := self.history.next():
            self._apply(step.before, step.after)
            self.history.go_forward()
        return step

    def pair_of(self, change: dict[str, Any]) -> int | None:
        """Which pair a step corrected, if it did and the corpus has it."""
        words = change.get("words")
        return next(iter(self.corrections.pairs((tuple(words[0]), tuple(words[1]))).tolist()), None) if words else None

    def _apply(self, old: dict[str, Any], new: dict[str, Any]) -> None:
        self.refresh()
        if "words" in new:
            if (pair := self.pair_of(new)) is None:
                raise InputError("That correction is of a pair in another text. Open that text to take it back.")
            self.corrections.set(pair, new["marks"] and Marks(*(frozenset(map(tuple, s)) for s in new["marks"])))
            self.__dict__.pop("sample", None)
        elif "draft" in new:
            self.edit(merge(old["draft"], new["draft"], self.file.draft)[0])
        else:
            self._apply_rules(old, new)

    def _apply_rules(self, old: dict[str, Any], new: dict[str, Any]) -> None:
        if self.file.edited:
            raise InputError("Save or discard your draft of the rules first.")
        text, clean = merge(old["rules"], new["rules"], self.file.saved)
        if not clean:
            raise InputError(f"The same lines of {RULES} have been edited since, and would be overwritten.")
        if "model" in new:
            self.file.require_unchanged()
            exchange_model(self.folder, self.state / old["model"], self.state / new["model"], text)
            earlier = self.saved
            self.refresh()
            self.before = earlier
        else:
            self.file.save(text)
            self._take_saved()
