"""The outside door, the chat and the room's camera."""
