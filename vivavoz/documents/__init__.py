"""Reads users' files and the shipped content into plain values."""
