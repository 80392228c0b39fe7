"""Named estimators, claims and printed tables. They are definitions and facts of print, never results."""
