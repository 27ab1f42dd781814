"""Inductive logic programming: the bridge to the search in prolog/, and the ways to pose it a task."""
