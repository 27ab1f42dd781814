"""Where the user is: the mode, the search, the open pair and the chosen words. The commands move them."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum
from functools import lru_cache

from ilpalign.corpus import InputError
from ilpalign.rules.syntax import Clause
from ilpalign.views.picture import Ends
from ilpalign.workbench.corrections import PairGold
from ilpalign.workbench.questions import QuestionList
from ilpalign.workbench.relearning import Relearning
from ilpalign.workbench.runs import Effect, Run, effect_of
from ilpalign.workbench.search import PairFilter, Query, Search
from ilpalign.workbench.selection import Selection
from ilpalign.workbench.session import Session

PAGE = 40  # pairs or rules that are listed at a time
MAX_COUNTED = 5000  # pairs that a search goes through for the sake of a total, once the list is full
FIRST_RANKED = 500  # pairs that are ranked before the least certain is opened; the rest follow while it is corrected


class Screen(StrEnum):
    INSPECT = "inspect"
    CORRECT = "correct"
    RULES = "rules"
    QUESTIONS = "questions"
    LEARN = "learn"

    @property
    def shows_pairs(self) -> bool:
        return self not in (Screen.RULES, Screen.QUESTIONS)


class ViewState:
    """What every open page shows of a session. None of it is stored."""

    def __init__(self, session: Session) -> None:
        self.session, self.learning = session, Relearning(session)
        self.mode, self.pair, self.selection = Screen.INSPECT, 0, Selection()
        self.queries = dict.fromkeys(Screen, Query())
        self.queries |= {Screen.CORRECT: Query(doubtful_first=True), Screen.LEARN: Query(show=PairFilter.CHANGED)}
        self.highlighted_rule: Clause | None = None  # which of the chosen link's rules is shown in the drawing
        self.all_votes = False  # whether every vote is listed under the chosen link's account
        self.list_length, self.rule_words, self.reading_order = PAGE, "", True
        self.list_is_held = False  # whether the listed pairs keep their order, since the pointer is over them
        self.notice, self.notice_is_error = "", False
        self.line: int | None = None  # of the rule file, which the editor lights up until the next command or edit
        self.scroll_to_line = False
        self.open_first_result = False  # whether to open the search's first pair, once there is one
        self._questions: QuestionList | None = None
        self._effect = lru_cache(2)(effect_of)
        self._search = lru_cache(len(Screen))(lambda query, run, _: Search(query, session, run, self.effect))

    @property
    def runs(self) -> tuple[Run, Run]:
        """The run to compare with, and the run that is shown."""
        if self.mode is Screen.LEARN:
            return self.session.saved, self.learning.review.run if self.learning.review else self.session.saved
        return self.session.before, self.session.shown

    @property
    def run(self) -> Run:
        return self.runs[1]

    @property
    def effect(self) -> Effect:
        return self._effect(self.session.sample, *self.runs)

    @property
    def query(self) -> Query:
        """This screen's query, without its rule if that is no longer in the file."""
        query = self.queries[self.mode]
        return query if query.rule is None or query.rule in self.run.rules.rules else replace(query, rule=None)

    @property
    def search(self) -> Search:
        return self._search(self.query, self.run, self.query.show is not PairFilter.ALL and self.effect)

    @property
    def questions(self) -> QuestionList:
        subject = self.session.shown_text, self.session.shown, self.session.sample
        if self._questions is None or self._questions.subject != subject:
            self._questions = QuestionList(*subject, self._questions.rows if self._questions else ())
        return self._questions

    @property
    def predicted_links(self) -> frozenset[Ends]:
        return frozenset(self.run.of_pair(self.pair).links.of_pair(0))

    @property
    def gold_to_correct(self) -> PairGold:
        """What correcting starts from: the pair's gold, or else the model's links."""
        links = self.predicted_links
        return self.session.pair_gold(self.pair) or PairGold(links, links)

    @property
    def links(self) -> frozenset[Ends]:
        if self.mode is Screen.CORRECT:
            return self.gold_to_correct.possible
        gold = self.session.pair_gold(self.pair)
        return self.predicted_links | (gold.sure if gold else frozenset())

    def type_rules(self, text: str) -> None:
        self.line = None
        self.attempt(lambda: self.session.edit(text))

    def find(self, words: str) -> bool:
        """Search for pairs with these words. Return whether the words are new."""
        if new := words != self.query.words:
            self.change_query(words=words)
            if self.query.number:  # that pair is wanted, whatever the list was narrowed to
                self.change_query(show=PairFilter.ALL, rule=None)
            self.tick()
        return new

    def find_rules(self, words: str) -> bool:
        earlier, self.rule_words = self.rule_words, words
        return words != earlier

    @property
    def snapshot(self) -> tuple[object, ...]:
        """The values that can change with no command. The pages are redrawn when they do."""
        learning, session = self.learning, self.session
        files = session.shown, session.sample, session.file.draft, self._questions and self._questions.tried
        return self.search.searched, self.search.ranked, self.pair, self.notice, learning.busy, learning.progress, files

    def tick(self) -> bool:
        """Look for outside changes, and take a step of the search or the questions. Return whether there is more."""
        self.refresh()
        if self.mode is Screen.QUESTIONS and not self.questions.finished:
            self.questions.advance()
            return True
        search = self.search
        wanted = search.query.doubtful_first or len(search.pairs) <= self.list_length or search.searched < MAX_COUNTED
        if working := wanted and not search.finished and self.mode.shows_pairs:
            self.attempt(search.advance)
            enough = FIRST_RANKED if self.open_first_result and search.query.doubtful_first else 0
            while search.searched < enough and not search.finished:
                self.attempt(search.advance)
        search.rank(held=self.list_length if self.list_is_held and not self.open_first_result else 0)
        if self.open_first_result and len(search.pairs):
            self.open_first_result = False
            self.open_first_to_do(search.pairs.tolist())
        return working

    def refresh(self) -> None:
        """Take in what other programs have changed, and the result of learning."""
        self.attempt(self._refresh)

    def _refresh(self) -> None:
        if notice := self.session.refresh():
            self.notify(notice)
        if self.learning.collect():
            failure = self.learning.failure
            self.notify(failure or "Learning is done: the result waits for your review.", is_error=bool(failure))
            self.open_first_result = self.mode is Screen.LEARN

    def attempt(self, action: Callable[[], object]) -> None:
        """Call the action, and show an error that the user can mend as a notice."""
        try:
            action()
        except (InputError, OSError) as error:
            self.notify(str(error), is_error=True)

    def notify(self, notice: str, is_error: bool = False) -> None:
        self.notice, self.notice_is_error = notice, is_error

    def change_query(self, **changes: object) -> None:
        self.queries[self.mode] = replace(self.query, **changes)  # type: ignore[arg-type]
        self.list_length, self.open_first_result = PAGE, True

    def open(self, pair: int) -> None:
        self.select(Selection(self.search.links.get(pair, (None, None))))
        self.pair = pair
        if pair in self.search.pairs[self.list_length - 1 : self.list_length + PAGE]:
            self.list_length += PAGE

    def go_to(self, pair: int) -> None:
        """Move a search by number on to this pair, if the text has it."""
        if 0 <= pair < len(self.session.corpus):
            self.find(f"#{pair + 1}")

    def select(self, selection: Selection) -> None:
        self.selection, self.highlighted_rule = selection, None

    def open_first_to_do(self, pairs: list[int]) -> None:
        """Open the first of these pairs; while correcting the whole text, the first that is still to do."""
        skipping = self.mode is Screen.CORRECT and self.query.show is PairFilter.ALL and not self.query.words
        for pair in pairs:
            if not (skipping and self.session.corrections.get(pair)):
                self.open(pair)
                return

    @property
    def lengths(self) -> tuple[int, int]:
        return int(self.session.corpus.source.lengths[self.pair]), int(self.session.corpus.target.lengths[self.pair])
