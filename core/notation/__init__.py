"""Typed rolls: text -> tokens -> syntax tree -> a request -> a result, or its odds."""
