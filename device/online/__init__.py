"""Lets guests reach the box from the internet."""
