"""Joins the parts that do not know of each other."""
