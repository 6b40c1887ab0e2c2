"""A stand-in for `cloudflared`, which logs as the real one does and connects to nothing."""

import sys

ADDRESS = "https://quiet-owl-{}.trycloudflare.com"
FAILURES = {
    "offline": 'failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host',
    "refused": "failed to unmarshal quick Tunnel: invalid character 'e' looking for beginning of value",
    "limited": "quick tunnel provisioning failed with status 429: error code: 1015",
}
_SCRIPT = """
import os, pathlib, sys, time
folder = pathlib.Path({folder!r})
if "--version" in sys.argv:
    sys.exit()
with (folder / "runs").open("a") as runs:
    print(os.getpid(), *sys.argv[1:], file=runs)
def log(text):
    print("2025-01-01T00:00:00Z", text, file=sys.stderr, flush=True)
def option(name, otherwise):
    return sys.argv[sys.argv.index(name) + 1] if name in sys.argv else otherwise
config = pathlib.Path(option("--config", folder / "config.yml"))
if "TUNNEL_NAME" in os.environ or (config.exists() and config.read_text()):
    sys.exit("It would have published something else.")
log("INF Thank you for trying Cloudflare Tunnel. See https://www.cloudflare.com/website-terms/")
log("INF Requesting new quick Tunnel on trycloudflare.com...")
if (folder / "failure").exists():
    sys.exit((folder / "failure").read_text())
log("INF |  " + {address!r}.format(len((folder / "runs").read_text().splitlines())) + "  |")
protocol = "http2" if option("--protocol", "quic") == "http2" else "quic"
if (folder / ("no-" + protocol)).exists():
    log("INF Retrying connection in up to 2s connIndex=0")
else:
    log("INF Registered tunnel connection connIndex=0 protocol=" + protocol)
for _ in range(12_000):
    time.sleep(0.02)
    if (folder / "say").exists():
        log((folder / "say").read_text())
        (folder / "say").unlink()
"""


class Cloudflared:
    def __init__(self, programs):
        self._programs, self._folder = programs, programs.folder
        (self._folder / "runs").touch()

    def install(self):
        self._programs.add(
            "cloudflared", _SCRIPT.format(folder=str(self._folder), address=ADDRESS), f"{sys.executable} -S"
        )
        return self

    def fail(self, how):
        failure = self._folder / "failure"
        failure.write_text(FAILURES[how]) if how else failure.unlink()

    def block(self, protocol):
        (self._folder / f"no-{protocol}").touch()

    def configure(self, text):
        """As a user who has a tunnel of their own has."""
        (self._folder / "config.yml").write_text(text)

    def say(self, text):
        (self._folder / "draft").write_text(text)
        (self._folder / "draft").rename(self._folder / "say")

    @property
    def runs(self):
        """The process id and the arguments of each."""
        return [
            (int(pid), rest)
            for pid, *rest in map(str.split, (self._folder / "runs").read_text().splitlines())
        ]
