"""The rules of the gates. No I/O."""
