"""Settings, models and the compute scheduler."""
