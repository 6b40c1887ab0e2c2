"""What every request has to pass, sealed or not. It runs on the server's event loop."""

import time
from collections.abc import Callable

from engine.rules.refusals import Forbidden, TooFast
from engine.runtime.loop import Loop
from engine.table.state.rates import Allowances, Rate
from web.exchange.identity import Caller
from web.exchange.request import Request

READS = Rate("reads", burst=2000, seconds=1 / 500)
WRITES = Rate("writes", burst=300, seconds=1 / 50)
JOINS = Rate("joins", burst=150, seconds=1)


class Guard:
    """Each door has one. `on_counted` hears of each request that counts against its caller's rate."""

    def __init__(self, loop: Loop, on_counted: Callable[[Caller], None] = lambda caller: None) -> None:
        self._loop, self._on_counted = loop, on_counted
        self._allowances: Allowances = {}

    def admit(self, request: Request, rate: Rate | None) -> None:
        caller, snapshot = request.caller, self._loop.outcome.snapshot
        if request.method == "POST" and (origin := caller.headers.get("origin")) is not None:
            # A proxy may rewrite Host, so the outside door knows its own address.
            is_own = caller.is_outside and origin == snapshot.outside.address
            if not is_own and origin != f"http://{caller.headers.get('host')}":
                raise Forbidden("http.other_site")
        if rate:
            who = caller.key if caller.key in snapshot.own else caller.address
            if not rate.spend(self._allowances, who, time.monotonic()):
                raise TooFast("table.refuse.too_fast")
            self._on_counted(caller)
