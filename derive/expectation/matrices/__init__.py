"""Moments of polynomials in random vectors, gradients, and least points of quadratics in vectors."""
