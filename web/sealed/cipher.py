"""The cipher of one session. Its key comes from a fresh key of each side, and the page's lasting one.

A recorded message is thus worthless in any other session, and its number makes it so in its own.
"""

import hashlib

from nacl.bindings import crypto_scalarmult, crypto_secretbox_easy
from nacl.exceptions import CryptoError
from nacl.public import PrivateKey, PublicKey
from nacl.secret import SecretBox

from engine.rules.refusals import Forbidden, Invalid, Refusal

_LABEL = b"duskbox sealed 2"
_UP, _DOWN = b"\x00", b"\x01"


class Cipher:
    def __init__(self, lasting_key: bytes, fresh_key: bytes) -> None:
        private, page_keys = PrivateKey.generate(), (fresh_key, lasting_key)
        try:
            agreed = [crypto_scalarmult(bytes(private), bytes(PublicKey(key))) for key in page_keys]
        except CryptoError:
            raise Invalid("http.sealed_bad_key") from None
        self.public_key = bytes(private.public_key)
        self._key = hashlib.sha256(b"".join([_LABEL, *agreed, *page_keys, self.public_key])).digest()
        self._box = SecretBox(self._key)
        self._sealed = self._opened = 0

    def seal(self, plain: bytes) -> bytes:
        """The stream keeps frames in order, so the nonce is not sent."""
        nonce = _nonce(_DOWN, self._sealed)
        self._sealed += 1
        return crypto_secretbox_easy(plain, nonce, self._key)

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
    return direction + number.to_bytes(SecretBox.NONCE_SIZE - 1)
