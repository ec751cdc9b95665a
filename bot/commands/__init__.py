"""A module for each command, with its buttons: read the options, call `core`, send."""
