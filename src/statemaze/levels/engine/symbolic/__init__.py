"""Audits over sets of states, which are held as binary decision diagrams.

A *place* is a region of plain floor or a stop. A *valuation* is all of a state except its place:
flags, items, crates and things used. Each place has one diagram, a StateSet, which holds the
valuations with which the player can be there.

Bryant, "Graph-based algorithms for Boolean function manipulation", 1986.
"""
