"""From each form of declaration to the objects that stand for it in a schema."""
