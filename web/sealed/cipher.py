"""NaCl's box between a page's lasting key and a key that the box makes for one session.

A recorded message is thus worthless in any other session, and its number makes it so in its own.
"""

from nacl.bindings import crypto_box_easy_afternm
from nacl.exceptions import CryptoError
from nacl.public import Box, PrivateKey, PublicKey

from engine.rules.refusals import Forbidden, Invalid, Refusal

_UP, _DOWN = b"\x00", b"\x01"


class Cipher:
    def __init__(self, page_key: bytes) -> None:
        private = PrivateKey.generate()
        try:
            self._box = Box(private, PublicKey(page_key))
        except CryptoError:
            raise Invalid("http.sealed_bad_key") from None
        self.public_key = bytes(private.public_key)
        self._sealed = self._opened = 0

    def seal(self, plain: bytes) -> bytes:
        """The stream keeps frames in order, so the nonce is not sent."""
        nonce = _nonce(_DOWN, self._sealed)
        self._sealed += 1
        return crypto_box_easy_afternm(plain, nonce, self._box.shared_key())

    def open(self, message: bytes) -> bytes:
        """A message is its nonce and its box. A refusal changes nothing."""
        try:
            plain = self._box.decrypt(message)
        except CryptoError:
            raise Forbidden("http.sealed_unreadable") from None
        if not message.startswith(_nonce(_UP, self._opened)):
            raise Refusal("http.sealed_out_of_turn")
        self._opened += 1
        return plain


def _nonce(direction: bytes, number: int) -> bytes:
    return direction + number.to_bytes(Box.NONCE_SIZE - 1)
