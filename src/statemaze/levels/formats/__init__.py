"""The files that a level is read from."""
