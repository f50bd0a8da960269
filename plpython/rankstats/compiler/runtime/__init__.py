"""What compiled Python calls inside a server. A body gets a copy of just the parts that it uses.

It must run on Python 3.9, and its top-level names share one namespace.
"""
