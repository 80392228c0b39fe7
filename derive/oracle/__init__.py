"""The second route: concrete instances of a setting, at which operators are valued from their definitions."""
