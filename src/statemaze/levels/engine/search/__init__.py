"""Searches for a cheapest solution: by single moves, by hops, or by pushes."""
