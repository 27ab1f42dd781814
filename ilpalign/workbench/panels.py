"""The HTML of each part of the page. A `data-pick` attribute holds the command that a click sends."""

from dataclasses import replace
from functools import cache, lru_cache
from html import escape
from importlib.resources import files

from jinja2 import Environment, FunctionLoader, StrictUndefined

from ilpalign.corpus import InputError
from ilpalign.explanation.naming import weight_label
from ilpalign.propagation.tally import opposes
from ilpalign.rules.printer import format_clause
from ilpalign.rules.titles import title
from ilpalign.views.drawing import draw, legend_of
from ilpalign.views.layout import right_to_left
from ilpalign.views.outline import further_gloss
from ilpalign.views.paths import diagram
from ilpalign.workbench import edits, open_pair, pairlist, questions, rulelist
from ilpalign.workbench.search import PairFilter
from ilpalign.workbench.teaching import LEAST_FOR_TRIAL
from ilpalign.workbench.view_state import Screen, ViewState
from ilpalign.workbench.words import found_words, listed_words

_PAIR = ("header", "filters", "pairs", "toolbar", "drawing", "source", "target")
VISIBLE = {
    Screen.INSPECT: (*_PAIR, "why", "effect"),
    Screen.CORRECT: (*_PAIR, "correcting"),
    Screen.RULES: ("header", "rules", "effect"),
    Screen.QUESTIONS: ("header", "questions"),
    Screen.LEARN: (*_PAIR, "review"),
}


def resource(name: str) -> str:
    return (files(__package__) / name).read_text(encoding="utf-8")


def render(panel: str, state: ViewState) -> str:
    try:
        return _render(panel, state)
    except InputError as error:  # a rule may be past the engine's limits on this one pair
        return f'<p class="bad">{escape(str(error))}</p>'


def _render(panel: str, state: ViewState) -> str:
    template = _templates().get_template("pairs.html" if panel in _PAIR else f"{panel}.html")
    return str(getattr(template.module, panel)(state))


@cache
def _templates() -> Environment:
    environment = Environment(
        loader=FunctionLoader(resource),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters |= {
        "clause": lambda rule: format_clause(replace(rule, weight=None)),
        "count": "{:,}".format,
        "decimal": "{:.1f}".format,
        "diagram": lru_cache(1024)(lambda rule: draw(diagram(rule), legend=False).svg),
        "gloss": lru_cache(1024)(further_gloss),
        "title": lru_cache(1024)(title),
        "weight": weight_label,
    }
    environment.globals |= {
        "Screen": Screen,
        "PairFilter": PairFilter,
        "LEAST_FOR_TRIAL": LEAST_FOR_TRIAL,
        "rule_changes": rulelist.rule_changes,
        "rule_rows": rulelist.rule_rows,
        "draw": draw,
        "found_words": found_words,
        "listed_words": listed_words,
        "id_of": pairlist.id_of,
        "why_empty": pairlist.why_empty,
        "legend_of": legend_of,
        "picture_of": open_pair.picture_of,
        "right_to_left": right_to_left,
        "disabled_rules": edits.disabled_rules,
        "vocabulary": rulelist.vocabulary,
        "opposes": opposes,
        "open_questions": questions.count_open,
        "outcome_of": open_pair.outcome_of,
    }
    return environment
