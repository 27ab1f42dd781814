"""Learn again from the corrections, in the background, and hold the result for review."""

from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass
from typing import Any, NamedTuple

from ilpalign.corpus import Annotated, InputError
from ilpalign.formats.text import read_text
from ilpalign.model.folder import BACKGROUND, RULES, check_destination
from ilpalign.model.gold_sets import CORRECTED, GoldSet, absent_pairs, checksum_of_path
from ilpalign.model.inheritance import AbsentGoldError
from ilpalign.model.model import Model
from ilpalign.reading.options import Reading
from ilpalign.runtime.processes import WORKER_DIED, start_pool
from ilpalign.workbench.corrections import Corrections, PairGold
from ilpalign.workbench.edits import keep_disabled_rules
from ilpalign.workbench.history import OvertakenError
from ilpalign.workbench.proposals import AFTER, BEFORE, Proposal, Trial
from ilpalign.workbench.runs import FactCache, Run
from ilpalign.workbench.session import Session
from ilpalign.workbench.teaching import Teaching, teach


@dataclass(frozen=True)
class Review:
    """A learned model that waits for the user to accept or discard it."""

    proposal: Proposal
    earlier: str  # the rule file that learning started from
    text: str  # and the one that it proposes
    run: Run
    trial: Trial | None

    def count_seen(self, corrections: Corrections) -> int:
        """Return how many of the corrections the model was taught just as they are now."""
        taught = {
            (words, PairGold.of(each.pairs.gold, pair))
            for each in self.run.model.gold
            for pair, words in enumerate(each.pairs.bitext.pair_words())
            if words in corrections.gold
        }
        return len(taught & corrections.gold.items())

    def count_dropped(self, old: FactCache) -> int:
        """Return how many of the gold pairs that the old model was taught, at hand or not, the new one lacks."""
        new = self.run.fact_cache
        before, after = (absent_pairs(each.model.manifest, each.model.gold) for each in (old, new))
        return sum(words not in new.taught for words in old.taught) + max(before - after, 0)


class Job(NamedTuple):
    """A learning run that is under way."""

    proposal: Proposal
    pool: Any  # a loky executor with one worker
    future: Future[None]


class Relearning:
    """Learning in a process of its own, so that it can be stopped and the page stays quick."""

    def __init__(self, session: Session) -> None:
        self.session, self.models_folder = session, session.work_folder / "models"
        self.job: Job | None = None
        self.failure = ""
        self.lacks_gold = False  # whether the failure is for want of the gold that the model was taught
        self.with_gold_file = False  # as last asked for
        pending = Proposal.pending(self.models_folder)
        self.review: Review | None = self._load_review(pending) if pending else None

    @property
    def busy(self) -> bool:
        return self.job is not None

    @property
    def progress(self) -> str:
        return self.job.proposal.progress() if self.job else ""

    def start(self, with_gold_file: bool = False, without_absent: bool = False) -> None:
        session = self.session
        session.refresh()
        if self.busy:
            return
        if self.review:
            raise InputError("The last result still waits for your review. Accept or discard it, and then learn again.")
        if session.error or session.file.edited:
            raise InputError("Save or discard your draft of the rules first, so that learning can keep your edits.")
        origin = Model.load(session.folder).origin
        check_destination(session.folder, {name: origin.get(name, "") for name in (RULES, BACKGROUND)})
        manifest, gold = session.fact_cache.model.manifest, self._training_gold(with_gold_file)
        with_trial = with_gold_file or not self._has_untaught_gold()
        reading = Reading(manifest.langs, manifest.parsed)
        teaching = Teaching(session.folder, session.corpus, reading, gold, with_trial, without_absent)
        proposal, pool = Proposal.begin(self.models_folder, session.folder), start_pool(1)
        self.job = Job(proposal, pool, pool.submit(teach, proposal, teaching))
        self.failure, self.lacks_gold, self.with_gold_file = "", False, with_gold_file

    def collect(self) -> bool:
        """Take the result if learning has ended. Return whether it just has."""
        if not (self.job and self.job.future.done()):
            return False
        proposal, _, future = self.job
        self.stop()
        if error := future.exception():
            error = InputError(WORKER_DIED) if isinstance(error, BrokenExecutor) else error
            self.failure = str(error) if isinstance(error, InputError) else f"Learning failed: {error!r}"
            if isinstance(error, AbsentGoldError):
                self.failure, self.lacks_gold = error.problem, True
            proposal.discard()
        else:
            self.review = self._load_review(proposal)
        return True

    def stop(self) -> None:
        """End the learning process at once, if there is one."""
        if self.job:
            self.job.pool.shutdown(kill_workers=True)
            self.job = None

    def accept(self) -> None:
        if review := self.review:
            folder = review.proposal.folder
            try:
                self.session.replace_model(folder / BEFORE, folder / AFTER, review.earlier, review.text)
            except OvertakenError as error:
                raise InputError(f"Cannot accept the new model: {error} Discard it, and learn again.") from None
            review.proposal.mark_accepted()
            self.review = None

    def discard(self) -> None:
        """Stop learning, or drop its result."""
        if self.job:
            proposal = self.job.proposal
            self.stop()
            proposal.discard()
        if self.review:
            self.review.proposal.discard()
            self.review = None

    def _training_gold(self, with_gold_file: bool) -> list[GoldSet]:
        session, corrections = self.session, self.session.corrections
        # The corrections are given even if there are none, since they replace those that the model was taught before.
        corrected = GoldSet.of(corrections.annotated, f"{CORRECTED}-{checksum_of_path(corrections.folder)}")
        if not (with_gold_file and session.gold):
            return [corrected]
        return [GoldSet.of(Annotated(session.corpus.first(session.gold_pairs), session.gold)), corrected]

    def _has_untaught_gold(self) -> bool:
        sample = self.session.sample
        return self.session.fact_cache.count_taught(sample, sample.from_file) < len(sample.from_file)

    def _load_review(self, proposal: Proposal) -> Review:
        earlier, learned = (read_text(proposal.folder / name / RULES) for name in (BEFORE, AFTER))
        text = keep_disabled_rules(learned, earlier)
        fact_cache = self.session.load_facts(proposal.folder / AFTER)
        return Review(proposal, earlier, text, self.session.run_of(text, fact_cache), proposal.trial())
