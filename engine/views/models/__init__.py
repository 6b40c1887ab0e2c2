"""The types that a phone, the TV, the OLED and the speaker are given."""
