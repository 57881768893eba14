"""Maps made in Tiled or LDtk: a reader gives *things*, and a legend makes tiles of them."""
