"""Text in whatever encoding a server or an editor used."""

# GB18030 holds all of GBK. The last two are known by the byte order marks that editors write.
_ENCODINGS = ("utf-8", "cp1252", "cp1251", "gb18030", "utf-8-sig", "utf-16")


def decode(raw: bytes, encoding: str = "auto") -> str:
    if encoding != "auto":
        return raw.decode(encoding, "replace")
    if raw.isascii():  # the same in all of them, and chardet's first answer costs 27 MiB
        return raw.decode()
    import chardet

    found = chardet.detect(raw, max_bytes=len(raw), include_encodings=_ENCODINGS, compat_names=False)
    return raw.decode(found["encoding"] or "utf-8", "replace")  # it names none for what looks like binary data
