"""A level and its play as a scene."""
