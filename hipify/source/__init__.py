"""Reads C and C++: tokens, directives, scopes and declarations. Only this package uses libclang."""
