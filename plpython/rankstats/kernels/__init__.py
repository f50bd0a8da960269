"""The mathematics, as ordinary Python. Both editions are generated from these files."""
