"""From the declared Python functions to each edition's SQL, and from that to migrations."""
