"""A reply as a plain value: its parts, the ids of its buttons, escaping and length limits."""
