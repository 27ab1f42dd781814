"""The user's work: a corpus, a model whose rules are being edited, corrections, and the history of all three.

Each change is on disk before its method returns.
"""

from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ilpalign.corpus import Bitext, Gold, InputError
from ilpalign.model.folder import BACKGROUND, RULES
from ilpalign.model.gold_sets import CORRECTIONS, checksum_of_path, gold_beside, work_folder_of
from ilpalign.model.manifest import MANIFEST
from ilpalign.model.model import Model
from ilpalign.model.preparation import prepare_model
from ilpalign.reading.options import Reading
from ilpalign.rules.lint import Finding
from ilpalign.rules.syntax import RuleSet
from ilpalign.workbench.corrections import Corrections, PairGold, gold_of
from ilpalign.workbench.history import History, OvertakenError, Step
from ilpalign.workbench.merging import merge
from ilpalign.workbench.proposals import swap_model
from ilpalign.workbench.rereading import reread
from ilpalign.workbench.rulefile import RuleFile, stamp_of
from ilpalign.workbench.runs import FactCache, Run, Sample

SAMPLE = 500  # pairs that each edit is tried on
MAX_SAMPLE = 2000  # the sample grows to take in the gold file, but edits must still be answered within a second
NO_GOLD = PairGold(frozenset(), frozenset())


