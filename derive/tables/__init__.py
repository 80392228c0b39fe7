"""Tables, plots and audits of curves."""
