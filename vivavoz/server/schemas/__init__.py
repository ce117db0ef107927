"""The bodies of the REST routes. They are public for good: add fields, never change one."""
