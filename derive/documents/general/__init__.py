"""The most general reading of a formula, for pages that leave their names undeclared.

Unknown functions stay opaque, what may be a matrix does not commute, and a sum, an integral or a mean is
linear and nothing more. Both sides are taken to have values.
"""
