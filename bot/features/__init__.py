"""One module or folder for each thing that users can do. `bot.app` calls each one's `setup`."""
