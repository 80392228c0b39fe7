"""Formulas as fast functions: lower once, print per language."""
