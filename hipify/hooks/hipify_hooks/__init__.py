"""Runs in the user's Python, which need not have hipify. `hipify/hooks/__init__.py` sets it up."""
