"""Hand-written SQL: signatures, labels, comments, aggregates and examples."""
