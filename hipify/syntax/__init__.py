"""Tokens, directives and brackets. Nothing here knows a type."""
