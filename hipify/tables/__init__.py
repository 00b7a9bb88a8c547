"""Loads, validates and caches the mapping tables."""

from hipify.tables.loading import DECLARATIONS, MAPPINGS, load_tables
from hipify.tables.rows import PATTERN, Library, Row, Tables

__all__ = ["DECLARATIONS", "MAPPINGS", "PATTERN", "Library", "Row", "Tables", "load_tables"]
