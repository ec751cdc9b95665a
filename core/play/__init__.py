"""What lasts beyond one roll: characters, wounds, fights and luck."""
