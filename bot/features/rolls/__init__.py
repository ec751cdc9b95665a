"""/roll, and the buttons under a roll."""
