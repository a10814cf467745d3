"""How real hosts differ from the well-behaved ones in `hosts`."""

import socket
from pathlib import Path

import paramiko
from pyftpdlib.handlers import FTPHandler

from tests.remote import hosts


def refusing(*commands, reply="502 Command not implemented."):
    return type("Refusing", (FTPHandler,), {f"ftp_{each}": lambda self, *_: self.respond(reply) for each in commands})


def stale_size(*, refreshed):
    """SIZE repeats its last answer for a file: until that is next retrieved, or else for good."""
    sizes = {}

    class Stale(FTPHandler):
        def ftp_SIZE(self, path):
            if not Path(path).is_file():
                return super().ftp_SIZE(path)
            return self.respond(f"213 {sizes.setdefault(path, Path(path).stat().st_size)}")

        def ftp_RETR(self, path):
            if refreshed:
                sizes.pop(path, None)
            return super().ftp_RETR(path)

    return Stale


def stale_stat():
    stats = {}

    class Stale(hosts.Files):
        def stat(self, path):
            return stats.setdefault(path, super().stat(path))

    return Stale


class German(FTPHandler):
    def push(self, data):
        code, words = data[:3], data[3:].rstrip()
        lines = f"{code}-Schöne Grüße vom Spielserver…\r\n" if code == "220" else ""
        super(FTPHandler, self).push(f"{lines}{code}{words}{'' if code == '213' else ' Grüße'}\r\n".encode("cp1252"))


class DosListing(refusing("NLST", "MLSD")):
    def ftp_LIST(self, path):
        lines = (
            f"12-24-26  06:04PM {'<DIR>' if each.is_dir() else 12:>14} {each.name}\r\n" for each in Path(path).glob("*")
        )
        self.push_dtp_data("".join(lines).encode(), cmd="LIST")


class ClosedPassivePort(FTPHandler):
    def ftp_PASV(self, _line):
        self.unheard = socket.socket()  # bound and never listening, so that the port is nobody else's
        self.unheard.bind(("127.0.0.1", 0))
        high, low = divmod(self.unheard.getsockname()[1], 256)
        self.respond(f"227 Entering passive mode (127,0,0,1,{high},{low}).")

    def on_disconnect(self):
        if hasattr(self, "unheard"):
            self.unheard.close()


class HangsUp(FTPHandler):
    def ftp_SIZE(self, _path):
        self.close()


class NoSftp(hosts.Doorman):
    def check_channel_subsystem_request(self, _channel, _name):
        return False


def keys_only(public):
    class KeysOnly(hosts.Doorman):
        def get_allowed_auths(self, _username):
            return "publickey"

        def check_auth_password(self, _username, _password):
            return paramiko.AUTH_FAILED

        def check_auth_publickey(self, _username, key):
            return paramiko.AUTH_SUCCESSFUL if key.get_base64() == public else paramiko.AUTH_FAILED

    return KeysOnly


class LatinNames(hosts.Files):
    def list_folder(self, path):
        odd = paramiko.SFTPAttributes()
        odd.filename = "Grüße.txt".encode("cp1252")
        return [*super().list_folder(path), odd]


def old_ssh(kex="curve25519-sha256@libssh.org", key="ssh-ed25519", cipher="aes128-ctr"):
    """Greets with these methods only. paramiko can no longer play a host so old."""
    offer = paramiko.Message()
    offer.add_bytes(b"\x14" + bytes(16))
    for names in (kex, key, cipher, cipher, "hmac-sha2-256", "hmac-sha2-256", "none", "none", "", ""):
        offer.add_string(names)
    payload = offer.asbytes() + bytes(5)
    padding = 8 + -(len(payload) + 5) % 8
    packet = (len(payload) + padding + 1).to_bytes(4) + bytes([padding]) + payload + bytes(padding)
    return hosts.Door(lambda link: link.sendall(b"SSH-2.0-Old\r\n" + packet))
