"""The buttons and the menus."""
