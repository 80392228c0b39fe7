"""The signs that a formula can take under a scope, and the cases in which they are settled."""
