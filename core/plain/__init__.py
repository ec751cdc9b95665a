"""Ordinary dice as values: `Dice`, `DiceState` and `DiceSet`."""
