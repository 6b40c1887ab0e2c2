"""The voices that the box can speak in: which there are, which it uses, and how it gets and runs them."""
