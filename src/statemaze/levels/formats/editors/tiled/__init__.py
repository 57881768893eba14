"""Maps made in Tiled, from its oldest XML to its newest JSON."""
