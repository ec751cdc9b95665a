"""Core values and stored records as messages. All escaping and every length limit is here."""
