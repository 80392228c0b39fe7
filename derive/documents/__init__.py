"""Checking a whole paper: its formulas are found, read in the page's own setting, and judged link by link."""

DOCUMENT_SUFFIXES = (".tex", ".md", ".markdown", ".qmd", ".rmd", ".ipynb", ".txt")
