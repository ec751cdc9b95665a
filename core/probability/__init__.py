"""Exact probability, in integers: distributions, their arithmetic, and what it costs."""
