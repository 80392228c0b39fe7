"""The one grammar, for plain text, Unicode and LaTeX.

The passes are `scanner` (characters), `typesetting` (LaTeX's markup), `brackets` (calls and bars),
`rules` (the tree) and `builder` (SymPy).
"""
