"""Integrals on whole arrays of nodes, in floats or in pairs of floats.

Every number carries an estimate of its error. What cannot be vouched for comes out as NaN or with a large
error, never as an exception, and the caller then takes a slower route. Callers silence NumPy's warnings.
"""
