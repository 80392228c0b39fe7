"""What needs only moments and sums, for samples of symbolic size and for any random variables."""
