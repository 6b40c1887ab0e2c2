import pytest

from tests.faults.watching import errors_logged
from tests.remote.guests import Browsers
from tests.remote.internet import internet


@pytest.fixture
def online(tmp_path, request):
    """Makes an internet and its browsers, and fails the test if a page or the box had an error."""
    with internet(tmp_path, **getattr(request, "param", {})) as net:
        browsers = Browsers(net)
        yield net, browsers
        assert browsers.errors() == []
        assert not errors_logged(net.box)
