"""Proofs of an inequality in a few variables, by cutting its range into boxes and bounding it on each."""
