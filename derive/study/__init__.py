"""Tables, plots, audits, fitting and simulation."""
