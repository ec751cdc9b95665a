"""The OpenD6 rules of a roll: die codes, the Wild Die, house rules and simplification."""
