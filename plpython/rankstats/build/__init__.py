"""Turns the kernels and `sql/` into CREATE statements, migrations and extension files."""
