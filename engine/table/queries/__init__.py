"""Questions about the table. Nothing here changes it, so the views may ask them all."""
