"""Who is at the table: seats, the phones that hold them, and their names."""
