"""A record of each change, by which it can be taken back."""
