"""A model: rules, the relations that they use, and the learned sources of their anchors and evidence."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import Self

from ilpalign.corpus import Bitext, Facts, InputError, Links
from ilpalign.evidence.methods import forget_rare, gather_facts, method_named
from ilpalign.evidence.source import EvidenceSource
from ilpalign.formats.text import File, read_text
from ilpalign.formats.together import checksum, reading_together
from ilpalign.model.folder import (
    BACKGROUND,
    RULES,
    check_destination,
    find_model,
    prepare_destination,
    replacing_model,
    verify_files,
)
from ilpalign.model.gold_sets import GoldSet, absent_pairs, check_gold_is_kept, gold_beside, keep_gold
from ilpalign.model.manifest import MANIFEST, Manifest, damage_error, format_manifest, read_manifest
from ilpalign.propagation.fixpoint import Alignment, propagate
from ilpalign.propagation.program import Program, compile_rules
from ilpalign.reading.memory import Sentence, Text, bitext_of
from ilpalign.reading.trees import match_annotation
from ilpalign.rules.background import background_of
from ilpalign.rules.checks import check_rules
from ilpalign.rules.printer import format_rules
from ilpalign.rules.reader import read_rules
from ilpalign.rules.syntax import WEIGHT_UNIT, RuleSet
from ilpalign.rules.vocabulary import Vocabulary, with_evidence
from ilpalign.runtime.progress import log
from ilpalign.runtime.workers import Workers


@dataclass(frozen=True, eq=False, repr=False)
class Model:
    """Rules, with the learned sources of their anchors and evidence. It never changes, so threads may share it."""

    rules: RuleSet
    background: RuleSet  # the relations that ship, and the user's own
    sources: Mapping[str, EvidenceSource]
    manifest: Manifest
    own_background: str = ""  # the text of the user's background files
    origin: Mapping[str, str] = field(default_factory=dict)  # checksums of the files whose edits this model holds
    gold: tuple[GoldSet, ...] = ()  # of the gold that it was taught, the sets that are at hand

    @classmethod
    def load(cls, path: File, rules: RuleSet | None = None) -> Self:
        """Read a model from its folder.

        :param path: A folder that `save` or `ilpalign learn` wrote, or the name of a model that ships.
        :param rules: Rules to use in place of its own rule file, which is then not read.
        :return: The model, with the user's edits to its rules.
        >>> ilpalign.Model.load("en-fr")
        <Model of en-fr: ... rules over hmm>
        """
        folder = find_model(path)
        with reading_together(folder) as whole:
            model = cls._read(whole, rules)
        return replace(model, gold=gold_beside(folder, model.manifest))

    @classmethod
    def _read(cls, folder: Path, rules: RuleSet | None) -> Self:
        manifest = read_manifest(folder)
        found = verify_files(folder, manifest)
        own = read_text(folder / BACKGROUND) if (folder / BACKGROUND).exists() else ""
        sources = {method: method_named(method).load(folder) for method in manifest.methods}
        background = background_of({str(folder / BACKGROUND): own}, manifest.relation_files)
        model = cls(RuleSet(), background, sources, manifest, own, found)
        if rules is not None:
            return replace(model.with_rules(rules), origin={**found, RULES: ""})
        rules = read_rules(folder / RULES, model.background, model.vocabulary)
        if found.get(RULES) != manifest.files.get(RULES):
            check_whole(folder / RULES, rules, manifest)
        return replace(model, rules=rules)

    def save(self, path: File, force: bool = False) -> None:
        """Write the model to a folder, in place of any unedited model there. Its gold goes beside the folder.

        :param path: The folder.
        :param force: Also write into a folder that is no model, or over edits or gold that this model lacks.
        >>> ilpalign.Model.load("en-fr").save("my-model")
        >>> ilpalign.Model.load("my-model")
        <Model of en-fr: ... rules over hmm>
        """
        prepare_destination(Path(path))
        with replacing_model(Path(path)) as folder:
            if not force:
                check_destination(Path(path), self.origin)
                self.check_holds_gold_of(Path(path))
            try:
                keep_gold(Path(path), self.gold)
            except (OSError, InputError) as error:  # the model is worth more than a copy of files that the user has
                log.warning(f"The gold cannot be kept beside {path}, so keep its files for learning again. {error}")
            (folder / RULES).write_bytes(format_rules(self.rules).encode())
            if self.own_background:
                (folder / BACKGROUND).write_bytes(self.own_background.encode())
            for source in self.sources.values():
                source.save(folder)
            files = {file.name: checksum(file) for file in sorted(folder.iterdir())}
            editable = [RULES, BACKGROUND, *(name for method in self.sources for name in method_named(method).editable)]
            unedited = {name: self.manifest.unedited.get(name, files[name]) for name in editable if name in files}
            manifest = replace(self.manifest, files=files, unedited=unedited)
            (folder / MANIFEST).write_bytes(format_manifest(manifest))

    def check_holds_gold_of(self, folder: Path, forcible: bool = True) -> None:
        """Stop if the model in the folder was taught gold that this one was not."""
        check_gold_is_kept(folder, self.gold, absent_pairs(self.manifest, self.gold), forcible)

    def __repr__(self) -> str:
        languages = "-".join(self.manifest.languages) or "unnamed languages"
        return f"<Model of {languages}: {len(self.rules.rules)} rules over {', '.join(self.sources)}>"

    @cached_property
    def vocabulary(self) -> Vocabulary:
        """What rules may use with this model."""
        return with_evidence(self.manifest.evidence, bool(self.manifest.statistics))

    @cached_property
    def program(self) -> Program:
        return compile_rules(self.rules, self.background)

    def with_rules(self, rules: RuleSet) -> Self:
        """Return a copy of the model with other rules.

        :param rules: They are checked against the model's relations and evidence.
        :return: The copy, which shares the statistics.
        >>> ilpalign.Model.load("en-fr").with_rules(ilpalign.parse_rules("align(E, F) :- likely(E, F, high)."))
        <Model of en-fr: 1 rules over hmm>
        """
        check_rules(rules, self.background, self.vocabulary)
        return replace(self, rules=rules)

    def with_background(self, files: Sequence[File]) -> Self:
        """Return the model with the further relations of these files."""
        texts = {BACKGROUND: self.own_background} | {str(path): read_text(path) for path in files}
        background = background_of(texts, self.manifest.relation_files)
        return replace(self, background=background, own_background="\n".join(filter(None, texts.values())))

    def with_schemes(self, schemes: tuple[str, str]) -> Self:
        settings = {**self.manifest.settings, "schemes": list(schemes)}
        return replace(self, manifest=replace(self.manifest, schemes=schemes, settings=settings))

    def with_anchors(self, method: str, source: EvidenceSource) -> Self:
        """Return the model with the anchors of this source, which is added if it is new."""
        sources = {**self.sources, method: source}
        return replace(self, sources=sources, manifest=replace(self.manifest, anchors=method, methods=tuple(sources)))

    def with_min_confidence(self, least: float | None) -> Self:
        """Return the model that gives only links of this confidence, with a lower threshold if it takes one."""
        if least is None:
            return self
        if not 0 < least < 1:
            raise InputError(
                f"--min-confidence {least:g} is not a probability. Give a number between 0 and 1, such as 0.8."
            )
        settings = dict(self.rules.settings) | {"min_confidence": min(round(WEIGHT_UNIT * least), WEIGHT_UNIT - 1)}
        threshold = settings.get("threshold", 0)
        even = settings.get("even", threshold)
        if (wanted := even + round(WEIGHT_UNIT * math.log(least / (1 - least)))) < threshold:
            settings |= {"threshold": max(wanted, 0), "even": even}
        return self.with_rules(replace(self.rules, settings=tuple(settings.items())))

    def adapt(self, text: Text, workers: Workers) -> Self:
        """Return the model with its statistics updated on a new corpus. Its rules stay as they are."""
        updates = {name: update for name in self.sources if (update := method_named(name).adapt)}
        if not updates:
            raise InputError(f"--adapt updates the statistics of hmm, and this model has {' and '.join(self.sources)}.")
        bitext = self.annotate(text, workers)
        fresh = {name: update(self.sources[name], bitext, workers) for name, update in updates.items()}
        fresh = fresh if self.manifest.settings.get("keep_rare") else forget_rare(fresh, bitext)
        return replace(self, sources={**self.sources, **fresh})

    def annotate(self, text: Text, workers: Workers | None = None) -> Bitext:
        """Return the text with trees on the sides where the model has them, parsed if need be, and none elsewhere."""
        return match_annotation(bitext_of(text), self.manifest.parsed, self.manifest.languages, workers)

    def facts_of(self, bitext: Bitext) -> Facts:
        """Return what the rules see of a bitext that is annotated already."""
        manifest = self.manifest
        return gather_facts(self.sources, manifest.anchors, bitext, manifest.schemes, manifest.statistics)

    def observe(self, text: Text, links: Links | None = None) -> Facts:
        """Return what the rules see of a text.

        :param text: A bitext, or (source sentences, target sentences).
        :param links: Another aligner's links, to serve as the anchors.
        :return: The words and trees as `bitext`, the `anchors`, the `evidence` by predicate with its scores, and
            the vote of the `statistics`.
        >>> text = ilpalign.read_bitext("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
        >>> ilpalign.Model.load("en-fr").observe(text).evidence["likely"].scores.max() > 0.9
        np.True_
        """
        facts = self.facts_of(self.annotate(text))
        return facts if links is None else replace(facts, anchors=links)

    def align(self, text: Text, rounds: int | None = None) -> Alignment:
        """Align a text on this thread. For a corpus, `ilpalign.align` uses every core and checks the languages.

        :param text: A bitext, or (source sentences, target sentences).
        :param rounds: The most rounds of rules to run; 0 gives the anchors.
        :return: The links, each with its confidence, rule and round.
        >>> text = ilpalign.read_bitext("examples/unseen.en.conllu", "examples/unseen.fr.conllu")
        >>> ilpalign.Model.load("en-fr").align(text).links.of_pair(0)[:2]
        [(0, 0), (1, 1)]
        """
        return propagate(self.program, self.observe(text), rounds)

    def align_pair(self, source: Sentence, target: Sentence) -> list[tuple[int, int]]:
        """Align one sentence with its translation.

        :param source: A list of tokens, a string of tokens, or a spaCy Doc or Span.
        :param target: The same for the translation.
        :return: The links as (source position, target position), from 0.
        >>> ilpalign.Model.load("en-fr").align_pair(["the", "red", "car"], ["la", "voiture", "rouge"])
        [(0, 0), (1, 2), (2, 1)]
        """
        return self.align(([source], [target])).links.of_pair(0)


def check_whole(path: Path, rules: RuleSet, manifest: Manifest) -> None:
    """Refuse a rule file that was cut off in a comment: it parses, but ends in mid-line and lacks rules."""
    short = len(rules.clauses) + len(rules.settings) < len(manifest.learned)
    last_line = path.read_bytes().rpartition(b"\n")[2].strip()
    if short and (not path.stat().st_size or (last_line.startswith(b"%") and not last_line.endswith(b")."))):
        raise damage_error(path, "it stops in mid-line; if you removed its last rules, end it with a line break")
