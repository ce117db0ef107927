"""What the rules know of Spanish and English."""
