"""What takes seats, the match and remote guests together: arriving, dealing, answering, asking the table."""
