"""One module per area; each has a `measure()` that yields rows."""
