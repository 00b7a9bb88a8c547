"""Files, caches and processes. Nothing here knows about CUDA."""
