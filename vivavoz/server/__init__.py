"""The routes and the transports: thin shells around the service."""
