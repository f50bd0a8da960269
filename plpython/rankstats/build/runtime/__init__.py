"""Definitions that replace the kernels' own of the same name inside a server."""
