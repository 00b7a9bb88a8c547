"""Converts many files: discovery, the cache, worker processes and safe writing."""
