"""The 128x64 OLED: what it shows, and how that is sent to the display."""
