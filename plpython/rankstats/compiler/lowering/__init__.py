"""From Python to the typed tree: names, types, inlining, and what is refused."""
