"""Writes the TypeScript types of everything that the browser page sends and receives.

They are made from the msgspec structs before each run of `tsc`, so they cannot be out of date.
The page's modules import them from "protocol", a name that tsconfig.json maps to the file.
"""

import json
from collections.abc import Iterable
from pathlib import Path

from msgspec import NODEFAULT, inspect

from noughts.i18n import Message
from noughts.protocol import network
from noughts.protocol.new_game import GameDescription
from noughts.server.page_routes import GameRefused, PageMenu

OUTPUT = Path(__file__).parents[1] / "build" / "page" / "protocol.d.ts"
SERVER_PACKETS = network.SERVER_PACKETS.values()
SENT = [network.Join, network.Create, network.CommandPacket, network.Ping]
RECEIVED = [*SERVER_PACKETS, PageMenu, GameDescription, GameRefused]


class Declarations:
    """The types for one direction. The page may leave out a field that has a default, whereas the
    server leaves out only those that are UNSET."""

    def __init__(self, structs: Iterable[type], *, sent_by_page: bool) -> None:
        self._sent_by_page = sent_by_page
        self._interfaces: dict[type, str] = {}
        for struct in structs:
            self._typescript(inspect.type_info(struct))

    def __str__(self) -> str:
        return "".join(self._interfaces.values())

    def _typescript(self, kind: inspect.Type) -> str:
        match kind:
            case inspect.StrType():
                return "string"
            case inspect.CustomType(cls=cls) if issubclass(cls, Message):
                return "string"
            case inspect.IntType() | inspect.FloatType():
                return "number"
            case inspect.BoolType():
                return "boolean"
            case inspect.NoneType():
                return "null"
            case inspect.LiteralType(values=values):
                return " | ".join(map(json.dumps, values))
            case inspect.UnionType(types=members):
                return " | ".join(map(self._typescript, members))
            case inspect.ListType(item_type=item) | inspect.VarTupleType(item_type=item):
                return f"Array<{self._typescript(item)}>"
            case inspect.TupleType(item_types=items):
                return f"[{', '.join(map(self._typescript, items))}]"
            case inspect.DictType(key_type=key, value_type=value):
                return f"Record<{self._typescript(key)}, {self._typescript(value)}>"
            case inspect.StructType():
                self._interfaces[kind.cls] = self._interface(kind)
                return kind.cls.__name__
        raise TypeError(f"{Path(__file__).name} has no TypeScript type for {kind}")

    def _interface(self, struct: inspect.StructType) -> str:
        lines = [f"export interface {struct.cls.__name__} {{"]
        if struct.tag_field:
            lines.append(f"  {struct.tag_field}: {json.dumps(struct.tag)};")
        for field in struct.fields:
            name = f"{field.encode_name}?" if self._may_be_absent(field) else field.encode_name
            lines.append(f"  {name}: {self._typescript(field.type)};")
        return "\n".join([*lines, "}\n"])

    def _may_be_absent(self, field: inspect.Field) -> bool:
        if field.required:
            return False
        unset_by_default = field.default is NODEFAULT and field.default_factory is NODEFAULT
        return self._sent_by_page or unset_by_default


def main() -> None:
    sent = Declarations(SENT, sent_by_page=True)
    received = Declarations(RECEIVED, sent_by_page=False)
    names = " | ".join(packet.__name__ for packet in SERVER_PACKETS)
    OUTPUT.parent.mkdir(parents=True, exist_ok=True)
    OUTPUT.write_text(f"{sent}{received}export type ServerPacket = {names};\n", "utf-8")


if __name__ == "__main__":
    main()
