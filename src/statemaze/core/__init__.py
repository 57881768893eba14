"""The errors and records that all parts share, and the search over any states."""
