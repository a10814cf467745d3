"""Why a remote directory cannot be used. Each names its cure, and none holds a password."""

from companion.minecraft.remote.address import PASSWORD_VARIABLE, Access


class Unreachable(ConnectionError):
    """It may pass by itself."""

    def __init__(self, cause: str, cure: str) -> None:
        super().__init__(f"{cause}. {cure}")
        self.cause, self.cure, self.strerror = f"{cause}.", cure, f"{cause}. {cure}"

    def __str__(self) -> str:
        return f"{self.cause} {self.cure}"


class Refused(Unreachable):
    """Trying again will not help."""


class UnknownHost(Refused):
    def __init__(self, access: Access, fingerprint: str) -> None:
        self.fingerprint = fingerprint
        what = "host key" if access.address.scheme == "sftp" else "certificate"
        where, setting = access.address.endpoint, f"{access.key}.login.host_key"
        if access.host_key:
            cause = f"The {what} of {where} has changed to {fingerprint}, so someone may be posing as the host"
            cure = f"Ask the host whether they changed it, and only then put the new one in {setting}."
        else:
            cause = f"The {what} of {where} is not pinned, and nobody vouches for it"
            cure = f"If the host confirms it, set {setting} to '{fingerprint}'."
        super().__init__(cause, cure)


class WrongLogin(Refused):
    def __init__(self, access: Access) -> None:
        secret = "login.key_file" if access.key_file else f"login.password or {PASSWORD_VARIABLE}"
        super().__init__(
            f"{access.address.endpoint} refused the login of {access.address.user}",
            f"Check the user in {access.key}.directory, and {access.key}.{secret}.",
        )


def password_of(access: Access) -> str:
    if not access.password:
        raise Refused(
            f"There is no password for {access.address}", f"Set {access.key}.login.password or {PASSWORD_VARIABLE}."
        )
    if not access.password.isprintable():
        raise Refused("The password holds a line break or a control character", "Enter it again without that.")
    return access.password
