"""The engine's working variables. `translation` maps the author's names onto them, and back."""

from derive.core.vocabulary import OBSERVATION, UNKNOWN, working

Z, Delta = OBSERVATION, UNKNOWN
s, nu, p = working("s"), working("nu"), working("p")
