"""Rolls that involve the table: calls, contests and luck."""
