"""The links of the whole open text, with the user's corrections."""

from ilpalign.formats.chunks import Chunk
from ilpalign.formats.writing import Writing
from ilpalign.model.aligning import AlignmentJob, render_chunk
from ilpalign.model.model import Model
from ilpalign.model.preparation import prepare_model
from ilpalign.reading.corrections import CorrectedPairs
from ilpalign.reading.files import CHUNK
from ilpalign.runtime.workers import Threads
from ilpalign.workbench.session import Session


def export_links(session: Session, format: str) -> bytes:
    """Return what `align --corrections` writes. It reads the saved work from the disk, so any thread may call it."""
    model, corpus = prepare_model(Model.load(session.folder), session.corpus, session.reading)
    job = AlignmentJob(model, writing=Writing(format), corrections=CorrectedPairs.read(session.corrections.folder))
    chunks = ((chunk, None) for chunk in Chunk(corpus).split(CHUNK))
    return b"".join(rendered.links for rendered, _ in Threads().map(render_chunk, job, chunks))
