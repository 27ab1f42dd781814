from .arrays import (
    Bools as Bools,
    Floats as Floats,
    Ints as Ints,
    distinct as distinct,
    find as find,
    ranges as ranges,
    starts_of as starts_of,
    sums as sums,
    table_cells as table_cells,
)
from .bitext import MAX_WORDS as MAX_WORDS, SIDES as SIDES, Bitext as Bitext, Words as Words
from .column import Column as Column
from .errors import InputError as InputError, count_noun as count_noun
from .facts import NO_SCHEME as NO_SCHEME, Evidence as Evidence, Facts as Facts, Levels as Levels
from .links import (
    PAIR_SHIFT as PAIR_SHIFT,
    POSITION_BITS as POSITION_BITS,
    POSITION_MASK as POSITION_MASK,
    Annotated as Annotated,
    Gold as Gold,
    Links as Links,
    all_word_pairs as all_word_pairs,
    link_keys as link_keys,
)
from .shapes import NUMBER as NUMBER, SIGN as SIGN, shape as shape, width as width
from .side import (
    ANNOTATION as ANNOTATION,
    NO_HEAD as NO_HEAD,
    OFFSETS as OFFSETS,
    OPTIONAL_COLUMNS as OPTIONAL_COLUMNS,
    Side as Side,
    SideBuilder as SideBuilder,
)
from .trees import (
    HEAD_ROLE as HEAD_ROLE,
    Tree as Tree,
    TreePairs as TreePairs,
    Trees as Trees,
    bottom_up_order as bottom_up_order,
    project_dependencies as project_dependencies,
)
