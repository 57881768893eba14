"""Turns scenes into pictures, with one renderer for each format."""
