"""What the prose of a page says, found from its words alone. Formulas stay text here."""
