"""BERT's forward pass in NumPy, which is a tenth of PyTorch's size."""

import json
from collections.abc import Collection, Sequence
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open

Floats = NDArray[np.float32]
Integers = NDArray[np.int64]


class Bert:
    def __init__(self, folder: Path) -> None:
        """Raises OSError or ValueError unless the folder holds a BERT with its masked-word head."""
        config = json.loads((folder / "config.json").read_bytes())
        tokens = (folder / "vocab.txt").read_text(encoding="utf-8-sig").split("\n")
        self._ids = {token: number for number, token in enumerate(tokens)}
        try:
            self._layers = config["num_hidden_layers"]
            self._heads = config["num_attention_heads"]
            self._weights = _read_weights(folder / "model.safetensors")
            self.log_chances("好", [{0}])
        except (SafetensorError, KeyError, IndexError, TypeError) as error:
            raise ValueError(f"{type(error).__name__}: {error}") from None

    def knows(self, character: str) -> bool:
        return character in self._ids

    def log_chances(self, text: str, blanks: Sequence[Collection[int]]) -> list[dict[int, float]]:
        """For each set of places, hidden together: how likely the character at each one is."""
        whole = np.array([self._ids[token] for token in ("[CLS]", *text, "。", "[SEP]")])
        rows, places = np.array(
            [(row, place + 1) for row, hidden in enumerate(blanks) for place in hidden]
        ).T
        masked = np.tile(whole, (len(blanks), 1))
        masked[rows, places] = self._ids["[MASK]"]
        states = self._embed(masked)
        for layer in range(self._layers):
            states = self._layer(f"bert.encoder.layer.{layer}", states)
        chances = iter(self._predict(states[rows, places], whole[places]).tolist())
        return [{place: next(chances) for place in hidden} for hidden in blanks]

    def _embed(self, ids: Integers) -> Floats:
        words, positions, kinds = (
            self._weights[f"bert.embeddings.{name}_embeddings.weight"]
            for name in ("word", "position", "token_type")
        )
        return self._normalise("bert.embeddings", words[ids] + positions[: ids.shape[1]] + kinds[0])

    def _layer(self, name: str, states: Floats) -> Floats:
        attended = self._attend(f"{name}.attention.self", states)
        states = states + self._linear(f"{name}.attention.output.dense", attended)
        states = self._normalise(f"{name}.attention.output", states)
        widened = _gelu(self._linear(f"{name}.intermediate.dense", states))
        states = states + self._linear(f"{name}.output.dense", widened)
        return self._normalise(f"{name}.output", states)

    def _attend(self, name: str, states: Floats) -> Floats:
        by_head = (*states.shape[:2], self._heads, -1)
        queries, keys, values = (
            self._linear(f"{name}.{part}", states).reshape(by_head).swapaxes(1, 2)
            for part in ("query", "key", "value")
        )
        shares = np.exp(_log_softmax(queries @ keys.swapaxes(2, 3) / keys.shape[-1] ** 0.5))
        attended: Floats = (shares @ values).swapaxes(1, 2).reshape(states.shape)
        return attended

    def _predict(self, states: Floats, ids: Integers) -> Floats:
        name = "cls.predictions.transform"
        states = self._normalise(name, _gelu(self._linear(f"{name}.dense", states)))
        words = self._weights["bert.embeddings.word_embeddings.weight"]
        scores = states @ words.T + self._weights["cls.predictions.bias"]
        return _log_softmax(scores)[np.arange(len(ids)), ids]

    def _linear(self, name: str, states: Floats) -> Floats:
        # One product of two matrices is several times faster than a stack of small ones.
        flat = states.reshape(-1, states.shape[-1]) @ self._weights[f"{name}.weight"].T
        return (flat + self._weights[f"{name}.bias"]).reshape(*states.shape[:-1], -1)

    def _normalise(self, name: str, states: Floats) -> Floats:
        centred = states - states.mean(-1, keepdims=True)
        scaled = centred / np.sqrt((centred * centred).mean(-1, keepdims=True) + 1e-12)
        gain, shift = (self._weights[f"{name}.LayerNorm.{part}"] for part in ("weight", "bias"))
        normal: Floats = scaled * gain + shift
        return normal


def _read_weights(path: Path) -> dict[str, Floats]:
    with safe_open(path, "numpy") as file:
        names = file.keys()
    weights = {}
    for name in names:
        # An open file keeps what was read from it in memory, which would double the peak.
        with safe_open(path, "numpy") as file:
            modern = name.replace(".gamma", ".weight").replace(".beta", ".bias")
            weights[modern] = file.get_tensor(name).astype(np.float32, copy=False)
    return weights


def _gelu(x: Floats) -> Floats:
    """The tanh form, since NumPy has no erf."""
    smoothed: Floats = 0.5 * x * (1 + np.tanh(x * (0.7978846 + 0.0356774 * x * x)))
    return smoothed


def _log_softmax(x: Floats) -> Floats:
    shifted = x - x.max(-1, keepdims=True)
    logs: Floats = shifted - np.log(np.exp(shifted).sum(-1, keepdims=True))
    return logs
