from .api.aligning import align as align, align_files as align_files, anchors as anchors
from .api.coverage import coverage as coverage, reach as reach
from .api.inducing import induce as induce
from .api.inspecting import (
    check_rules as check_rules,
    diff_links as diff_links,
    explain as explain,
    export_aleph as export_aleph,
    export_facts as export_facts,
    rule_stats as rule_stats,
)
from .api.learning import learn as learn, learn_files as learn_files
from .api.scoring import agree as agree, evaluate as evaluate, score as score
from .api.subtrees import (
    align_subtrees as align_subtrees,
    cross_validate_subtrees as cross_validate_subtrees,
    diagnose as diagnose,
    learn_subtrees as learn_subtrees,
    save_diagnosis as save_diagnosis,
)
from .api.viewing import draw as draw, report as report
from .corpus.bitext import Bitext as Bitext
from .corpus.errors import InputError as InputError
from .corpus.links import Annotated as Annotated, Gold as Gold, Links as Links
from .evaluation.effects import diff_rules as diff_rules
from .formats.links import format_links as format_links, read_links as read_links
from .formats.writing import Writing as Writing, convert as convert
from .induction.options import LearningOptions as LearningOptions
from .links.lexicon import lexicon as lexicon
from .links.projection import project as project
from .links.symmetrization import symmetrize as symmetrize
from .model.curves import curve as curve
from .model.model import Model as Model
from .parsing.parser import parse as parse
from .propagation.fixpoint import Alignment as Alignment
from .reading.files import parse_file as parse_file, read_bitext as read_bitext, stream_bitext as stream_bitext
from .reading.inputs import Inputs as Inputs
from .reading.links import read_annotated as read_annotated, read_linked as read_linked
from .reading.memory import as_bitext as as_bitext
from .reading.options import Reading as Reading
from .rules.printer import format_rules as format_rules
from .rules.reader import parse_rules as parse_rules, read_rules as read_rules
from .runtime.cluster import connect as connect
from .runtime.workers import Threads as Threads
from .subtrees.files import read_tree_files as read_tree_files, write_node_links as write_node_links
from .subtrees.storage import load_subtree_model as load_subtree_model, save_subtree_model as save_subtree_model
from .subtrees.word_links import WordLinks as WordLinks
from .workbench.server import serve as serve
