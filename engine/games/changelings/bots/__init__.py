"""The bots. Each is given what its own seat knows, and nothing else."""
