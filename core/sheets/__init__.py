"""Characters: their sheets, changes to them, and the readers of other people's files."""
