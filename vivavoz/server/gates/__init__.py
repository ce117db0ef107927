"""The oral gates' routes and bodies."""
