"""The rules of an oral gate."""
