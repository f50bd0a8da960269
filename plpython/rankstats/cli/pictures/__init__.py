"""The drawing behind `rankstats plot`. It needs matplotlib, so commands import it when run."""
