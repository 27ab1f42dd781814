"""How large a rule file may be. Each limit is far above what people write, and far below what stalls a machine."""

MAX_FILE_SIZE = 16_000_000  # characters
MAX_FACTS = 300_000  # three times a large bilingual dictionary
MAX_RULES = 5_000  # clauses other than ground facts; a learned file has a few hundred
MAX_RELATIONS = 300  # that one file defines; the background has about 40
MAX_BODY = 32  # literals; a learned rule has under ten
MAX_ARITY = 6
MAX_DEPTH = 32  # relations that are defined through each other, one inside the next
MAX_WEIGHT = 1_000  # the sum of MAX_RULES weights, in thousandths, is then exact even as a float
MAX_GROUPS = 3  # sets of variables in one clause that no literal connects: the join tries every combination
MAX_TOKENS = 1_000_000  # names and signs in a file; a plain ground fact is one
MAX_CLAUSE_TOKENS = 1_000  # above what MAX_BODY literals of MAX_ARITY arguments take
