"""Converts one file: gathers the facts that rules need, runs the rules, and applies their edits."""
