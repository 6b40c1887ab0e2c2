"""The night: which calls are made, the questions, the simultaneous turn, and how it all settles."""
