"""Running the bot as a service: start-up, shutdown, health and fair shares."""
