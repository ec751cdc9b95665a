"""The edge with Discord: admit an interaction, route it, and send what answers it."""
