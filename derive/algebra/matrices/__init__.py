"""The algebra of named matrices and vectors of symbolic sizes, with no probability."""
