"""Bounds that hold for every point of a wide box. Nothing in them is estimated.

A ball follows one number to many digits. An interval follows a whole range in floats, for many boxes at once.
"""
