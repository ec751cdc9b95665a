"""/effect and /cast. Their cards are those of combat."""
