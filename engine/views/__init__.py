"""Puts the table into words for each reader. A view is built by adding what that reader may know."""
