"""The table: seats, lobby, clock, menus and buttons around whichever game is being played."""
