"""Derivatives, limits, products, integrals and series, each by a few general rules."""
