"""The named laws, as data. No moment or closure fact is stated here: the engines derive them."""
