"""The narrator's voices, as the machine reports them."""

from msgspec import Struct

from engine.wording.lines import Line


class VoiceOffer(Struct, frozen=True):
    """A voice that can be heard on this box, now or once it has been fetched."""

    id: str
    title: str
    language: str
    is_natural: bool
    # How much is still to be fetched.
    megabytes: int = 0
    # It speaks its language while no other is picked.
    is_default: bool = False
    # A pack has its script, so only names need what is still to be fetched.
    is_packed: bool = False

    @property
    def is_ready(self) -> bool:
        return self.is_packed or not self.megabytes


class Download(Struct, frozen=True):
    voice: str
    percent: int = 0
    failure: Line | None = None


class Voices(Struct, frozen=True):
    # In each language, the best comes first.
    offers: tuple[VoiceOffer, ...] = ()
    # The one that is under way, or the last one if it failed.
    download: Download | None = None
    # It goes up with each report, so that the host's page reads its menu again.
    version: int = 0

    @property
    def is_fetching(self) -> bool:
        return self.download is not None and self.download.failure is None

    @property
    def ready(self) -> tuple[VoiceOffer, ...]:
        return tuple(offer for offer in self.offers if offer.is_ready)
