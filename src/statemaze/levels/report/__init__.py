"""Moves and audits in a designer's words."""
