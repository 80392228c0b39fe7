"""Theorems that the notation cannot state, as derivations."""
