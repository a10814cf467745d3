"""Asks the system who may read a file."""

import ctypes
import os
import re

DACL = 4
GROUPS_OF_USERS = {"WD", "BU", "AU", "IU"}  # Everyone, Users, and those who are logged in


def is_private(path):
    if os.name != "nt":
        return path.stat().st_mode & 0o077 == 0
    advapi, text = ctypes.WinDLL("advapi32"), ctypes.c_wchar_p()
    security, size = ctypes.create_string_buffer(1 << 16), ctypes.c_ulong()
    assert advapi.GetFileSecurityW(str(path), DACL, security, len(security), ctypes.byref(size))
    assert advapi.ConvertSecurityDescriptorToStringSecurityDescriptorW(security, 1, DACL, ctypes.byref(text), None)
    allowed = set(re.findall(r"\(A;[^)]*;([^;)]+)\)", text.value))
    return bool(allowed) and not allowed & GROUPS_OF_USERS
