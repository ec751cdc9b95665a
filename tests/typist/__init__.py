"""Type sheets out as people do, from a seed, so that the reader can be tested without collecting files.

`uv run python -m tests.typist 2000` reads that many, and shows each that does not come back right.
"""
