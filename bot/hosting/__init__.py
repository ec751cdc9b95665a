"""Running the bot as a service: start-up, shutdown and health."""
