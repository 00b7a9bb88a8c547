"""Asks a project's real build what it compiles and links, and with which options."""
