"""Tokens from raw text, and trees from a parser."""
