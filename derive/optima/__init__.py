"""Global optima and zeros in one variable: in closed form, or by a search in floats made exact."""
