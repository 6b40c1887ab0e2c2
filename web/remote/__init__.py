"""The outside door: a listener of its own, for guests who come through an HTTPS proxy or tunnel."""
