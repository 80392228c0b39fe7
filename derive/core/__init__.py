"""What every layer shares: errors, limits, scopes, steps and the nodes of a formula."""
