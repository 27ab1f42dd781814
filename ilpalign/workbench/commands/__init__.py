"""What the user can do. Every click and key arrives as a command: "link 3 4" calls `on_link(state, 3, 4)`."""

from ilpalign.workbench.commands import browsing, correcting, editing, learning
from ilpalign.workbench.view_state import ViewState

COMMANDS = {
    name.removeprefix("on_"): function
    for module in (browsing, correcting, editing, learning)
    for name, function in vars(module).items()
    if name.startswith("on_")
}


def run_command(state: ViewState, command: str) -> None:
    """Call the command's `on_` function. An error that the user can mend becomes a notice."""
    name, *words = command.split()
    arguments = [int(word) if word.lstrip("-").isdecimal() else word for word in words]
    state.notice, state.open_first_result = "", False
    state.attempt(lambda: COMMANDS[name](state, *arguments))
    if state.open_first_result:
        state.tick()
