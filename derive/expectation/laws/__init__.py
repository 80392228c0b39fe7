"""Functions of variables whose laws are known, by integrating or summing against densities."""
