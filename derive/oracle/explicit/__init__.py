"""Explicit numbers and matrices, exact or rough, which may hold random variables and unknowns."""
