"""Files as a run of pieces: prose, displayed formulas, and the marks of sections and theorems."""
