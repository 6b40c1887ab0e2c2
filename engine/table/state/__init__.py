"""What the table is made of: its stored records, the parts that a restart forgets, and its commands."""
