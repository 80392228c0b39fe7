"""Formulas and derivations as text, LaTeX and Markdown."""
