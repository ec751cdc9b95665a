"""How hurt someone is, and the tables that turn damage into harm."""
