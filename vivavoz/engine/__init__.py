"""What every format runs on."""
