"""The rules of a teacher's class."""
