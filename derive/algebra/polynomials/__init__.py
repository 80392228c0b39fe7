"""Expanding, factoring and tidying. Whatever is not arithmetic is one more variable."""
