"""Loads, validates and caches the mapping tables."""

from hipify.tables.loading import DECLARATIONS, MAPPINGS, load_tables
from hipify.tables.rows import Library, Row, Tables

__all__ = ["DECLARATIONS", "MAPPINGS", "Library", "Row", "Tables", "load_tables"]
