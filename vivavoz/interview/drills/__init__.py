"""The rules of a drill."""
