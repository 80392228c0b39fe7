"""Rules for expectations."""
