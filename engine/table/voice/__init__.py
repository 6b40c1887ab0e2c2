"""What the box says and shows by itself: the narrator, the log, and the OLED's warnings and menu."""
