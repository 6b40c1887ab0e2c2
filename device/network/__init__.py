"""How guests reach the box: its address, and on a Pi its Wi-Fi."""
