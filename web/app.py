"""The Flask app."""

from flask import Flask

from engine.runtime.loop import Loop
from web.api import Api
from web.front_panel import Hardware, front_panel
from web.guards import install_guards
from web.pages import pages
from web.probes import probes
from web.streams import Streams


def create_app(loop: Loop, streams: Streams, hardware: Hardware) -> Flask:
    app = Flask(__name__, static_folder=None)
    install_guards(app, loop)
    for blueprint in (Api(loop, streams).blueprint(), front_panel(loop, hardware), pages(loop), probes):
        app.register_blueprint(blueprint)
    return app
