"""The mean of an explicit function of a few random variables."""
