% A subtree model of one rule: link the roots of the two trees.
align(E, F) :- is_root(E), is_root(F).
