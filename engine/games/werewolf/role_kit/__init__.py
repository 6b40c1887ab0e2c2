"""What the files in `roles/` are made of, and what they can do."""
