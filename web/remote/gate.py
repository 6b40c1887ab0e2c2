"""Stands in front of the outside door's routes. A stranger is turned away here, and reaches none."""

import hmac
import secrets
import time
from dataclasses import replace

from engine.rules.refusals import Forbidden, Refusal, TooFast
from engine.runtime.loop import Loop
from engine.table.state.rates import Allowances, Rate
from engine.views.remote import Outside
from web.exchange.identity import Caller, key_of
from web.exchange.reply import Reply
from web.exchange.request import Request
from web.pages.assembling import turned_away

INVITATION_COOKIE = "duskbox_invitation"
# For all the browsers that have no seat together, since anyone with the link can pose as many.
UNSEATED = Rate("unseated", burst=1000, seconds=1 / 100)
# The same for all strangers, who may only try a personal code.
CODES = Rate("codes", burst=30, seconds=1)


class Gate:
    def __init__(self, loop: Loop) -> None:
        self._loop = loop
        self._allowances: Allowances = {}

    def __call__(self, request: Request) -> Reply | Caller:
        outside, path = self._loop.outcome.snapshot.outside, request.path
        visitor = _visitor(request.caller, outside)
        caller = replace(request.caller, address=f"visitor {visitor}", is_outside=True)
        if path.startswith("/i/") and _is_token(path.split("/")[2], outside):
            cookie = caller.handing_over(f"{outside.token}.{secrets.token_hex(8)}", INVITATION_COOKIE)
            place = "/table" if path.endswith("/table") else "/"
            return Reply(status=303, headers={"Location": place, **cookie})
        if not visitor:
            return self._meet_stranger(request, caller, outside)
        if path.startswith("/i/"):
            return Reply(status=303, headers={"Location": "/"})
        if visitor not in outside.cookies and not UNSEATED.spend(self._allowances, "", time.monotonic()):
            return self._turn_away(request, caller, TooFast("table.refuse.too_fast"))
        return caller

    def _meet_stranger(self, request: Request, caller: Caller, outside: Outside) -> Reply | Caller:
        """A guest may have no link but one that a removal has ended, so a personal code needs none."""
        if not outside.token:
            return self._turn_away(request, caller, Refusal("call.stopped"))
        if (request.method, request.path) == ("POST", "/api/rejoin"):
            may_try = CODES.spend(self._allowances, "", time.monotonic())
            return caller if may_try else self._turn_away(request, caller, TooFast("table.refuse.too_fast"))
        if key_of(caller.token) in outside.removed:
            return self._turn_away(request, caller, Forbidden("online.removed"))
        had_link = request.path.startswith("/i/") or INVITATION_COOKIE in caller.cookies
        refusal = Forbidden("online.dead_link" if had_link else "online.not_invited")
        return self._turn_away(request, caller, refusal, takes_code=True)

    def _turn_away(
        self, request: Request, caller: Caller, refusal: Refusal, *, takes_code: bool = False
    ) -> Reply:
        return turned_away(
            request, refusal, caller.wording(self._loop.outcome.snapshot), takes_code=takes_code
        )


def _visitor(caller: Caller, outside: Outside) -> str:
    """A name for this browser, since all come from the proxy's address. Empty for a stranger."""
    if (cookie := key_of(caller.token)) in outside.cookies:
        return cookie
    token, _, own = caller.cookies.get(INVITATION_COOKIE, "").partition(".")
    return f"invited {own[:16]}" if _is_token(token, outside) else ""


def _is_token(given: str, outside: Outside) -> bool:
    return bool(outside.token) and hmac.compare_digest(given.encode(errors="replace"), outside.token.encode())
