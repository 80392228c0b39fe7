"""What the `normal` and `means` models share: every operator comes down to expectations over Z and s."""
