"""Buttons, OLED, speaker, voice, network, and the command line that assembles the box."""
