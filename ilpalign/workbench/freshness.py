"""Whether a tab was showing the present state when the user gave a command.

A command travels while the state moves on: the next pair opens, another tab acts, a file changes on disk. So each
redrawing of a tab is a numbered frame, and a command comes with the number of the frame that was in sight.
"""

from collections.abc import Collection, Iterable
from enum import Enum

from ilpalign.workbench.view_state import ViewState


class Subject(Enum):
    """A part of the state that a command refers to. The value says that it has changed."""

    PAIR = "another pair or screen had been opened"
    LINKS = "the links or the chosen words had changed"
    RULES = "the rules had changed"
    DRAFT = "the draft had changed"
    REVIEW = "the learning had moved on"
    HISTORY = "something else had been done since"


Sight = dict[Subject, object]
# The user knows what their own command does to these, and may give the next one before it is drawn.
FORESEEABLE = Subject.LINKS, Subject.HISTORY


def sight_of(state: ViewState) -> Sight:
    """Return for each subject a value that differs whenever the subject does."""
    session, learning = state.session, state.learning
    return {
        Subject.PAIR: (state.mode, state.pair),
        Subject.LINKS: (state.selection, session.pair_gold(state.pair) or state.run),
        Subject.RULES: (state.run, session.file.draft),
        Subject.DRAFT: session.file.draft,
        Subject.REVIEW: (learning.busy, learning.review),
        Subject.HISTORY: (session.history.last(), session.history.next()),
    }


class Frames:
    """One tab's count of frames, and the frame in which each subject last changed unforeseen."""

    def __init__(self) -> None:
        self.number = 0
        self.sight: Sight = {}
        self.changed_in = dict.fromkeys(Subject, 0)

    def advance(self, sight: Sight, foreseen: Collection[Subject] = ()) -> None:
        """Begin a new frame if anything has changed that the tab's user could not foresee."""
        changed = [each for each, value in self.sight.items() if value != sight[each] and each not in foreseen]
        self.number += bool(changed)
        self.changed_in |= dict.fromkeys(changed, self.number)
        self.sight = sight

    def unseen(self, subjects: Iterable[Subject], frame: int) -> Subject | None:
        """Return the first of the subjects that has changed since this frame, if any has."""
        return next((subject for subject in subjects if self.changed_in[subject] > frame), None)
