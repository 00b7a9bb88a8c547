"""Records what each launch does to device memory, and compares one run with another."""
