"""/campaign, /party and /award."""
