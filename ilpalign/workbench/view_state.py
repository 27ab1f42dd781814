"""Where the user is: the mode, the search, the open pair and the chosen words. commands.py moves them."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from ilpalign.corpus.errors import InputError
from ilpalign.rules.syntax import Clause
from ilpalign.views.picture import Ends
from ilpalign.workbench.corrections import Marks
from ilpalign.workbench.finding import Query, Search, Show
from ilpalign.workbench.relearning import Relearning
from ilpalign.workbench.runs import Effect, Run, effect_of
from ilpalign.workbench.selection import Selection
from ilpalign.workbench.session import Session

PAGE = 40  # pairs or rules that are listed at a time
COUNTED = 5000  # pairs that a search goes through for the sake of a total, once the list is full
FIRST_LOOK = 500  # pairs that are ranked before the least certain is opened; the rest follow while it is corrected


class Screen(StrEnum):
    INSPECT = "inspect"
    CORRECT = "correct"
    RULES = "rules"
    LEARN = "learn"


class ViewState:
    def __init__(self, session: Session) -> None:
        self.session, self.learning = session, Relearning(session)
        self.mode, self.pair, self.selection = Screen.INSPECT, 0, Selection()
        self.queries = dict.fromkeys(Screen, Query())
        self.queries |= {Screen.CORRECT: Query(doubtful_first=True), Screen.LEARN: Query(show=Show.CHANGED)}
        self.lit: Clause | None = None  # which of the chosen link's rules is lit
        self.listed, self.rule_words, self.reading_order = PAGE, "", True
        self.whole = False  # whether a long pair is shrunk until all of it is in sight
        self.notice, self.alarm = "", False
        self.line: int | None = None  # of the rule file, for the editor to show
        self.following = False  # whether to open the search's first pair, once there is one
        self._effect = lru_cache(2)(effect_of)
        self._search = lru_cache(len(Screen))(lambda query, run, _: Search(query, session, run, self.effect))

    @property
    def runs(self) -> tuple[Run, Run]:
        """What is shown, after what it is compared with."""
        if self.mode is Screen.LEARN:
            return self.session.saved, self.learning.review.run if self.learning.review else self.session.saved
        return self.session.before, self.session.shown

    @property
    def effect(self) -> Effect:
        return self._effect(self.session.sample, *self.runs)

    @property
    def query(self) -> Query:
        """A rule that is no longer in the file asks for nothing."""
        query = self.queries[self.mode]
        return query if query.rule is None or query.rule in self.runs[1].rules.rules else replace(query, rule=None)

    @property
    def search(self) -> Search:
        return self._search(self.query, self.runs[1], self.query.show is not Show.ALL and self.effect)

    @property
    def marks(self) -> Marks:
        """What correcting starts from: the pair's gold, or else the model's links."""
        links = frozenset(self.runs[1].of_pair(self.pair).links.of_pair(0))
        return self.session.marks(self.pair) or Marks(links, links)

    @property
    def links(self) -> frozenset[Ends]:
        if self.mode is Screen.CORRECT:
            return self.marks.possible
        gold = self.session.marks(self.pair)
        return frozenset(self.runs[1].of_pair(self.pair).links.of_pair(0)) | (gold.sure if gold else frozenset())

    def type_rules(self, text: str) -> None:
        self.guarded(lambda: self.session.edit(text))

    def find(self, words: str) -> bool:
        """Say whether the words are new."""
        if new := words != self.query.words:
            self.ask(words=words)
            self.tick()
        return new

    def find_rules(self, words: str) -> bool:
        earlier, self.rule_words = self.rule_words, words
        return words != earlier

    @property
    def progress(self) -> tuple[object, ...]:
        """What can change with no command."""
        learning, session = self.learning, self.session
        files = session.shown, session.sample, session.file.draft
        return self.search.searched, self.pair, self.notice, learning.busy, learning.doing, files

    def tick(self) -> bool:
        """Look for outside changes, and take a step of the search. Say whether it has more to do."""
        self.guarded(self._refresh)
        search = self.search
        wanted = search.query.doubtful_first or len(search.pairs) <= self.listed or search.searched < COUNTED
        if working := wanted and not search.finished and self.mode is not Screen.RULES:
            self.guarded(search.advance)
            enough = FIRST_LOOK if self.following and search.query.doubtful_first else 0
            while search.searched < enough and not search.finished:
                self.guarded(search.advance)
        if self.following and len(search.pairs):
            self.following = False
            self.open_next(0)
        return working

    def _refresh(self) -> None:
        if notice := self.session.refresh():
            self.say(notice)
        if self.learning.collect():
            failure = self.learning.failure
            self.say(failure or "Learning is done: the result waits for your review.", alarm=bool(failure))
            self.following = self.mode is Screen.LEARN

    def guarded(self, action: Callable[[], object]) -> None:
        try:
            action()
        except (InputError, OSError) as error:
            self.say(str(error), alarm=True)

    def say(self, notice: str, alarm: bool = False) -> None:
        self.notice, self.alarm = notice, alarm

    def ask(self, **changes: object) -> None:
        self.queries[self.mode] = replace(self.query, **changes)  # type: ignore[arg-type]
        self.listed, self.following = PAGE, True

    def open(self, pair: int) -> None:
        self.pair, self.selection, self.lit = pair, Selection(self.search.links.get(pair, (None, None))), None

    def open_next(self, start: int) -> None:
        """The first listed pair from here on; while correcting, the first that is still to do."""
        pairs = self.search.pairs.tolist()
        skipping = self.mode is Screen.CORRECT and self.query.show is Show.ALL and not self.query.words
        places = (*range(start, len(pairs)), *range(start))
        place = next((at for at in places if not (skipping and self.session.corrections.get(pairs[at]))), None)
        if place is not None:
            self.open(pairs[place])

    @property
    def lengths(self) -> tuple[int, int]:
        return int(self.session.corpus.source.lengths[self.pair]), int(self.session.corpus.target.lengths[self.pair])
