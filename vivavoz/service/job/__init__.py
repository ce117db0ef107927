"""Job interviews."""
