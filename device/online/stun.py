"""Asks a STUN or TURN server whether it would serve a guest's browser (RFC 8489 and RFC 8656)."""

import hashlib
import hmac
import secrets
import socket
import struct

from device.config.addresses import IceServer

PATIENCE_SECONDS = 1.5
_TRIES = 2
_MAGIC = 0x2112A442
_BINDING, _ALLOCATE, _REFRESH, _SUCCESS = 0x001, 0x003, 0x004, 0x100
_USERNAME, _INTEGRITY, _LIFETIME, _REALM, _NONCE, _TRANSPORT = 0x06, 0x08, 0x0D, 0x14, 0x15, 0x19
_UDP = bytes([17, 0, 0, 0])

_Attributes = dict[int, bytes]


def answers(server: IceServer) -> bool:
    """Of a server that is reached by TCP, this tells only that it takes a connection."""
    try:
        with _connect(server) as connection:
            return not server.is_udp or _ask(connection, _BINDING, {})[0]
    except OSError:
        return False


def grants_relay(server: IceServer, username: str, password: str) -> bool:
    """For a server that is reached by UDP. The relay is given back at once."""
    try:
        with _connect(server) as connection:
            granted, challenge = _ask(connection, _ALLOCATE, {_TRANSPORT: _UDP})
            realm = challenge.get(_REALM, b"")
            login = {_USERNAME: username.encode(), _REALM: realm, _NONCE: challenge.get(_NONCE, b"")}
            key = hashlib.md5(b":".join([username.encode(), realm, password.encode()])).digest()
            granted = granted or _ask(connection, _ALLOCATE, {_TRANSPORT: _UDP} | login, key)[0]
            if granted:
                _ask(connection, _REFRESH, {_LIFETIME: bytes(4)} | login, key)
            return granted
    except OSError:
        return False


def _connect(server: IceServer) -> socket.socket:
    kind = socket.SOCK_DGRAM if server.is_udp else socket.SOCK_STREAM
    family, _, _, _, address = socket.getaddrinfo(server.host, server.port, type=kind)[0]
    connection = socket.socket(family, kind)
    connection.settimeout(PATIENCE_SECONDS)
    try:
        connection.connect(address)
    except OSError:
        connection.close()
        raise
    return connection


def _ask(
    connection: socket.socket, method: int, attributes: _Attributes, key: bytes = b""
) -> tuple[bool, _Attributes]:
    """Whether the answer is a success, and its attributes."""
    body, transaction = b"".join(_packed(*each) for each in attributes.items()), secrets.token_bytes(12)
    # The length counts the signature, which is made over all that comes before it.
    message = struct.pack("!HHI", method, len(body) + (24 if key else 0), _MAGIC) + transaction + body
    if key:
        message += _packed(_INTEGRITY, hmac.digest(key, message, "sha1"))
    for _ in range(_TRIES):
        connection.send(message)
        try:
            answer = connection.recv(2048)
        except TimeoutError:
            continue
        if answer[8:20] == transaction:
            return int.from_bytes(answer[:2]) == method | _SUCCESS, _unpacked(answer[20:])
    raise TimeoutError


def _packed(kind: int, value: bytes) -> bytes:
    return struct.pack("!HH", kind, len(value)) + value + bytes(-len(value) % 4)


def _unpacked(body: bytes) -> _Attributes:
    attributes = {}
    while len(body) >= 4:
        kind, length = struct.unpack("!HH", body[:4])
        attributes[kind], body = body[4 : 4 + length], body[4 + length + -length % 4 :]
    return attributes
