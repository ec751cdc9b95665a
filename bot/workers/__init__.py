"""Other processes for heavy work. Unlike a thread, a process can be stopped, and holds up no reply."""
