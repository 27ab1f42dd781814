"""What the user can do. Every click and key arrives as a command: "link 3 4" calls `on_link(state, 3, 4)`."""

from dataclasses import replace

from ilpalign.workbench.commands import browsing, correcting, editing, learning
from ilpalign.workbench.freshness import Subject
from ilpalign.workbench.view_state import ViewState

# What a command refers to, and must have been in sight: that of its module, unless it is named below.
MODULE_SUBJECTS = {
    browsing: (),
    correcting: (Subject.PAIR, Subject.LINKS),
    editing: (Subject.RULES,),
    learning: (Subject.REVIEW,),
}
OWN_SUBJECTS = {
    "word": (Subject.PAIR, Subject.LINKS),
    "link": (Subject.PAIR,),
    "uses": (Subject.RULES,),
    "light": (Subject.RULES,),
    "edit": (),
    "add": (Subject.PAIR, Subject.LINKS, Subject.DRAFT),
    "save": (Subject.DRAFT,),
    "discard": (Subject.DRAFT,),
    "undo": (Subject.HISTORY,),
}
MODULES = {
    name.removeprefix("on_"): module
    for module in MODULE_SUBJECTS
    for name, function in vars(module).items()
    if name.startswith("on_") and function.__module__ == module.__name__
}


def subjects_of(command: str) -> tuple[Subject, ...]:
    name = command.split()[0]
    return OWN_SUBJECTS.get(name, MODULE_SUBJECTS[MODULES[name]])


def run_command(state: ViewState, command: str) -> None:
    """Call the command's `on_` function. An error that the user can mend becomes a notice."""
    name, *words = command.split()
    arguments = [int(word) if word.lstrip("-").isdecimal() else word for word in words]
    state.notice, state.open_first_result, state.line = "", False, None
    if MODULES[name] is not browsing:  # it has used the chosen word, so the next click starts afresh
        state.selection = replace(state.selection, waiting=False)
    state.attempt(lambda: getattr(MODULES[name], f"on_{name}")(state, *arguments))
    if state.open_first_result or not state.search.searched:
        state.tick()
