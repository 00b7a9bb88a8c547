"""The command line: one file per command. Nothing else in hipify prints or exits."""
