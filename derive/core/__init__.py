"""What a formula and its derivation are made of: nodes, functions, settings, scopes, steps and refusals."""
