"""Where a login came from, as a token that tells addresses apart and cannot be turned back into one."""

import hmac
import re
from ipaddress import ip_address, ip_network
from secrets import token_bytes

_KEY = token_bytes(16)  # it is never stored, so a token means nothing outside this process
_LOGIN = re.compile(r"\[/\[?([0-9a-fA-F.:]{2,45})(?:%\w+)?\]?:[0-9]{1,5}\] logged in with entity id ")
# A proxy, a tunnel or Docker shows every player at one such address.
_SHARED = [*map(ip_network, ("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "::1/128", "fc00::/7"))]


def origin_in(line: str) -> bytes | None:
    """Returns None if a login's line hides the address, or shows one that says nothing of the player."""
    try:
        address = ip_address(found[1] if (found := _LOGIN.search(line)) else "")
    except ValueError:
        return None
    if any(address in each for each in _SHARED):
        return None
    return hmac.digest(_KEY, address.packed[:8], "sha256")  # one household has a whole IPv6 /64
