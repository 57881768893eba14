"""Builds and runs a program, hunts for a case that it fails, and shrinks that case."""
