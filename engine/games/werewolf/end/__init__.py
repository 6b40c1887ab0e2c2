"""Who has won, the closing story, and the awards."""
