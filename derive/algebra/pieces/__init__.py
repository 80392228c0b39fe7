"""Piecewise formulas, as ascending breakpoints with a smooth formula between each two."""
