"""Learn again from the corrections, in the background, and hold the result for review."""

import logging
from concurrent.futures import BrokenExecutor, Future
from dataclasses import dataclass
from typing import Any, NamedTuple

from ilpalign.api.learning import learn
from ilpalign.corpus import Annotated, Bitext, InputError
from ilpalign.formats.text import read_text
from ilpalign.model.folder import BACKGROUND, RULES, check_destination
from ilpalign.model.model import Model
from ilpalign.runtime.processes import WORKER_DIED, start_pool
from ilpalign.runtime.progress import log
from ilpalign.workbench.corrections import PairGold, gold_of
from ilpalign.workbench.edits import keep_disabled_rules
from ilpalign.workbench.proposals import AFTER, BEFORE, PROGRESS, Proposal
from ilpalign.workbench.runs import Run
from ilpalign.workbench.session import Session


@dataclass(frozen=True)
class Review:
    """A learned model that waits for the user to accept or discard it."""

    proposal: Proposal
    earlier: str  # the rule file that learning started from
    text: str  # and the one that it proposes
    run: Run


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
        pending = Proposal.pending(self.models_folder)
        self.review: Review | None = self._load_review(pending) if pending else None

    @property
    def busy(self) -> bool:
        return self.job is not None

    @property
    def progress(self) -> str:
        return self.job.proposal.progress() if self.job else ""

    def start(self, with_gold_file: bool = False) -> None:
        session = self.session
        session.refresh()
        if self.busy:
            return
        if session.error or session.file.edited:
            raise InputError("Save or discard your draft of the rules first, so that learning can keep your edits.")
        origin = Model.load(session.folder).origin
        check_destination(session.folder, {name: origin.get(name, "") for name in (RULES, BACKGROUND)})
        self.discard()
        gold, parsed = self._training_gold(with_gold_file), session.fact_cache.model.manifest.parsed
        proposal, pool = Proposal.begin(self.models_folder, session.folder), start_pool(1)
        self.job = Job(proposal, pool, pool.submit(learn_into, proposal, session.corpus, gold, parsed))
        self.failure = ""

    def collect(self) -> bool:
        """Take the result if learning has ended. Return whether it just has."""
        if not (self.job and self.job.future.done()):
            return False
        proposal, _, future = self.job
        self.stop()
        if error := future.exception():
            error = InputError(WORKER_DIED) if isinstance(error, BrokenExecutor) else error
            self.failure = str(error) if isinstance(error, InputError) else f"Learning failed: {error!r}"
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
            self.session.replace_model(folder / BEFORE, folder / AFTER, review.earlier, review.text)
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

    def _training_gold(self, with_gold_file: bool) -> Annotated | None:
        session, corrections = self.session, self.session.corrections
        given = [pair for pair in range(session.gold_pairs * with_gold_file) if corrections.get(pair) is None]
        gold = [*corrections.gold.values(), *(PairGold.of(session.gold, pair) for pair in given if session.gold)]
        sentences = Bitext.join([corrections.sentences, session.corpus.take(given)])
        return Annotated(sentences, gold_of(gold)) if gold else None

    def _load_review(self, proposal: Proposal) -> Review:
        earlier, learned = (read_text(proposal.folder / name / RULES) for name in (BEFORE, AFTER))
        text = keep_disabled_rules(learned, earlier)
        fact_cache = self.session.load_facts(proposal.folder / AFTER)
        return Review(proposal, earlier, text, self.session.run_of(text, fact_cache))


def learn_into(proposal: Proposal, corpus: Bitext, gold: Annotated | None, parsed: tuple[bool, bool]) -> None:
    """Learn the proposal's new model, and log the progress to its folder. This runs in the learning process."""
    log.setLevel(logging.INFO)
    log.addHandler(logging.FileHandler(proposal.folder / PROGRESS, encoding="utf-8"))
    proposal.finish(learn(corpus, gold, parse=parsed, previous=Model.load(proposal.folder / BEFORE)))
