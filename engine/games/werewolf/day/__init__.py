"""The day: the talk, the three ways of reaching a verdict, and the powers that are used in the open."""
