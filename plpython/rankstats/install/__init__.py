"""Installing into any database: directly, as a script for other tools, or as an extension."""
