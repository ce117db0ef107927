"""The rules of a class. No I/O."""
