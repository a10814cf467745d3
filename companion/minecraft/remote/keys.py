"""Loads the private key for an SFTP login."""

import io
import re
from pathlib import Path

import paramiko
from cryptography.exceptions import UnsupportedAlgorithm
from cryptography.hazmat.primitives import serialization
from cryptography.hazmat.primitives.asymmetric import ec, rsa

from companion.config.address import Access
from companion.minecraft.remote.access import Refused

_PKCS8 = re.compile(rb"-----BEGIN (ENCRYPTED )?PRIVATE KEY-----")
_PUBLIC = re.compile(rb"\s*(ssh-|ecdsa-|-+ ?BEGIN [A-Z0-9 ]*PUBLIC KEY)")
_UNUSABLE = (ValueError, TypeError, UnsupportedAlgorithm, paramiko.SSHException, paramiko.pkey.UnknownKeyType)


def private_key(access: Access) -> paramiko.PKey:
    """Loads `access.key_file`. The password, if there is one, unlocks it."""
    assert access.key_file
    data = b""
    try:
        data = access.key_file.expanduser().read_bytes()
        try:
            return _load(access.key_file, data, None)
        except TypeError:  # it is locked
            return _load(access.key_file, data, (access.password or "").encode())
    except (OSError, *_UNUSABLE) as error:
        raise Refused(
            f"Cannot use the key {access.key_file} ({getattr(error, 'strerror', None) or _fault_in(data)})",
            f"Set {access.key}.login.key_file to an OpenSSH or PEM private key of the type Ed25519, ECDSA or RSA, "
            "and login.password to any passphrase.",
        ) from None


def _load(path: Path, data: bytes, passphrase: bytes | None) -> paramiko.PKey:
    if not _PKCS8.search(data):
        return paramiko.PKey.from_path(path, passphrase)  # type: ignore[arg-type]
    # paramiko cannot read PKCS#8, so the key is converted in memory.
    key = serialization.load_pem_private_key(data, passphrase)
    if isinstance(key, rsa.RSAPrivateKey):
        return paramiko.RSAKey(key=key)
    text = key.private_bytes(
        serialization.Encoding.PEM, serialization.PrivateFormat.OpenSSH, serialization.NoEncryption()
    )
    kind = paramiko.ECDSAKey if isinstance(key, ec.EllipticCurvePrivateKey) else paramiko.Ed25519Key
    return kind.from_private_key(io.StringIO(text.decode()))


def _fault_in(data: bytes) -> str:
    if data.startswith(b"PuTTY-User-Key-File"):
        return "it is in PuTTY's format: in PuTTYgen, choose Conversions, then Export OpenSSH key"
    if _PUBLIC.match(data):
        return "it is the public half, and the private one usually has the same name without .pub"
    if b"PRIVATE KEY-----" in data:
        return "its passphrase is missing or wrong, or it is damaged or of another type"
    return "it is not a private key"
