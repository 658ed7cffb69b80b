"""The models that the slow tests run. As a module, it downloads them: 680 MB in all."""

import json
from pathlib import Path

import pytest

from tiletell.judges.errors import NoVerdict
from tiletell.judges.local.files import hub_folder

CHAT_MODEL = "HuggingFaceTB/SmolLM2-135M-Instruct"
CHAT_FILES = ("config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors")
NEEDS_EXTRA = "needs the test-models extra"
NEEDS_DOWNLOAD = "needs its model: python -m tests.judges.real_models"


def local_model_folder():
    for package in ("huggingface_hub", "numpy", "safetensors"):
        pytest.importorskip(package, reason=NEEDS_EXTRA)
    try:
        return hub_folder(may_download=False)
    except NoVerdict:
        pytest.skip(NEEDS_DOWNLOAD)


def write_chat_model(path):
    """In llama.cpp's format, from the Llama layout that the hub has."""
    gguf = pytest.importorskip("gguf", reason=NEEDS_EXTRA)
    hub = pytest.importorskip("huggingface_hub", reason=NEEDS_EXTRA)
    files = [hub.try_to_load_from_cache(CHAT_MODEL, name) for name in CHAT_FILES]
    if not all(isinstance(file, str) for file in files):
        pytest.skip(NEEDS_DOWNLOAD)
    config, tokenizer, chat = (json.loads(Path(file).read_bytes()) for file in files[:3])
    writer = gguf.GGUFWriter(path, "llama")
    _describe(writer, config)
    _add_vocabulary(gguf, writer, tokenizer, config)
    writer.add_chat_template(chat["chat_template"])
    _add_weights(gguf, writer, Path(files[3]), config)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


def _describe(writer, config):
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(config["num_attention_heads"])
    writer.add_head_count_kv(config["num_key_value_heads"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])


def _add_vocabulary(gguf, writer, tokenizer, config):
    numbers, merges = tokenizer["model"]["vocab"], tokenizer["model"]["merges"]
    tokens = sorted(numbers, key=numbers.get)
    special = {token["content"] for token in tokenizer["added_tokens"]}
    kinds = {True: gguf.TokenType.CONTROL, False: gguf.TokenType.NORMAL}
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(tokens)
    writer.add_token_types([kinds[token in special] for token in tokens])
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in merges])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    writer.add_add_bos_token(False)


def _add_weights(gguf, writer, path, config):
    import numpy as np
    from safetensors import deserialize

    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    head_size = config["hidden_size"] // config["num_attention_heads"]
    eight_bit = gguf.GGMLQuantizationType.Q8_0
    for name, tensor in deserialize(path.read_bytes()):
        # A bfloat16 is the upper half of a float32.
        halves = np.frombuffer(tensor["data"], np.uint16).reshape(tensor["shape"])
        values = (halves.astype(np.uint32) << 16).view(np.float32)
        if name.endswith(("q_proj.weight", "k_proj.weight")):
            # llama.cpp rotates neighbouring pairs, where the hub's layout pairs a head's halves.
            by_half = values.reshape(-1, 2, head_size // 2, values.shape[1])
            values = by_half.swapaxes(1, 2).reshape(values.shape)
        own_name = names.get_name(name, try_suffixes=[".weight"])
        if values.ndim == 1:
            writer.add_tensor(own_name, values)
        else:
            writer.add_tensor(own_name, gguf.quantize(values, eight_bit), raw_dtype=eight_bit)


if __name__ == "__main__":
    from huggingface_hub import snapshot_download

    hub_folder(may_download=True)
    snapshot_download(CHAT_MODEL, allow_patterns=list(CHAT_FILES))
