"""The 128x64 OLED: what it shows, and how that gets to the glass."""
