"""/undo, and the buttons that take a step back where it was made."""
