"""Lays a small graph out so that nothing on it covers anything else."""
