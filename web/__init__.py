"""The Flask app, the phone page and the virtual front panel."""
