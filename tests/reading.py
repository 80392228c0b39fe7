"""Conditions, as tests write them."""

from sympy import And

from derive.setting.scopes import declared_scope


def parse_condition(source, model="normal"):
    return And(*declared_scope(model, [source]).conditions)
