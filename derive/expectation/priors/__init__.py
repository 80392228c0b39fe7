"""Means over normal data whose mean has a prior, such as Bayes risks."""
