"""A package, so that its server and browser stop as soon as its tests are over."""
