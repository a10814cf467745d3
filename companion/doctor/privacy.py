"""Closes a file that holds a password to the machine's other users."""

import sys
from pathlib import Path

if sys.platform == "win32":
    import ctypes
    from ctypes import wintypes

    _THIS_PROCESS, _TOKEN_QUERY, _TOKEN_USER = wintypes.HANDLE(-1), 0x8, 1
    _DACL_WITHOUT_INHERITANCE = 0x80000004
    _advapi, _kernel = ctypes.WinDLL("advapi32", use_last_error=True), ctypes.WinDLL("kernel32")

    def keep_private(path: Path) -> None:
        """Lets only this user, administrators and the system open the file. `chmod` sets no ACL on Windows."""
        rules = f"D:P(A;;FA;;;{_this_user()})(A;;FA;;;BA)(A;;FA;;;SY)"
        security = wintypes.LPVOID()
        parse = _advapi.ConvertStringSecurityDescriptorToSecurityDescriptorW
        _check(parse(rules, 1, ctypes.byref(security), None))
        try:
            _check(_advapi.SetFileSecurityW(str(path), wintypes.DWORD(_DACL_WITHOUT_INHERITANCE), security), path)
        finally:
            _kernel.LocalFree(security)

    def _this_user() -> str:
        """Gives the user's SID. The file's owner will not do: in an administrator's prompt, that is their group."""
        token, size, text = wintypes.HANDLE(), wintypes.DWORD(), wintypes.LPWSTR()
        user = (wintypes.LPVOID * 64)()  # a pointer to the SID, and room for it
        _check(_advapi.OpenProcessToken(_THIS_PROCESS, _TOKEN_QUERY, ctypes.byref(token)))
        try:
            _check(_advapi.GetTokenInformation(token, _TOKEN_USER, user, ctypes.sizeof(user), ctypes.byref(size)))
            _check(_advapi.ConvertSidToStringSidW(wintypes.LPVOID(user[0]), ctypes.byref(text)))
            return str(text.value)
        finally:
            _kernel.LocalFree(text)
            _kernel.CloseHandle(token)

    def _check(succeeded: int, path: Path | None = None) -> None:
        if not succeeded:
            error = ctypes.WinError(ctypes.get_last_error())
            error.filename = path and str(path)
            raise error

else:

    def keep_private(path: Path) -> None:
        """Lets only this user open the file."""
        path.chmod(0o600)
