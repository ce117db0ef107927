"""The rules of a job interview. No I/O."""
