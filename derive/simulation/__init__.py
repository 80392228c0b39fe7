"""Experiments whose draws are fed to the same estimators that the algebra works on."""
