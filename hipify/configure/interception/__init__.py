"""Stands between a build and its compilers. It runs once for each call, so it imports little."""
