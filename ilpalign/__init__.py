"""A word aligner whose links are decided by Prolog rules that it learns.

The public names are listed once, in __init__.pyi, where editors and type checkers find them too. Each is imported on
first use, so that `ilpalign --help` loads no NumPy.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
