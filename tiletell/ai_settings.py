"""What the operator chooses for the AI judges, through the environment."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Self
from urllib.parse import urlsplit

from tiletell.environment import BadSetting, switch, text, whole_number

CHAT, LOCAL = AI_JUDGES = ("chat", "local")
_SHORTEST_SECRET = 8


@dataclass(frozen=True)
class ChatServer:
    url: str = field(repr=False)
    model: str
    key: str = field(default="", repr=False)

    def without_key(self, reply: str) -> str:
        """A short key is a placeholder, such as “ollama”, and may be an ordinary word."""
        return reply.replace(self.key, "…") if len(self.key) >= _SHORTEST_SECRET else reply


@dataclass(frozen=True)
class AiSettings:
    chat: ChatServer | None = None
    local_folder: Path | None = None
    in_rooms: str | None = None
    """Which judge a room's `ai` is."""
    public: bool = False
    seconds: float = 20
    daily_cap: int = 2000

    @classmethod
    def from_environment(cls) -> Self:
        chat = _chat_server()
        folder = Path(named).expanduser() if (named := text("LOCAL_MODEL")) else None
        in_rooms = text("AI_JUDGE").lower() or (CHAT if chat else LOCAL if folder else None)
        if in_rooms not in (None, *AI_JUDGES):
            raise BadSetting(f"TILETELL_AI_JUDGE must be {' or '.join(AI_JUDGES)}")
        if in_rooms == CHAT and chat is None:
            raise BadSetting("TILETELL_AI_JUDGE=chat needs TILETELL_AI_URL and TILETELL_AI_MODEL")
        return cls(
            chat,
            folder,
            in_rooms,
            public=switch("AI_PUBLIC", cls.public),
            seconds=whole_number("AI_TIMEOUT", int(cls.seconds), least=1, most=600),
            daily_cap=whole_number("AI_DAILY_CAP", cls.daily_cap, least=1, most=10**9),
        )

    @property
    def judges(self) -> list[str]:
        """Those that the operator has set up."""
        chosen = {CHAT: self.chat, LOCAL: self.local_folder or self.in_rooms == LOCAL}
        return [judge for judge in AI_JUDGES if chosen[judge]]


def _chat_server() -> ChatServer | None:
    url, model, key = text("AI_URL"), text("AI_MODEL"), text("AI_KEY")
    if not (url or model or key):
        return None
    if not _is_address(url):
        raise BadSetting("TILETELL_AI_URL must be an address such as http://localhost:11434/v1")
    if not model:
        raise BadSetting("TILETELL_AI_MODEL must name the model to ask")
    if not re.fullmatch("[!-~]*", key):
        raise BadSetting("TILETELL_AI_KEY holds a space, or a character that is not ASCII")
    return ChatServer(url.rstrip("/").removesuffix("/chat/completions"), model, key)


def _is_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        has_host = bool(parts.hostname) and parts.port != 0
    except ValueError:
        return False
    return has_host and bool(re.fullmatch(r"https?://[!-~]+", url)) and not parts.query
