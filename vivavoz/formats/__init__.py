"""One package for each kind of interview. None imports another."""
