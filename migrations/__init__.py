"""Generated migrations. `make migrations` writes them."""
