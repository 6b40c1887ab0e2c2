import pytest

from device import board


@pytest.mark.parametrize(
    ("model", "expected"),
    [("Raspberry Pi 5 Model B Rev 1.0\0", True), ("Orange Pi Zero 2\0", False), (None, False)],
)
def test_a_pi_is_known_by_its_device_tree(tmp_path, monkeypatch, model, expected):
    monkeypatch.setattr(board, "MODEL_FILE", tmp_path / "model")
    if model:
        board.MODEL_FILE.write_text(model)
    assert board.is_raspberry_pi() is expected
    assert "\0" not in board.model()
