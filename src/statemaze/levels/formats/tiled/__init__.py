"""Maps made in Tiled, read through pytiled-parser."""
