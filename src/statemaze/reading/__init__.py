"""From bytes to text, lines and rows of symbols."""
