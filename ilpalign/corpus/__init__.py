"""Sentences, trees and links as arrays: the types that every other package works with.

They are listed in __init__.pyi and imported on first use, so that `InputError` alone loads no NumPy.
"""

import lazy_loader

__getattr__, __dir__, __all__ = lazy_loader.attach_stub(__name__, __file__)
