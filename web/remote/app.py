"""What the outside door serves. `/box`, `/card` and all that has to do with the Wi-Fi are not in it."""

import time

from flask import Blueprint, Flask, Response, request

from engine.rules.refusals import Forbidden
from engine.runtime.loop import Loop
from engine.table import commands
from engine.wording.catalogue import remote_wording
from web.api import Api
from web.asking import Asker
from web.bodies import Body, json_response, read_body
from web.errors import install_error_handlers
from web.guards import install_guards
from web.identity import caller_key, hand_over, language_of, new_credential
from web.pages import awake, invite_code, page
from web.remote.polling import polling
from web.sealed.routes import SealedRoutes
from web.streams import Streams


class RejoinBody(Body, frozen=True):
    code: str


class CameraBody(Body, frozen=True):
    code: str = ""


def create_outside_app(loop: Loop, streams: Streams, asker: Asker, *more: Blueprint) -> Flask:
    app = Flask("web", static_folder=None)
    install_guards(app, loop)
    install_error_handlers(app, loop)
    api = Api(loop, asker, streams).blueprint(with_wifi=False)
    sealed = SealedRoutes(app, asker, streams).blueprint()
    for blueprint in (api, sealed, polling(), _own_routes(loop, asker), *more):
        app.register_blueprint(blueprint)
    return app


def _own_routes(loop: Loop, asker: Asker) -> Blueprint:
    routes = Blueprint("remote", __name__)
    routes.get("/awake.mp4")(awake)

    @routes.get("/", defaults={"name": "remote"})
    @routes.get("/table", defaults={"name": "room"})
    def show(name: str) -> Response:
        return page(name, remote_wording(language_of(request, loop.outcome.snapshot)))

    @routes.get("/api/codes")
    def codes() -> Response:
        """Only the host is shown the link, or replacing it would not keep it from an unwelcome guest."""
        outside = loop.outcome.snapshot.outside
        url = outside.invite_url if caller_key() == outside.host_key else None
        return json_response({"wifi": None, "page": None, "invite": invite_code(url)})

    @routes.post("/api/rejoin")
    async def rejoin() -> Response:
        (new_key, token), code = new_credential(), read_body(RejoinBody).code
        await asker.ask(commands.Rejoin(caller_key(), code, new_key))
        return hand_over(json_response(loop.outcome.snapshot.view(new_key).json(time.monotonic())), token)

    @routes.post("/api/camera")
    async def camera() -> Response:
        host_pass = read_body(CameraBody).code
        if not caller_key():
            raise Forbidden("online.refuse.not_in_call")
        return json_response({"code": await asker.ask(commands.OfferCamera(caller_key(), host_pass))})

    return routes
