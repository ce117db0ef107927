"""The rules of a drill. No I/O."""
