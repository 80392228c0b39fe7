"""The normal form that decides equality between scalars, and the inequalities that stand on it."""
