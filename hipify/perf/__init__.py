"""What each kernel costs: the compiler's figures, the software device's counts, and advice."""
