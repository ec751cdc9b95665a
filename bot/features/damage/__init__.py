"""/damage, with Apply and Undo."""