class Session:
    """The open work. `shown` is the run of `shown_text`, the last draft with no error. `before` is its baseline."""

    def __init__(
        self,
        folder: Path,
        corpus: Bitext,
        gold: Gold | None = None,
        corrections: Path | None = None,
        reading: Reading | None = None,
    ) -> None:
        self.folder, self.corpus, self.gold, self.reading = folder, corpus, gold, reading or Reading()
        self.work_folder = work_folder_of(folder)
        self.key = checksum_of_path(self.work_folder)  # tells this work from any that was served at the same address
        self.history = History(self.work_folder / "history")
        self.file = RuleFile(folder / RULES, self.work_folder / "draft.json")
        self.corrections = Corrections(corrections or self.work_folder / CORRECTIONS, corpus)
        self.error: InputError | None = None
        self._load()

    def load_facts(self, folder: Path) -> FactCache:
        model, _ = prepare_model(Model.load(folder, RuleSet()), self.corpus, self.reading)
        return FactCache(replace(model, gold=gold_beside(self.folder, model.manifest)), self.corpus)

    def run_of(self, text: str, fact_cache: FactCache) -> Run:
        """Apply the rules in this text to the sample. Raise InputError if they have an error."""
        earlier = self.shown.written if self.shown.fact_cache is fact_cache else RuleSet()
        return Run.on_sample(fact_cache, reread(text, earlier, fact_cache.model), self.sample)

    @property
    def warnings(self) -> list[Finding]:
        """The warnings about the draft. While it has an error, those stay whose lines are still in it."""
        found = self.shown.warnings(self.sample.first_pairs)
        if not self.error:
            return found
        lines = {line: number for number, line in enumerate(self.file.draft.split("\n"), 1)}
        kept = ((each, at) for each in found if (at := each.position) and at.text in lines)
        return [replace(each, position=replace(at, line=lines[at.text])) for each, at in kept]

    def _load(self) -> None:
        self.stamps = self._model_stamps()
        self.fact_cache = self.load_facts(self.folder)
        self.file.refresh()
        self.saved = self.before = self.shown = Run(self.fact_cache, RuleSet())
        self.shown_text = ""
        self._apply_saved_rules()
        self.before = self.saved

    def _model_stamps(self) -> list[object]:
        return [stamp_of(self.folder / name) for name in (MANIFEST, BACKGROUND)]

    def _apply_saved_rules(self) -> None:
        self._try_rules(self.file.saved)
        self.before, self.saved = self.saved, self.shown
        if self.file.edited:
            self._try_rules(self.file.draft)
            self.before = self.saved

    def _try_rules(self, text: str) -> None:
        try:
            self.shown, self.shown_text, self.error = self.run_of(text, self.fact_cache), text, None
        except InputError as error:
            self.error = error

    def refresh(self) -> str | None:
        """Take in what other programs have changed, and say what that was."""
        if self._model_stamps() != self.stamps:
            self._load()
            return "The model changed on disk, and was read again."
        if self.file.refresh():
            self._apply_saved_rules()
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
        self._try_rules(text)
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

    def change_draft(self, text: str, label: str) -> None:
        """Try a draft that was not typed, and so is a step to undo."""
        if text != self.file.draft:
            self.history.record(Step(label, {"draft": self.file.draft}, {"draft": text}))
            self.edit(text)

    def discard(self) -> None:
        self.change_draft(self.file.saved, "discarding the draft")

    def replace_model(self, old: Path, new: Path, old_rules: str, new_rules: str) -> None:
        """Take the model in `new`, keeping what was done to the rules since they were `old_rules`."""
        before = {"model": str(old.relative_to(self.work_folder)), "rules": old_rules}
        step = Step("the learning", before, {"model": str(new.relative_to(self.work_folder)), "rules": new_rules})
        self._apply(step.before, step.after)
        self.history.record(step)

    # Gold

    def pair_gold(self, pair: int) -> PairGold | None:
        """Return a pair's gold links, if it has any. Corrections come before the gold file."""
        corrected = self.corrections.get(pair)
        return PairGold.of(self.gold, pair) if corrected is None and self.gold and pair < self.gold_pairs else corrected

    @property
    def gold_pairs(self) -> int:
        return self.gold.sure.pairs if self.gold else 0

    @cached_property
    def sample(self) -> Sample:
        first_pairs = range(min(len(self.corpus), max(SAMPLE, min(self.gold_pairs, MAX_SAMPLE))))
        found = [self.corrections.pairs(words).tolist() for words in self.corrections.gold]
        first, every = {pairs[0] for pairs in found if pairs}, {pair for pairs in found for pair in pairs}
        later_pairs = tuple(sorted(pair for pair in first if pair not in first_pairs))
        pairs = [*first_pairs, *later_pairs]
        corrected = [place for place, pair in enumerate(pairs) if pair in first]
        from_file = [pair for pair in first_pairs[: self.gold_pairs] if pair not in every]
        with_gold = {*corrected, *from_file}
        gold = [(place in with_gold and self.pair_gold(pair)) or NO_GOLD for place, pair in enumerate(pairs)]
        return Sample(first_pairs, later_pairs, gold_of(gold), sorted(with_gold), from_file)

    def correct(self, pair: int, gold: PairGold | None) -> None:
        self.refresh()
        if (earlier := self.corrections.get(pair)) != gold:
            words = self.corpus.words_of(pair)
            before, after = ({"words": words, "marks": each and each.to_json()} for each in (earlier, gold))
            self._apply(before, after)
            self.history.record(Step(f"the correction of pair {pair + 1:,}", before, after))

    # History

    def undo(self, back: bool = True) -> Step | None:
        """Undo or redo a step. One that later changes have overtaken is dropped, so that it blocks no other."""
        if step := self.history.last() if back else self.history.next():
            try:
                self._apply(*((step.after, step.before) if back else (step.before, step.after)))
            except OvertakenError as error:
                self.history.drop(back)
                verb = "undo" if back else "redo"
                raise InputError(f"Cannot {verb} {step.label}: {error} Press again to {verb} the next step.") from None
            self.history.go_back() if back else self.history.go_forward()
        return step

    def pair_of(self, change: dict[str, Any]) -> int | None:
        """Return the pair that a step corrected, if it did and the corpus has it."""
        if "words" not in change:
            return None
        source, target = change["words"]
        pairs = self.corrections.pairs((tuple(source), tuple(target)))
        return int(pairs[0]) if len(pairs) else None

    def _apply(self, old: dict[str, Any], new: dict[str, Any]) -> None:
        """Go from one side of a history step to the other, keeping what else has changed since."""
        self.refresh()
        if "words" in new:
            self._apply_correction(old, new)
        elif "draft" in new:
            self._apply_draft(old["draft"], new["draft"])
        else:
            self._apply_rules(old, new)

    def _apply_correction(self, old: dict[str, Any], new: dict[str, Any]) -> None:
        if (pair := self.pair_of(new)) is None:
            raise OvertakenError("that pair is in another text.")
        earlier, gold = (change["marks"] and PairGold.from_json(change["marks"]) for change in (old, new))
        if self.corrections.get(pair) not in (earlier, gold):
            raise OvertakenError("its links have been changed elsewhere since.")
        self.corrections.set(pair, gold)
        self.__dict__.pop("sample", None)

    def _apply_draft(self, old: str, new: str) -> None:
        """Change the draft. A conflict is shown only if there is text to bring back."""
        text, clean = merge(old, new, self.file.draft)
        if not clean and set(new.split("\n")) <= set(old.split("\n")):
            raise OvertakenError("the same lines have been edited since.")
        self.edit(text)

    def _apply_rules(self, old: dict[str, Any], new: dict[str, Any]) -> None:
        """Change the saved rules, and the model with them. A draft keeps what was typed."""
        text, clean = merge(old["rules"], new["rules"], self.file.saved)
        if not clean:
            raise OvertakenError(f"the same lines of {RULES} have been edited since, and would be overwritten.")
        if "model" in new:
            self.file.require_unchanged()
            swap_model(self.folder, self.work_folder / old["model"], self.work_folder / new["model"], text)
            earlier = self.saved
            self.refresh()
            self.before = self.saved if self.file.edited else earlier
        else:
            self.file.save(text)
            self._apply_saved_rules()
