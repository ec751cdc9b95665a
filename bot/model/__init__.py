"""Plain records, and who may do what with them. Nothing here knows Discord or the database."""
