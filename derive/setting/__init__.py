"""What a page's names mean: declarations, the five models, and what is taken as given."""
