"""Fights: their order and rounds, and the blows that are dealt in them."""
