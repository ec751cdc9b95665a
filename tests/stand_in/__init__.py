"""A stand-in for Discord on loopback, which drives real bot processes. Linux only.

It checks every message against Discord's documented limits, and can inject faults. It has never been
compared with Discord itself.
"""
