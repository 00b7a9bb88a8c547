"""Loads, validates and caches the mapping tables."""

from hipify.tables.loading import load_tables
from hipify.tables.rows import PATTERN, Library, Row, Tables
from hipify.tables.shipped import DECLARATIONS, MAPPINGS

__all__ = ["DECLARATIONS", "MAPPINGS", "PATTERN", "Library", "Row", "Tables", "load_tables"]
