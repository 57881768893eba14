"""Audits over sets of states, which are held as binary decision diagrams.

A *place* is a region of plain floor or a stop. A *valuation* is all of a state but its place: flags,
items, crates and things used. For each place there is one diagram: a set of states.

Bryant, "Graph-based algorithms for Boolean function manipulation", 1986.
"""
