"""The job interview's routes and bodies."""
