"""Least squares in exact arithmetic, and the chapter's estimators on real data."""
