"""Indices, and the normal form of sums over them."""
