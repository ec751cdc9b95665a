"""/simplify and /table."""
