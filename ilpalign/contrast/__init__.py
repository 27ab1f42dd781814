"""How the constructions of two languages correspond."""
