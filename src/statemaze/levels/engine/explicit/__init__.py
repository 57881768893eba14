"""Audits that store every state and every move, which is called explicit search."""
