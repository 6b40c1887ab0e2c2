"""What the phones, the OLED and the speaker are shown. Each view is built by adding."""
