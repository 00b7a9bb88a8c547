"""What a port would take: by library, by cause and by file."""
