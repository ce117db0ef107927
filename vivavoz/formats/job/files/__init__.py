"""Reads question banks and notes on industries."""
