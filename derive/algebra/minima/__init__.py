"""Minimisers in closed form, with their proofs."""
