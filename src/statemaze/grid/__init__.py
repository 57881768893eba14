"""Turn-aware shortest paths on arrays."""
