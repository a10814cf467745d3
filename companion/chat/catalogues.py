"""The languages of one server. A shipped one is loaded when somebody first needs it."""

import logging
from collections.abc import Iterator, Mapping
from pathlib import Path

from companion.chat.catalogue import Catalogue, assemble, read_overrides, shipped, shipped_name
from companion.chat.language import Language
from companion.chat.language_file import HEADER, LanguageFile
from companion.chat.vocabulary import Section
from companion.problem import Problem

log = logging.getLogger(__name__)


class Catalogues:
    def __init__(self, usual: str, for_all: Path | None, for_one: Mapping[str, Path], aliases: Section) -> None:
        """Reads all of staff's files now, so that a fault in one is a `Problem` at the start."""
        self._aliases = aliases
        self._for_all = {for_all: read_overrides(for_all, Language(usual))} if for_all else {}
        self._for_one = {code: {path: read_overrides(path, Language(code))} for code, path in for_one.items()}
        self._loaded = {code: self._assemble(code) for code in ("en", usual, *for_one)}
        if clashes := [each for code, catalogue in self._loaded.items() for each in self._clashes(code, catalogue)]:
            raise Problem("\n".join(list(dict.fromkeys(clashes))[:10]))
        self.warnings = list(dict.fromkeys(each for catalogue in self._loaded.values() for each in catalogue.warnings))

    def __getitem__(self, code: str) -> Catalogue:
        if code not in self._loaded:
            self._loaded[code] = self._assemble(code)
            for clash in self._clashes(code, self._loaded[code]):  # too late to refuse it
                log.warning("%s", clash)
        return self._loaded[code]

    def names(self) -> dict[str, str]:
        codes = [*shipped(), *self._for_one]
        return {code: self._loaded[code].name if code in self._for_one else shipped_name(code) for code in codes}

    def _files(self, code: str) -> dict[Path, LanguageFile]:
        return self._for_all | self._for_one.get(code, {})

    def _assemble(self, code: str) -> Catalogue:
        return assemble(code, self._files(code), self._aliases)

    def _clashes(self, code: str, catalogue: Catalogue) -> Iterator[str]:
        files = " or ".join(map(str, self._files(code)))
        for section, english, why in catalogue.vocabulary.clashes():
            where = "chat.aliases" if section == "aliases" else f"{files}: {HEADER}.{section}"
            yield f"{where}.{english}: in {catalogue.name}, {why}"
