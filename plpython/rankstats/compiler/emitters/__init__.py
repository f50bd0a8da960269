"""From the typed tree to each target's code."""
