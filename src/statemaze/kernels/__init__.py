"""What the compiled searches share: flat arrays, a heap, tables and budgets."""
