"""Choosing values that keep a scope's conditions. Whatever is proposed here is checked before it is used."""
