"""What only the outside door has, for guests who come through an HTTPS proxy or tunnel."""
