import pytest
from click.testing import CliRunner


@pytest.fixture
def run(tmp_path):
    (tmp_path / "box.toml").touch()
    options = ["--data-dir", tmp_path / "data", "--config", tmp_path / "box.toml"]
    return lambda command, *args: CliRunner().invoke(command, [*map(str, (*options, *args))])
