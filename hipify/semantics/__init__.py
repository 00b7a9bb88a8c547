"""What the code means: who owns a name, what is compiled, and what clang's parse says."""
