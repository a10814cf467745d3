"""Debian's OpenSSH and vsftpd, started on loopback with keys made for the occasion."""

import base64
import contextlib
import getpass
import hashlib
import socket
import ssl
import subprocess
import tempfile
from pathlib import Path

from tests.processes import until


def _run(*command):
    return subprocess.run(command, check=True, capture_output=True, text=True).stdout


@contextlib.contextmanager
def _serving(command, settings_path, settings):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    settings_path.write_text("".join(f"{line}\n" for line in settings).replace("PORT", str(port)))

    def listening():
        assert process.poll() is None, f"{command[0]} did not start"
        with socket.socket() as caller:
            return caller.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([*command, settings_path], stderr=subprocess.DEVNULL) as process:
        try:
            until(listening)
            yield port
        finally:
            process.terminate()


@contextlib.contextmanager
def openssh(root, passphrase=""):
    with tempfile.TemporaryDirectory() as name:
        keys = Path(name)
        _run("ssh-keygen", "-t", "ed25519", "-N", "", "-f", keys / "host")
        _run("ssh-keygen", "-t", "ed25519", "-a", "1", "-N", passphrase, "-f", keys / "user")
        settings = [
            *("ListenAddress 127.0.0.1:PORT", f"HostKey {keys}/host", f"AuthorizedKeysFile {keys}/user.pub"),
            *("PidFile none", "StrictModes no", "PasswordAuthentication no", "KbdInteractiveAuthentication no"),
            *("Subsystem sftp internal-sftp", "ForceCommand internal-sftp -R", "DisableForwarding yes"),
        ]
        with _serving(["/usr/sbin/sshd", "-D", "-e", "-f"], keys / "sshd_config", settings) as port:
            host_key = _run("ssh-keygen", "-l", "-f", keys / "host.pub").split()[1]
            login = {"key_file": str(keys / "user"), "host_key": host_key, "password": passphrase or None}
            yield {"directory": f"sftp://{getpass.getuser()}@127.0.0.1:{port}{root}", "login": login}


@contextlib.contextmanager
def vsftpd(root):
    """With TLS, and its default demand that a transfer resume the login's session."""
    with tempfile.TemporaryDirectory() as name:
        key, certificate = Path(name, "key.pem"), Path(name, "certificate.pem")
        request = ["openssl", "req", "-x509", "-newkey", "rsa:2048", "-nodes", "-subj", "/CN=localhost"]
        _run(*request, "-keyout", key, "-out", certificate)
        settings = [
            *("listen=YES", "listen_address=127.0.0.1", "listen_port=PORT", "run_as_launching_user=YES"),
            *("anonymous_enable=YES", f"anon_root={root}", "anon_world_readable_only=NO", "seccomp_sandbox=NO"),
            *("ssl_enable=YES", "allow_anon_ssl=YES", "force_anon_logins_ssl=YES", "force_anon_data_ssl=YES"),
            *(f"rsa_cert_file={certificate}", f"rsa_private_key_file={key}"),
        ]
        digest = hashlib.sha256(ssl.PEM_cert_to_DER_cert(certificate.read_text())).digest()
        with _serving(["/usr/sbin/vsftpd"], Path(name, "vsftpd.conf"), settings) as port:
            login = {"password": "any-s3cret", "host_key": f"SHA256:{base64.b64encode(digest).decode()}"}
            yield {"directory": f"ftps://ftp@127.0.0.1:{port}{root}", "login": login}
