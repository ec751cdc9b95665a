"""/attack, /damage, /defend and /heal, their cards, and the tracker's Attack and Dodge."""
