"""The night, with eyes shut or open. Both forms only gather picks, which `settling` plays out."""
