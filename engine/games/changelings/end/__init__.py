"""Who wins, and how that is told."""
