"""The odds of a whole fight. Each blow's chances are exact, and only the course of the fight is sampled.

`tactics` says what a fighter does. `pairings`, `blows` and `conditions` ask the engine what comes of that, and `tables`
gathers the answers. `course` plays many fights from them at once, and `summary` counts how they ended.
"""
