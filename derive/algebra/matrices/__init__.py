"""The normal form of products of matrices and vectors."""
