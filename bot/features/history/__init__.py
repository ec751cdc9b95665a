"""/history and /luck."""
