"""The models that the settings name. Nothing is imported, read or contacted until it is used."""

from functools import cached_property

from tiletell.ai_settings import CHAT, AiSettings
from tiletell.judges.local.judge import LocalModel
from tiletell.judges.model import Model
from tiletell.judges.outages import NoVerdict, Outage


class Models:
    def __init__(self, settings: AiSettings) -> None:
        self.settings = settings
        self.local = LocalModel(settings.local_folder)

    def __getitem__(self, judge: str) -> Model:
        return self._chat if judge == CHAT else self.local

    @cached_property
    def _chat(self) -> Model:
        if self.settings.chat is None:
            raise NoVerdict(Outage.JUDGE_NOT_SET_UP)
        from tiletell.judges.chat.judge import ChatModel

        return ChatModel(self.settings.chat, self.settings.seconds)
