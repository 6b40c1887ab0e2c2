from tests.bench.page_weight import scan_to_lobby


def test_from_scan_to_lobby_takes_100_kb_and_6_requests_at_most():
    size, requests = scan_to_lobby()
    assert 10_000 < size <= 100_000
    assert 3 <= requests <= 6
