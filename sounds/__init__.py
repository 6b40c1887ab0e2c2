"""Music and effects, and the script that makes them."""
