"""Turns a level into flat arrays and packed states, on which every search runs."""
