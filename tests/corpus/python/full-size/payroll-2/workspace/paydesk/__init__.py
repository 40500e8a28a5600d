"""Back office of a small bistro."""
