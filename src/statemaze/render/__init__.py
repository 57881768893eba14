"""Scenes in, pictures out: one renderer a format."""
