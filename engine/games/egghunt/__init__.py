"""Egghunt. The rulebook is docs/egghunt.md, and each egg has a file in `eggs/`."""
