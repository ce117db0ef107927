"""A teacher's own concepts."""
