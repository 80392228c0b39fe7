"""The value of a formula, once the parameters have theirs. Each operator is taken from its definition."""
