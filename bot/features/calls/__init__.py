"""/call: the whole table rolls in one message."""
