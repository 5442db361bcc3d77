"""One file a part: the only code that touches pins."""
