"""Definitions that replace the kernels' own of the same name inside a server.

The build reads these as source text. Nothing imports them.
"""
