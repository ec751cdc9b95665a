"""What the bot does, as named transactions. Commands and buttons share them, and none knows Discord."""
