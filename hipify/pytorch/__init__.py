"""Running PyTorch extensions without PyTorch for ROCm: a `cuda` device for its CPU build."""
