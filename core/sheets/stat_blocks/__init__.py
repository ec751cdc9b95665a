"""Read pasted stat blocks: text -> tidy lines -> pieces -> characters."""
