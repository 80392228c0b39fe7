"""Statistics of normal data, reduced to one normal variable and one independent scale."""
