"""The drills' routes and bodies."""
