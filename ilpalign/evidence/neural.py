"""A multilingual encoder as evidence: words whose vectors are alike in context tend to translate each other."""

import json
import threading
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from typing import Any

import numpy as np

from ilpalign.corpus import Annotated, Bitext, Evidence, Floats, InputError, Ints, Links, Side
from ilpalign.evidence.source import EvidenceMethod, LinkPrior, Observation
from ilpalign.runtime.progress import track
from ilpalign.runtime.workers import Workers

ENCODER, LAYER = "sentence-transformers/LaBSE", 6  # the middle layers know words best, and half the work is saved
FILE = "neural.json"
PAIRS_AT_ONCE = 256  # bounds the memory
BATCH_SUBWORDS = 1500
WORD_LETTERS = 50  # a longer token is a URL or the like, and its start says enough
SHARPNESS = 30.0  # of the softmax over cosines
SIMILAR = {
    "trace": 0.01,
    "faint": 0.04,
    "low": 0.1,
    "fair": 0.2,
    "medium": 0.35,
    "high": 0.55,
    "strong": 0.75,
    "certain": 0.9,
}
ALONE_LINKED, ALONE_ANCHORED = 0.35, 0.7
# The HMMs multiply a link's weight by the square of its likeness, and that of staying unlinked by UNLINKED.
FLOOR, UNLINKED = 0.003, 0.3

encoder_lock = threading.Lock()  # torch uses every core by itself


@dataclass(frozen=True)
class Encoder:
    """A pretrained encoder, by its name or folder, and the layer whose vectors are compared."""

    encoder: str
    layer: int

    def observe(self, bitext: Bitext) -> Observation:
        keys, values = [], []
        chunks = -(-len(bitext) // PAIRS_AT_ONCE)
        for chunk in track(bitext.chunks(PAIRS_AT_ONCE), "Encoding", chunks) if chunks > 1 else [bitext]:
            with encoder_lock:
                sides = [list(self.vectors(side)) for side in chunk.sides]
            for source, target in zip(*sides, strict=True):
                cells, found = compare_words(*source, *target)
                keys.append(Links.of_arrays(0, *cells, 1))
                values.append(found)
        return observation(Links.join(keys), *np.concatenate([np.zeros((2, 0)), *values], axis=1))

    def vectors(self, side: Side) -> Iterator[tuple[Floats, Ints]]:
        """Yield for each sentence a unit vector for each subword, and the word that each belongs to.

        A sentence that is too long for the encoder goes through it in several windows.
        """
        import torch

        tokenizer, model = load_encoder(self.encoder, self.layer)
        words = [[word[:WORD_LETTERS] for word in side.tokens(sentence)] or [""] for sentence in range(len(side))]
        longest = min(tokenizer.model_max_length, model.config.max_position_embeddings - 2)
        tokenized = tokenizer(
            words, is_split_into_words=True, truncation=True, max_length=longest, return_overflowing_tokens=True
        )
        windows = tokenized["input_ids"]
        states: dict[int, Floats] = {}
        waiting = sorted(range(len(windows)), key=lambda window: -len(windows[window]))
        while waiting:
            size = max(1, BATCH_SUBWORDS // len(windows[waiting[0]]))
            batch, waiting = waiting[:size], waiting[size:]
            inputs = {"input_ids": [windows[window] for window in batch]}
            padded = tokenizer.pad(inputs, return_tensors="pt", padding_side="right")
            with torch.inference_mode():
                hidden = torch.nn.functional.normalize(model(**padded.to(model.device)).last_hidden_state, dim=-1)
            states.update(zip(batch, hidden.float().cpu().numpy(), strict=True))
        owners = np.array(tokenized["overflow_to_sample_mapping"])
        for own in np.split(np.arange(len(windows)), np.flatnonzero(np.diff(owners)) + 1):
            word = np.array([-1 if word is None else word for window in own for word in tokenized.word_ids(window)])
            yield np.concatenate([states[window][: len(windows[window])] for window in own])[word >= 0], word[word >= 0]

    def save(self, folder: Path) -> None:
        (folder / FILE).write_text(json.dumps(asdict(self)), "utf-8")


def compare_words(
    source: Floats, source_words: Ints, target: Floats, target_words: Ints
) -> tuple[tuple[Ints, Ints], Floats]:
    """Return the word pairs that reach FLOOR, and two rows of scores, each the maximum over their subwords.

    The scores are the geometric mean of the two directions' softmax, and whether they are each other's nearest.
    """
    if not len(source) or not len(target):
        return (source_words[:0], source_words[:0]), np.zeros((2, 0))
    weights = np.exp(SHARPNESS * (source @ target.T - 1))
    forward, reverse = weights / weights.sum(axis=0), weights / weights.sum(axis=1, keepdims=True)
    nearest = (weights == weights.max(axis=0)) & (weights == weights.max(axis=1, keepdims=True))
    found = np.stack((np.sqrt(forward * reverse), nearest))
    rows, first_rows = np.unique(source_words, return_index=True)
    columns, first_columns = np.unique(target_words, return_index=True)
    found = np.maximum.reduceat(np.maximum.reduceat(found, first_rows, axis=1), first_columns, axis=2)
    i, j = np.nonzero(found[0] >= FLOOR)
    return (rows[i], columns[j]), found[:, i, j]


def observation(cells: Links, agreed: Floats, nearest: Floats) -> Observation:
    mutual = cells.where(nearest > 0)
    evidence = {"similar": Evidence.of_scores(cells, agreed, SIMILAR), "nearest": Evidence(mutual)}
    links, anchors = cells.where(agreed >= ALONE_LINKED), mutual & cells.where(agreed >= ALONE_ANCHORED)
    return Observation(links, anchors, evidence, LinkPrior(cells, (agreed / FLOOR) ** 2, UNLINKED / FLOOR**2))


@cache
def load_encoder(encoder: str, layer: int) -> tuple[Any, Any]:
    try:
        import torch
        import transformers
    except ImportError:
        raise InputError('--neural needs PyTorch and transformers. In a clone, run: pip install ".[neural]"') from None
    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        config = transformers.AutoConfig.from_pretrained(encoder, trust_remote_code=False)
        config.num_hidden_layers = min(layer, config.num_hidden_layers)
        tokenizer = transformers.AutoTokenizer.from_pretrained(encoder, trust_remote_code=False, add_prefix_space=True)
        model = transformers.AutoModel.from_pretrained(encoder, config=config, trust_remote_code=False)
    except (OSError, ValueError) as error:
        raise InputError(f"The encoder {encoder} cannot be loaded: {str(error).splitlines()[0]}") from None
    return tokenizer, model.to("cuda" if torch.cuda.is_available() else "cpu").eval()


def learn(
    bitext: Bitext, gold: Annotated | None, workers: Workers, *, encoder: str = ENCODER, layer: int = LAYER
) -> Encoder:
    """Check that the encoder loads. It is not trained: the rules learn how far to trust it."""
    if layer < 1:
        raise InputError(f"neural.layer is {layer}. Layers count from 1.")
    load_encoder(encoder, layer)
    return Encoder(encoder, layer)


def load(folder: Path) -> Encoder:
    return Encoder(**json.loads((folder / FILE).read_text("utf-8")))


METHOD = EvidenceMethod(learn, load, {"similar": SIMILAR, "nearest": {}}, {"encoder": str, "layer": int})
